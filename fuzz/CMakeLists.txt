# The tests build all but the link with libFuzzer, so that this code keeps up with the loaders.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(fuzzed_loaders STATIC ${sources})
compile_together(fuzzed_loaders)
target_include_directories(fuzzed_loaders PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(fuzzed_loaders PUBLIC cinderpath_check cinderpath_scenario)
target_compile_definitions(fuzzed_loaders PRIVATE CINDERPATH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Only a program with libFuzzer can link it.
set_source_files_properties(entry.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(CINDERPATH_FUZZ)
    add_executable(cinderpath-fuzz entry.cpp)
    target_link_libraries(cinderpath-fuzz PRIVATE fuzzed_loaders)
    target_link_options(cinderpath-fuzz PRIVATE -fsanitize=fuzzer)
    set_target_properties(cinderpath-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
else()
    target_compile_options(fuzzed_loaders PRIVATE -O0)
endif()
