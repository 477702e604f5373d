# Finds the system's libraries. Nothing is vendored or downloaded.

# For a library that ships no CMake package: defines the imported target `target`.
function(find_plain_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "LIBRARY;HEADER;FOLDER;PACKAGE" "")
    find_library(${arg_LIBRARY}_LIBRARY ${arg_LIBRARY})
    find_path(${arg_LIBRARY}_INCLUDE ${arg_HEADER} PATH_SUFFIXES ${arg_FOLDER})
    if(NOT ${arg_LIBRARY}_LIBRARY OR NOT ${arg_LIBRARY}_INCLUDE)
        message(FATAL_ERROR "${arg_LIBRARY} is missing: install ${arg_PACKAGE}, or run scripts/play")
    endif()

    add_library(${target} UNKNOWN IMPORTED)
    set_target_properties(${target} PROPERTIES
        IMPORTED_LOCATION ${${arg_LIBRARY}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${${arg_LIBRARY}_INCLUDE})
endfunction()

find_package(SFML 2.5 QUIET COMPONENTS audio graphics window system)
if(NOT SFML_FOUND)
    message(FATAL_ERROR "SFML 2.5 or 2.6 is missing (SFML 3 has another API and will not do): "
                        "install libsfml-dev, or run scripts/play")
endif()

find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(Freetype REQUIRED)
find_package(nlohmann_json 3.10 CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(X11 REQUIRED)
find_package(ZLIB REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(Rsvg QUIET IMPORTED_TARGET librsvg-2.0>=2.52)
if(NOT Rsvg_FOUND)
    message(FATAL_ERROR "librsvg 2.52 or later is missing: install librsvg2-dev, or run scripts/play")
endif()
pkg_check_modules(Glib REQUIRED QUIET IMPORTED_TARGET glib-2.0)  # librsvg brings it

find_plain_library(Chipmunk::Chipmunk
    LIBRARY chipmunk HEADER chipmunk/chipmunk.h PACKAGE libchipmunk-dev)
find_plain_library(Clipper::Clipper
    LIBRARY polyclipping HEADER clipper.hpp FOLDER polyclipping PACKAGE libpolyclipping-dev)
find_plain_library(Recast::Crowd
    LIBRARY DetourCrowd HEADER DetourCrowd.h FOLDER recastnavigation PACKAGE librecast-dev)
find_plain_library(Recast::Detour
    LIBRARY Detour HEADER DetourNavMesh.h FOLDER recastnavigation PACKAGE librecast-dev)
find_plain_library(Recast::Recast
    LIBRARY Recast HEADER Recast.h FOLDER recastnavigation PACKAGE librecast-dev)
find_plain_library(Zstd::Zstd LIBRARY zstd HEADER zstd.h PACKAGE libzstd-dev)
