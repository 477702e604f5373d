include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC cinderpath_io GTest::gmock_main)
target_compile_definitions(test_support PRIVATE CINDERPATH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Test code is run once, so compiling it quickly matters more than running it quickly.
target_compile_options(test_support PUBLIC -O0)

# The twin of a module: every file under tests/NAME, linked with src/NAME and any further libraries.
function(add_module_tests name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE cinderpath_${name} test_support ${ARGN})
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}/ NO_PRETTY_VALUES
        DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endfunction()

add_module_tests(core)
add_module_tests(nav)
add_module_tests(io)

# Each scenario is a test of its own.
file(GLOB_RECURSE scenarios CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} scenarios/*.json)
foreach(scenario ${scenarios})
    string(REGEX REPLACE "\\.json$" "" name ${scenario})
    add_test(NAME ${name} COMMAND cinderpath test ${CMAKE_CURRENT_SOURCE_DIR}/${scenario})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()

# Drawing needs a display. These run as one test, since a virtual one takes a second to start.
file(GLOB_RECURSE view_sources CONFIGURE_DEPENDS view/*.cpp)
add_executable(view_tests ${view_sources})
target_link_libraries(view_tests PRIVATE cinderpath_view test_support)

# SFML disconnects whenever its last texture goes, and a server that then resets can refuse it.
add_test(NAME view/all COMMAND xvfb-run --auto-servernum
    "--server-args=-screen 0 1280x1024x24 -noreset" $<TARGET_FILE:view_tests>)
set_tests_properties(view/all PROPERTIES TIMEOUT 300)
