# Each folder is one library. USES names the modules that it may include; PRIVATE names the outside
# libraries that must not show in its headers.
function(add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(TRANSFORM arg_USES PREPEND cinderpath_)

    add_library(cinderpath_${name} STATIC ${sources})
    compile_together(cinderpath_${name})
    target_include_directories(cinderpath_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(cinderpath_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
endfunction()

add_module(core)
add_module(content USES core)
add_module(art USES content)
add_module(figures USES art)
add_module(scenery USES figures PRIVATE Threads::Threads)
add_module(nav USES core PRIVATE Recast::Recast Recast::Detour Clipper::Clipper)
add_module(physics USES core PRIVATE Chipmunk::Chipmunk)
add_module(world USES content)
add_module(movement USES world nav physics)
add_module(combat USES world physics)
add_module(items USES world physics)
add_module(interaction USES world physics)
add_module(progress USES world)
add_module(control USES movement combat items interaction)
add_module(ai USES control)
add_module(sim USES ai progress)
add_module(sound USES sim)
add_module(io USES sim
    PRIVATE nlohmann_json::nlohmann_json fmt::fmt pugixml::pugixml ZLIB::ZLIB Zstd::Zstd
    PkgConfig::Glib)
add_module(playthrough USES io PRIVATE fmt::fmt)
add_module(check USES playthrough PRIVATE fmt::fmt)
add_module(autoplay USES playthrough PRIVATE fmt::fmt)
add_module(ui USES sim PRIVATE fmt::fmt)
add_module(live USES check ui PRIVATE fmt::fmt Threads::Threads)
add_module(animation USES ui figures)
add_module(effects USES ui art)
add_module(scenario USES playthrough ui PRIVATE fmt::fmt pugixml::pugixml)
add_module(soak USES scenario PRIVATE fmt::fmt)

# A recording names its build by the code that can change what a tick does.
set(simulated core content world nav physics movement combat items interaction progress control ai
    sim)
list(TRANSFORM simulated APPEND /*.h OUTPUT_VARIABLE simulated_headers)
list(TRANSFORM simulated APPEND /*.cpp)
file(GLOB_RECURSE simulated_files CONFIGURE_DEPENDS ${simulated} ${simulated_headers})
set(compiler "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${CMAKE_SYSTEM_PROCESSOR}")
add_custom_command(OUTPUT build_fingerprint.cpp VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DLABEL=${PROJECT_VERSION}, ${compiler} $<CONFIG>"
        "-DFILES=${simulated_files}" -DOUTPUT=build_fingerprint.cpp
        -P ${PROJECT_SOURCE_DIR}/cmake/fingerprint_build.cmake
    DEPENDS ${simulated_files} ${PROJECT_SOURCE_DIR}/cmake/fingerprint_build.cmake)
target_sources(cinderpath_playthrough PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/build_fingerprint.cpp)

# Drawing code takes SFML's targets and colours as arguments, so SFML is part of its interface.
add_module(view USES animation sound scenery effects
    PRIVATE Freetype::Freetype fmt::fmt PkgConfig::Rsvg X11::X11)
target_link_libraries(cinderpath_view PUBLIC sfml-graphics sfml-audio Threads::Threads)

# Unloading Mesa's driver would take its globals away, and all that they hold would look leaked.
if(CINDERPATH_SANITIZE)
    file(CONFIGURE OUTPUT never_unload.cpp CONTENT [[extern "C" int dlclose(void*) { return 0; }]])
    add_library(never_unload OBJECT ${CMAKE_CURRENT_BINARY_DIR}/never_unload.cpp)
    target_link_libraries(cinderpath_view INTERFACE $<TARGET_OBJECTS:never_unload>)
endif()

# Xlib makes macros of such plain words as None.
set_source_files_properties(view/display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS app/*.cpp)
add_executable(cinderpath ${app_sources})
compile_together(cinderpath)
target_link_libraries(cinderpath
    PRIVATE cinderpath_autoplay cinderpath_live cinderpath_soak cinderpath_view
    CLI11::CLI11 fmt::fmt)

# As an expression, so that no generator adds a folder for the configuration.
set_target_properties(cinderpath PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)

# The program finds its files from where it is: see app/installation.cpp.
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_BINDIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}
    OUTPUT_VARIABLE program_folder)
cmake_path(ABSOLUTE_PATH installed_game_files BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}
    OUTPUT_VARIABLE files_folder)
file(RELATIVE_PATH files_from_program ${program_folder} ${files_folder})
file(WRITE ${PROJECT_BINARY_DIR}/checkout.txt ${PROJECT_SOURCE_DIR})
target_compile_definitions(cinderpath PRIVATE
    CINDERPATH_FILES_FROM_PROGRAM="${files_from_program}" CINDERPATH_VERSION="${PROJECT_VERSION}")

# CLI11 takes seconds to compile, and would again with every change to the game loop.
set_source_files_properties(app/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# No tick or frame waits long on these, so optimising them fully would only slow the first build. With
# no optimising at all, the linker could give the whole program their slow copies of inline functions.
# At this level GCC takes the unused bytes of a moved string for uninitialised data.
foreach(target cinderpath cinderpath_autoplay cinderpath_check cinderpath_io cinderpath_live
        cinderpath_scenario cinderpath_soak cinderpath_ui)
    target_compile_options(${target} PRIVATE
        $<$<CONFIG:Release>:-O1> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endforeach()
