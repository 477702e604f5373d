# Each folder is one library. USES names the modules that it may include; PRIVATE names the outside
# libraries that must not show in its headers.
function(add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(TRANSFORM arg_USES PREPEND cinderpath_)

    add_library(cinderpath_${name} STATIC ${sources})
    target_include_directories(cinderpath_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(cinderpath_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
endfunction()

add_module(core)
add_module(content USES core)
add_module(nav USES core PRIVATE Recast::Recast Recast::Detour Clipper::Clipper)
add_module(io USES content nav
    PRIVATE nlohmann_json::nlohmann_json fmt::fmt pugixml::pugixml ZLIB::ZLIB Zstd::Zstd)

# Drawing code takes SFML's targets and colours as arguments, so SFML is part of its interface.
add_module(view USES content)
target_link_libraries(cinderpath_view PUBLIC sfml-graphics)
