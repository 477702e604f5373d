/// Messages of what triggers do, and of what a level has its things say.
#pragma once

#include <string>

#include "content/ids.h"
#include "core/entity.h"

namespace cinderpath {

/// A trigger's `says`.
struct Narrated {
    Entity entity;  ///< the hero
    std::string text;
};

/// By a trigger.
struct Given {
    Entity entity;
    KindId item{};

    /// The bag had no room for it, so `Dropped` follows.
    bool isDropped = false;
};

/// A thing that was held back for a trigger has come into the world. It follows its `Spawned`.
struct Appeared {
    Entity entity;
};

/// A thing with lines of its own has been spoken to or picked up.
struct Answered {
    Entity entity;
    Entity target;  ///< who hears it
    std::string text;
};

}  // namespace cinderpath
