include(GoogleTest)

# In seconds. They only end a test that hangs, and the sanitizers make all several times as slow.
if(CINDERPATH_SANITIZE)
    set(time_limit 2400)
else()
    set(time_limit 300)
endif()
math(EXPR long_time_limit "2 * ${time_limit}")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
compile_together(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC cinderpath_soak GTest::gmock_main PRIVATE fmt::fmt)
target_compile_definitions(test_support PRIVATE
    CINDERPATH_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CINDERPATH_BUILD_DIR="${PROJECT_BINARY_DIR}")

# Test code is run once, so compiling it quickly matters more than running it quickly.
target_compile_options(test_support PUBLIC -O0)

# Every file under tests/NAME as one program, linked with the libraries that follow the name.
function(add_test_program name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(${name}_tests ${sources})
    compile_together(${name}_tests)
    target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
endfunction()

function(add_tests name)
    add_test_program(${name} ${ARGN})
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}/ NO_PRETTY_VALUES
        DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT ${time_limit})
endfunction()

# These run as one test, since a virtual display takes a second to start, and one at a time, since
# two that start together can pick the same display. SFML disconnects whenever its last texture
# goes, and a server that then resets can refuse it.
function(add_tests_with_display name)
    add_test_program(${name} ${ARGN})
    add_test(NAME ${name}/all COMMAND xvfb-run --auto-servernum
        "--server-args=-screen 0 1280x1024x24 -noreset" $<TARGET_FILE:${name}_tests>)
    set_tests_properties(${name}/all PROPERTIES TIMEOUT ${long_time_limit} RESOURCE_LOCK display)
endfunction()

add_tests(core)
add_tests(nav benchmarks)
add_tests(crowds benchmarks)
add_tests(physics)
add_tests(combat fmt::fmt)
add_tests(sim fmt::fmt)
add_tests(io)
add_tests(invariants)
add_tests(ui cinderpath_ui)
add_tests(playthrough)
add_tests(horde)
add_tests(saves cinderpath_autoplay fuzzed_loaders)
add_tests(scenery cinderpath_scenery)
add_tests(effects cinderpath_effects)
add_tests(figures cinderpath_figures)
add_tests(animation cinderpath_animation)
add_tests(scenario pugixml::pugixml)
add_tests(soak)
add_tests(check cinderpath_check fmt::fmt)
add_tests(fuzz fuzzed_loaders)
add_tests(live cinderpath_live fmt::fmt)
add_tests(properties rapidcheck)
add_tests(sound cinderpath_sound)
add_tests(speakers cinderpath_view fmt::fmt)
add_tests(app pugixml::pugixml sfml-graphics)
add_tests_with_display(view cinderpath_view)
add_tests_with_display(window sfml-graphics)

# Unless tests were asked for, the want of this validator must not stop the game from building.
if(CINDERPATH_TESTS STREQUAL "AUTO")
    find_package(valijson CONFIG QUIET)
else()
    find_package(valijson CONFIG REQUIRED)
endif()
if(TARGET valijson)
    add_tests(schema cinderpath_autoplay nlohmann_json::nlohmann_json valijson)
endif()

foreach(driver app_tests window_tests)
    add_dependencies(${driver} cinderpath)
    target_compile_definitions(${driver} PRIVATE CINDERPATH_PROGRAM="$<TARGET_FILE:cinderpath>")
endforeach()

target_compile_definitions(app_tests PRIVATE
    CINDERPATH_CMAKE="${CMAKE_COMMAND}" CINDERPATH_CPACK="${CMAKE_CPACK_COMMAND}")

foreach(rule includes_run_one_way type_names_are_unique)
    add_test(NAME layout/${rule} COMMAND ${CMAKE_COMMAND}
        -DSOURCES=${PROJECT_SOURCE_DIR}/src -P ${CMAKE_CURRENT_SOURCE_DIR}/${rule}.cmake)
endforeach()

# The bot plays the whole act. It must win with every quest done, and must lose by dying if it
# neither wears gear nor dodges.
add_test(NAME autoplay/wins_the_act COMMAND cinderpath autoplay --headless --seed 1)
add_test(NAME autoplay/loses_with_no_gear_and_no_dodging
    COMMAND cinderpath autoplay --headless --seed 1 --no-gear --no-dodge)
set_tests_properties(autoplay/wins_the_act PROPERTIES
    TIMEOUT ${long_time_limit} FAIL_REGULAR_EXPRESSION "with [0-5] of")
set_tests_properties(autoplay/loses_with_no_gear_and_no_dodging PROPERTIES
    TIMEOUT ${long_time_limit} PASS_REGULAR_EXPRESSION "LOST by dying")

# Each scenario is a test of its own. They are the tests of the features, control and AI.
file(GLOB_RECURSE scenarios CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} scenarios/*.json)
foreach(scenario ${scenarios})
    string(REGEX REPLACE "\\.json$" "" name ${scenario})
    add_test(NAME ${name} COMMAND cinderpath test ${CMAKE_CURRENT_SOURCE_DIR}/${scenario})
    set_tests_properties(${name} PROPERTIES TIMEOUT ${time_limit})
endforeach()
