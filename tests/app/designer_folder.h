/// The program with no display, and the folder that `cinderpath new` makes.
#pragma once

#include <gtest/gtest.h>

#include "support/program.h"

namespace cinderpath {

inline Outcome runHeadless(std::vector<std::string> words) {
    words.insert(words.begin(), {"env", "-u", "DISPLAY", CINDERPATH_PROGRAM});
    return Program(std::move(words)).wait();
}

struct DesignerFolder {
    DesignerFolder() { EXPECT_EQ(made.status, 0) << made.errors; }

    ScratchFolder scratch;
    std::filesystem::path path = scratch.path() / "Zoë's maps";
    std::filesystem::path map = path / "first.tmj";
    Outcome made = runHeadless({"new", path});
};

}  // namespace cinderpath
