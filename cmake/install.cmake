# What `cmake --install` lays out. Nothing in it names the prefix, so the whole can be moved.

# Under Makefiles, packing would otherwise build every test first.
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)

install(TARGETS cinderpath)

# As they lie in the checkout, since maps, schemas and docs refer to each other by relative paths.
install(DIRECTORY assets data docs examples maps schemas ${PROJECT_BINARY_DIR}/fonts
    DESTINATION ${installed_game_files} PATTERN *.tiled-session EXCLUDE)
install(DIRECTORY tests/scenarios/tour DESTINATION ${installed_game_files}/tests/scenarios)
install(FILES README.md DESTINATION ${installed_game_files})

install(FILES packaging/cinderpath.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/interface/icon.svg RENAME cinderpath.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/cinderpath)
