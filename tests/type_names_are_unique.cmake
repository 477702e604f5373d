# Fails if two headers in src/ define a type of the same name. All share one namespace, and the
# linker would mix up the two types' inline functions without a word.
# Usage: cmake -DSOURCES=src -P type_names_are_unique.cmake

cmake_minimum_required(VERSION 3.22)

file(GLOB_RECURSE headers RELATIVE ${SOURCES} ${SOURCES}/*.h)
if(NOT headers)
    message(FATAL_ERROR "Found no headers in '${SOURCES}'")
endif()

foreach(header ${headers})
    file(READ ${SOURCES}/${header} text)
    # An enum that is only declared has its base before the semicolon.
    string(REGEX REPLACE "\nenum class [^;{]*;" "" text "${text}")
    string(REGEX MATCHALL "\n(struct|class|enum class) [A-Za-z0-9]+ " definitions "${text}")
    foreach(definition ${definitions})
        string(REGEX REPLACE ".* ([A-Za-z0-9]+) $" "\\1" name "${definition}")
        if(DEFINED home_of_${name})
            message(SEND_ERROR "${header}: ${home_of_${name}} defines ${name} too")
        endif()
        set(home_of_${name} ${header})
    endforeach()
endforeach()
