# Fails if a file in src/ includes a module or an outside library that is not its module's to use.
# Usage: cmake -DSOURCES=src -P includes_run_one_way.cmake

cmake_minimum_required(VERSION 3.22)

set(owners_of_SFML view)
set(owners_of_X11 view)
set(owners_of_librsvg view)
set(owners_of_ft2build view)
set(owners_of_chipmunk physics)
set(owners_of_clipper nav)
set(owners_of_Recast nav)
set(owners_of_Detour nav)
set(owners_of_nlohmann io)
set(owners_of_CLI app)

# The simulation knows no clock or file.
set(owners_of_chrono live app)
set(owners_of_fstream io live app)
set(owners_of_filesystem io check live scenario autoplay view app)

# Each module is declared after those that it uses.
file(READ ${SOURCES}/CMakeLists.txt declarations)
string(REGEX MATCHALL "\nadd_module\\([a-z]+ USES [a-z ]+" dependents "${declarations}")
foreach(declaration ${dependents})
    string(REGEX MATCH "\\(([a-z]+) USES ([a-z ]+)" matched "${declaration}")
    set(module ${CMAKE_MATCH_1})
    separate_arguments(used UNIX_COMMAND "${CMAKE_MATCH_2}")
    foreach(other ${used})
        list(APPEND allowed_in_${module} ${other} ${allowed_in_${other}})
    endforeach()
endforeach()

file(GLOB_RECURSE files RELATIVE ${SOURCES} ${SOURCES}/*.h ${SOURCES}/*.cpp)
if(NOT files OR NOT dependents)
    message(FATAL_ERROR "Found no modules in '${SOURCES}'")
endif()

foreach(file ${files})
    string(REGEX MATCH "^[a-z]+" module ${file})
    file(STRINGS ${SOURCES}/${file} includes REGEX "^#include")
    foreach(include ${includes})
        if(include MATCHES "\"([^/]+)/")
            set(other ${CMAKE_MATCH_1})
            if(NOT module STREQUAL "app" AND NOT module STREQUAL other
               AND NOT other IN_LIST allowed_in_${module})
                message(SEND_ERROR "${file}: ${module} may not use ${other}")
            endif()
        elseif(include MATCHES "<(Recast|Detour|[A-Za-z0-9]+)")
            set(library ${CMAKE_MATCH_1})
            if(DEFINED owners_of_${library} AND NOT module IN_LIST owners_of_${library})
                message(SEND_ERROR "${file}: ${module} may not use ${library}")
            endif()
        endif()
    endforeach()
endforeach()
