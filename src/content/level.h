/// A place as the simulation needs it: its terrain, and what stands where. Units are tiles.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/ids.h"
#include "content/script.h"
#include "content/trigger.h"
#include "core/terrain.h"

namespace cinderpath {

struct Placement {
    /// Unique in its level, and never empty. Traces and scenarios use it.
    std::string name;

    KindId kind{};

    /// The centre.
    Vec2 at;

    /// For a door, half of the box that it fills.
    Vec2 halfSize;

    /// For a lever, the names of the doors that it moves.
    std::vector<std::string> opens;

    /// For a ladder or a portal, the name of its other end, and the map that has it if not this.
    std::string leadsTo;
    std::string map;

    // For a pawn.

    /// A unit vector.
    Vec2 facing{0, 1};

    bool isAsleep = false;

    /// If set, nothing possesses it until the signal of this name is given.
    std::optional<std::string> dormantUntil;

    PawnScript script;

    // For anything.

    /// What the player sees it called, if not as its kind is.
    std::string label;

    /// In place of what its kind says: one each time that it is spoken to, and then the last again.
    std::vector<std::string> lines;

    /// For a door, the item without which no hand opens it. The item is kept.
    std::optional<KindId> key;

    /// For a monster in a career: it is an elite, where chance alone makes only a few.
    bool isElite = false;
};

/// Ground that gives the signal of its name when the hero first steps on it.
struct TriggerArea {
    std::string name;
    Polygon outline;
};

/// A place that has nothing but a name, by which the hero may arrive from another map.
struct Landmark {
    std::string name;

    /// None for the one that marks the level's start.
    std::optional<Vec2> at;
};

/// What makes a level one of endless waves.
struct Arena {
    /// The id of its waves, in `data/hordes/`.
    std::string horde;

    /// Where they come in. There is at least one.
    std::vector<Vec2> gates;
};

struct Level {
    Terrain terrain;

    /// Where the hero begins: a point on which the hero fits.
    Vec2 start;

    /// The hero is not among them until a playthrough adds it.
    std::vector<Placement> placements;

    std::vector<TriggerArea> triggerAreas;
    std::vector<Trigger> triggers;

    /// In order of name, and no two have one name.
    std::vector<Landmark> landmarks;

    /// That of its monsters and its loot, in a career. 0 for a map that is not meant for one.
    int areaLevel = 0;

    std::optional<Arena> arena;
};

class Catalog;

/// The terrain as it is when the level begins, with each door a solid.
Terrain withDoorsShut(const Level& level, const Catalog& catalog);

}  // namespace cinderpath
