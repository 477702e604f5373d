/// The real program with no display, whatever the machine has.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "support/program.h"

namespace cinderpath {

inline Outcome runHeadless(std::vector<std::string> words) {
    words.insert(words.begin(), {"env", "-u", "DISPLAY", CINDERPATH_PROGRAM});
    return Program(std::move(words)).wait();
}

}  // namespace cinderpath
