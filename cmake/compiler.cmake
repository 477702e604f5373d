# The language, warnings and compiler cache of every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    # Designated initialisers leave out the fields whose defaults are right.
    -Wno-missing-field-initializers
    # Fused multiply-add would make the simulation differ from one processor to the next.
    -ffp-contract=off)

if(CINDERPATH_WERROR)
    add_compile_options(-Werror)
endif()

if(CINDERPATH_FUZZ)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow)
    add_compile_options(${sanitizers} -fsanitize=fuzzer-no-link -fno-sanitize-recover=all
        -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS)
    add_link_options(${sanitizers})
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()
