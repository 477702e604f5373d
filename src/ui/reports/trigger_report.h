/// What F3 tells of triggers, levers and locks: what sets each off, and what it then does.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/simulation.h"

namespace cinderpath {

enum class WireRole : std::uint8_t { Watches, Opens, Spawns, Wakes, Leads };

/// From a cause to its effect, in tiles.
struct Wire {
    WireRole role{};
    Vec2 from;
    Vec2 to;
};

struct WiringNote {
    Vec2 at;
    std::vector<std::string> lines;
};

/// Where a thing that is held back will appear.
struct AwaitedThing {
    std::string name;
    Vec2 at;
    double radius = 0;
};

struct Wiring {
    /// One for each trigger that can still go off, and does more than give its signal.
    std::vector<WiringNote> notes;

    /// Of those, of each lever, ladder and portal, and from each key on the ground to its doors.
    std::vector<Wire> wires;

    std::vector<AwaitedThing> awaited;
};

Wiring wiringOf(const Simulation& simulation);

}  // namespace cinderpath
