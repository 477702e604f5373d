/// A map that the title screen offers.
#pragma once

#include <string>

namespace cinderpath {

struct Place {
    /// A file in `maps/`, or the whole path of a designer's own.
    std::string map;

    std::string name;
    std::string about;

    /// It asks for a button on the title screen itself. The first that does gets one.
    bool isOnTitle = false;
};

}  // namespace cinderpath
