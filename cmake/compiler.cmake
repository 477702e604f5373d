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

# Compiles each folder of a target as one unit. Most of a small file's time goes on its headers,
# which a folder's files share, so this takes a third of the time. The price is that names which are
# private to a file must differ within a folder.
function(compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()

    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${CINDERPATH_BY_FOLDER}
        UNITY_BUILD_MODE GROUP
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()
