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
    -ffp-contract=off
    # An assertion names its file from the top of the checkout, wherever that was.
    -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

if(CINDERPATH_WERROR)
    add_compile_options(-Werror)
endif()

if(CINDERPATH_SANITIZE OR CINDERPATH_FUZZ)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow)
    add_compile_options(${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer
        -O1 -g1 -D_GLIBCXX_ASSERTIONS)
    add_link_options(${sanitizers})
endif()

if(CINDERPATH_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

# Most of a small file's time goes on its headers, which a module's files share, so they are compiled
# together. The price is that names which are private to a file must differ within a module.
function(compile_together target)
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${CINDERPATH_UNITY}
        UNITY_BUILD_BATCH_SIZE 64
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()
