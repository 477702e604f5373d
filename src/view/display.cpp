#include "view/display.h"

#include <cstdlib>

#include <X11/Xlib.h>

namespace cinderpath {

std::optional<std::string> whyNoDisplay() {
    const char* name = std::getenv("DISPLAY");
    if (name == nullptr || *name == '\0') {
        return "DISPLAY is not set";
    }

    // The connection stays open: a virtual display resets, and turns clients away meanwhile, when
    // its last one leaves.
    static Display* const connection = XOpenDisplay(name);
    if (connection == nullptr) {
        return "nothing answers at DISPLAY=" + std::string(name);
    }

    int unused = 0;
    if (XQueryExtension(connection, "GLX", &unused, &unused, &unused) == False) {
        return "DISPLAY=" + std::string(name) + " has no OpenGL";
    }
    return std::nullopt;
}

}  // namespace cinderpath
