// Filters and compresses the rows of a PNG file.
//
// A general compressor spends as long on a blank row as on a busy one, and most of a screen is blank once the row
// above is subtracted. This one looks for repeats of whole pixels only, and runs through them without indexing them.
#ifndef GESSO_FILE_PNG_ROWS_H
#define GESSO_FILE_PNG_ROWS_H

#include <gesso/file.h>
#include <gesso/picture.h>

// Passes a zlib stream to `take`, in pieces. If that returns false the result is GESSO_ERROR_IO.
gesso_result gesso__compress_png_rows(const gesso_allocator *allocator, const gesso_picture *picture,
                                      gesso_take_bytes take, void *taker);

#endif
