/// The folder that `cinderpath new` makes.
#pragma once

#include <gtest/gtest.h>

#include "app/headless.h"

namespace cinderpath {

struct DesignerFolder {
    DesignerFolder() { EXPECT_EQ(made.status, 0) << made.errors; }

    ScratchFolder scratch;
    std::filesystem::path path = scratch.path() / "Zoë's maps";
    std::filesystem::path map = path / "first.tmj";
    Outcome made = runHeadless({"new", path});
};

}  // namespace cinderpath
