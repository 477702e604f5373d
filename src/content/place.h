/// A map that the title screen offers.
#pragma once

#include <string>

namespace cinderpath {

struct Place {
    /// A file in `maps/`.
    std::string map;

    std::string name;
    std::string about;
};

}  // namespace cinderpath
