# The tests hold paths and crowds to what is not a matter of time, on the benchmarks' own maps.
file(GLOB sources CONFIGURE_DEPENDS crowds/*.cpp paths/*.cpp)
add_library(benchmarks STATIC ${sources})
compile_together(benchmarks)
target_include_directories(benchmarks PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(benchmarks PUBLIC cinderpath_playthrough
    PRIVATE fmt::fmt Recast::Crowd Recast::Detour Recast::Recast)
target_compile_definitions(benchmarks PRIVATE CINDERPATH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB sources CONFIGURE_DEPENDS *.cpp load/*.cpp)
add_executable(cinderpath-bench ${sources})
compile_together(cinderpath-bench)
target_link_libraries(cinderpath-bench PRIVATE benchmarks fmt::fmt ZLIB::ZLIB)
target_compile_definitions(cinderpath-bench PRIVATE CINDERPATH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(cinderpath-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
