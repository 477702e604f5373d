/// How far an arena's waves have got. Its monsters are the rows of `World::hordeMembers`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/ids.h"
#include "core/entity.h"
#include "core/ticks.h"
#include "core/vec2.h"

namespace cinderpath {

/// A loose prop that explodes, and where it is put back once it has.
struct ArenaKeg {
    KindId kind{};
    Vec2 at;
    Entity entity;
};

struct HordeRun {
    /// Of its definition.
    std::string id;

    std::vector<Vec2> gates;
    std::vector<ArenaKeg> kegs;

    /// The last that began, and the last for which the hero has been supplied. 0 for none.
    int wave = 0;
    int suppliedFor = 0;

    Ticks beganAt = 0;
    std::optional<Ticks> clearedAt;
    Ticks nextWaveAt = 0;

    /// The monsters in the arena, and those that are yet to enter.
    int alive = 0;
    int waiting = 0;

    /// How many of those may enter now. Its fraction is kept for the next tick.
    double allowance = 0;

    /// The wave enters by this gate and those after it.
    int firstGate = 0;

    std::int64_t score = 0;
    std::int64_t kills = 0;

    int left() const { return alive + waiting; }
};

}  // namespace cinderpath
