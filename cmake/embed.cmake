# Run with -P: writes the file INPUT to OUTPUT as the C array NAME, and its length as NAME_size.
# A string compiles many times faster than a list of numbers.
file(READ ${INPUT} digits HEX)
string(REPEAT "." 128 line)
string(REGEX REPLACE "(${line})" "\\1\"\n\"" digits "${digits}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" digits "${digits}")
file(WRITE ${OUTPUT} "#include <stddef.h>\n_Alignas(8) const char ${NAME}[] =\n\"${digits}\";\n"
                     "const size_t ${NAME}_size = sizeof ${NAME} - 1;\n")
