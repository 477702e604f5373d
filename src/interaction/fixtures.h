/// The state of doors and levers.
#pragma once

#include <optional>
#include <vector>

#include "content/ids.h"
#include "core/table.h"
#include "core/ticks.h"

namespace cinderpath {

struct Door {
    bool isOpen = false;

    /// The item that a hand needs in order to open it. None once anything has opened it.
    std::optional<KindId> key;
};

struct Lever {
    bool isPulled = false;

    /// It opens them if any is shut, and otherwise shuts them, so that it always does something.
    std::vector<Entity> doors;

    /// For a switch: hits before this do nothing.
    Ticks restsUntil = 0;
};

struct Fixtures {
    Table<Door> doors;
    Table<Lever> levers;
};

}  // namespace cinderpath
