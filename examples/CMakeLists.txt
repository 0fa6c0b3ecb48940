if(GESSO_FILES)
    add_executable(first_screen first_screen.c)
    target_link_libraries(first_screen PRIVATE gesso::gesso)
endif()
