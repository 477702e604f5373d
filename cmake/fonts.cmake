# Gathers the system's copies of the game's fonts, with their licences, in the build's fonts/. They
# are installed from there, so the game looks the same on a machine that lacks them.

function(gather_font face file package)
    string(TOUPPER CINDERPATH_${face}_FONT variable)
    find_file(${variable} ${file}
        PATHS /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES opentype/ebgaramond truetype/ebgaramond opentype/linux-libertine)
    if(NOT ${variable})
        message(FATAL_ERROR "The font ${file} is missing: install ${package}, or set ${variable}")
    endif()
    configure_file(${${variable}} fonts/${face}.otf COPYONLY)

    set(licence /usr/share/doc/${package}/copyright)
    if(EXISTS ${licence})
        configure_file(${licence} fonts/${face}.copyright COPYONLY)
    endif()
endfunction()

gather_font(plain LinLibertine_RZ.otf fonts-linuxlibertine)
gather_font(bold LinLibertine_RB.otf fonts-linuxlibertine)
gather_font(title EBGaramond12-Regular.otf fonts-ebgaramond)
