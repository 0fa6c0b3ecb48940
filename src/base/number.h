// Numbers from text, whatever the locale. Each function is false unless the whole text is one such number.
#ifndef GESSO_BASE_NUMBER_H
#define GESSO_BASE_NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Takes "-1", ".5" and "1.9E-06", and also "Infinity", "NaN", ".inf" and ".nan": check that the result is finite.
bool gesso__parse_float(const char *text, size_t length, float *value);

// Decimal, with an optional sign. False if it does not fit.
bool gesso__parse_integer(const char *text, size_t length, int64_t *value);

// 1 to 16 hexadecimal digits in either letter case.
bool gesso__parse_hex(const char *text, size_t length, uint64_t *value);

#endif
