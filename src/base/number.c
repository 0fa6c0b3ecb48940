#include "base/number.h"

#include "base/ascii.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// Digits past these could move a float only if it lay within 1e-40 of a tie.
enum { KEPT_DIGITS = 40, LARGEST_EXPONENT = 100000 };

// The number digits * 10^exponent.
typedef struct decimal {
    char digits[KEPT_DIGITS + 24]; // With room for the exponent.
    size_t count;
    int64_t exponent;
} decimal;

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

// Steps over a sign, and says whether it is a minus.
static bool read_sign(const char **at, const char *end)
{
    return *at < end && (**at == '-' || **at == '+') && *(*at)++ == '-';
}

static bool read_digits(const char **at, const char *end, decimal *number)
{
    bool any = false;
    bool fraction = false;
    for (; *at < end && (is_digit(**at) || (**at == '.' && !fraction)); (*at)++) {
        if (**at == '.') {
            fraction = true;
            continue;
        }
        any = true;
        number->exponent -= fraction;
        if (number->count == KEPT_DIGITS) {
            number->exponent++;
        } else if (number->count > 0 || **at != '0') {
            number->digits[number->count++] = **at;
        }
    }
    return any;
}

static bool read_exponent(const char *at, const char *end, decimal *number)
{
    if (at == end) {
        return true;
    }
    int64_t exponent = 0;
    if (ascii_lower(*at) != 'e' || !gesso__parse_integer(at + 1, (size_t)(end - at - 1), &exponent)) {
        return false;
    }
    exponent = exponent > LARGEST_EXPONENT ? LARGEST_EXPONENT : exponent;
    number->exponent += exponent < -LARGEST_EXPONENT ? -LARGEST_EXPONENT : exponent;
    return true;
}

static float nearest_float(decimal *number)
{
    // Up to these sizes both operands are exact floats, so one operation rounds correctly.
    static const float powers[] = {1e0F, 1e1F, 1e2F, 1e3F, 1e4F, 1e5F, 1e6F, 1e7F, 1e8F, 1e9F, 1e10F};
    if (number->count <= 7 && number->exponent >= -10 && number->exponent <= 10) {
        int32_t whole = 0;
        for (size_t i = 0; i < number->count; i++) {
            whole = 10 * whole + (number->digits[i] - '0');
        }
        return number->exponent < 0 ? (float)whole / powers[-number->exponent]
                                    : (float)whole * powers[number->exponent];
    }
    // With no decimal point in it, the text reads the same in every locale.
    snprintf(number->digits + number->count, sizeof number->digits - number->count, "0e%lld",
             (long long)number->exponent - 1);
    return strtof(number->digits, NULL);
}

static bool read_special(const char *text, size_t length, float *value)
{
    bool infinite = equals_in_any_case(text, length, "infinity") || equals_in_any_case(text, length, "inf") ||
                    equals_in_any_case(text, length, ".inf");
    *value = infinite ? INFINITY : NAN;
    return infinite || equals_in_any_case(text, length, "nan") || equals_in_any_case(text, length, ".nan");
}

bool gesso__parse_float(const char *text, size_t length, float *value)
{
    const char *end = text + length;
    bool negative = read_sign(&text, end);
    const char *at = text;
    decimal number = {.count = 0};
    float magnitude = 0.0F;
    if (read_digits(&at, end, &number) && read_exponent(at, end, &number)) {
        magnitude = nearest_float(&number);
    } else if (!read_special(text, (size_t)(end - text), &magnitude)) {
        return false;
    }
    *value = negative ? -magnitude : magnitude;
    return true;
}

bool gesso__parse_integer(const char *text, size_t length, int64_t *value)
{
    const char *end = text + length;
    bool negative = read_sign(&text, end);
    if (text == end) {
        return false;
    }
    // Counting down reaches INT64_MIN, which has no positive twin.
    int64_t below_zero = 0;
    for (; text < end; text++) {
        int digit = *text - '0';
        if (!is_digit(*text) || below_zero < (INT64_MIN + digit) / 10) {
            return false;
        }
        below_zero = 10 * below_zero - digit;
    }
    if (!negative && below_zero == INT64_MIN) {
        return false;
    }
    *value = negative ? below_zero : -below_zero;
    return true;
}

bool gesso__parse_hex(const char *text, size_t length, uint64_t *value)
{
    if (length == 0 || length > 16) {
        return false;
    }
    uint64_t sum = 0;
    for (size_t i = 0; i < length; i++) {
        int letter = ascii_lower(text[i]);
        if (!is_digit(text[i]) && (letter < 'a' || letter > 'f')) {
            return false;
        }
        sum = sum << 4 | (uint64_t)(letter >= 'a' ? letter - 'a' + 10 : letter - '0');
    }
    *value = sum;
    return true;
}
