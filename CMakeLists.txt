cmake_minimum_required(VERSION 3.22)

# Optimised with assertions kept: they cost little, and a wrong verdict costs a lot.
set(CMAKE_CXX_FLAGS_RELEASE "-O2" CACHE STRING "Compiler flags of a Release build")

project(Cinderpath VERSION 0.1.0 LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CINDERPATH_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO (if their libraries are there)")
option(CINDERPATH_WERROR "Treat compiler warnings as errors" OFF)
option(CINDERPATH_UNITY "Compile the files of a module together, which is much quicker" ON)
option(CINDERPATH_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(CINDERPATH_FUZZ "Build with sanitizers, and link the loaders with libFuzzer. Needs Clang" OFF)

include(GNUInstallDirs)

# Not share/cinderpath, which under the prefix ~/.local is where the player's saves are.
set(installed_game_files ${CMAKE_INSTALL_DATADIR}/games/cinderpath)

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/fonts.cmake)

add_subdirectory(src)
include(cmake/install.cmake)
include(cmake/packages.cmake)

if(CINDERPATH_TESTS STREQUAL "AUTO")
    find_package(GTest CONFIG QUIET)
    find_package(rapidcheck CONFIG QUIET)
elseif(CINDERPATH_TESTS)
    find_package(GTest CONFIG REQUIRED)
    find_package(rapidcheck CONFIG REQUIRED)
endif()

if(TARGET GTest::gmock_main AND TARGET rapidcheck)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()

if(CINDERPATH_FUZZ OR TARGET fuzz_tests)
    add_subdirectory(fuzz)
endif()
