/// What must hold on every tick, whatever is ordered. Scenarios and the soak both run these.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "playthrough/invariants/blow_check.h"
#include "playthrough/invariants/gold_check.h"
#include "playthrough/invariants/ground_check.h"
#include "playthrough/invariants/item_check.h"
#include "playthrough/invariants/order_check.h"
#include "playthrough/invariants/wall_check.h"
#include "sim/simulation.h"

namespace cinderpath {

struct Breach {
    /// Such as "no body inside a wall".
    std::string_view rule;

    Ticks tick = 0;
    std::string what;

    /// The name of the entity at fault, or empty if it has gone.
    std::string culprit;

    /// On one line.
    std::string text() const;
};

class Invariants {
public:
    /// Make it before the first tick on a map, and again after each journey. The simulation must
    /// outlive it.
    Invariants(const Simulation& simulation, const Terrain& terrain);

    /// Call it after every tick, with that tick's commands. Each rule is reported only the first
    /// time that it breaks, since what follows is seldom news.
    std::vector<Breach> check(std::span<const Command> commands);

    /// The same, on evidence that the caller has put together.
    std::vector<Breach> check(const Evidence& evidence);

private:
    const Simulation* simulation_;
    WallCheck walls_;
    GroundCheck ground_;
    ItemCheck items_;
    GoldCheck gold_;
    OrderCheck orders_;
    BlowCheck blows_;
    std::vector<std::string_view> brokenRules_;
};

}  // namespace cinderpath
