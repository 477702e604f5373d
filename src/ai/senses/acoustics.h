/// The five ways by which a noise reaches an ear.
#pragma once

#include <optional>

#include "ai/senses/sense_layout.h"
#include "content/catalog.h"
#include "interaction/fixtures.h"
#include "physics/space.h"
#include "world/world.h"

namespace cinderpath {

struct Acoustics {
    const Catalog& catalog;
    const World& world;
    const Space& space;
    const Fixtures& fixtures;
    const SenseLayout& layout;

    /// The first of the listener's ways that carries the noise. `range` limits them all.
    std::optional<WayToHear> wayBetween(Vec2 noise, Vec2 ear, const Hearing& hearing,
                                        double range) const;

private:
    bool isClear(Vec2 from, Vec2 to) const;
    bool isRoundOneCorner(Vec2 noise, Vec2 ear, double range) const;
    double lengthInsideWalls(Vec2 noise, Vec2 ear) const;
    bool stopsSound(Entity barrier, Vec2 from) const;
};

}  // namespace cinderpath
