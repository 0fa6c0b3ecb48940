# Compiler settings for all of Gesso's own targets.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)

if(NOT MSVC)
    # Fused multiply-adds would make pictures differ between processors.
    add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion -Wshadow -Wmissing-prototypes)
    if(MINGW)
        add_compile_options(-Wno-float-conversion) # Its own isfinite() draws that warning for any double.
    endif()
    if(GESSO_WERROR)
        add_compile_options(-Werror)
    endif()
endif()

if(GESSO_SANITIZE)
    add_compile_options(-fsanitize=${GESSO_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${GESSO_SANITIZE})
endif()
