/// The enemies that the bot knows of: those that have been in view for its reaction time.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "autoplay/outlook.h"

namespace cinderpath {

struct SeenFoe {
    Entity entity;
    Vec2 at;
    double gap = 0;

    /// As the sign over its head tells.
    bool isHunting = false;
};

class FoeWatch {
public:
    explicit FoeWatch(Ticks reaction) : reaction_(reaction) {}

    void look(const Outlook& view);

    /// As of the last look, nearest first. One that steps behind a pillar is kept for a while.
    std::span<const SeenFoe> foes() const { return foes_; }

private:
    struct Sighting {
        Ticks first = 0;
        Ticks last = 0;
    };

    Ticks reaction_;
    std::map<Entity, Sighting> sightings_;
    std::vector<SeenFoe> foes_;
};

/// A boss or an elite.
bool isFormidable(Entity foe, const Outlook& view);

}  // namespace cinderpath
