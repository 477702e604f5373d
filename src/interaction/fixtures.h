/// The state of doors and levers.
#pragma once

#include <vector>

#include "core/table.h"

namespace cinderpath {

struct Door {
    bool isOpen = false;
};

struct Lever {
    bool isPulled = false;

    /// Pulling opens them, and pushing it back shuts them.
    std::vector<Entity> doors;
};

struct Fixtures {
    Table<Door> doors;
    Table<Lever> levers;
};

}  // namespace cinderpath
