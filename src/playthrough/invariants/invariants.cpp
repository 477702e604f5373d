#include "playthrough/invariants/invariants.h"

#include <algorithm>

#include <fmt/core.h>

#include "playthrough/invariants/number_check.h"

namespace cinderpath {
namespace {

Evidence evidenceOf(const Simulation& simulation, std::span<const Command> commands = {}) {
    return {simulation.catalog(), simulation.state(), simulation.bus(), commands};
}

}  // namespace

std::string Breach::text() const {
    return fmt::format("the check \"{}\" broke at tick {}: {}", rule, tick, what);
}

Invariants::Invariants(const Simulation& simulation, const Terrain& terrain)
    : simulation_(&simulation),
      walls_(terrain, evidenceOf(simulation)),
      ground_(terrain, evidenceOf(simulation)),
      items_(evidenceOf(simulation)),
      gold_(evidenceOf(simulation)),
      orders_(evidenceOf(simulation)),
      blows_(evidenceOf(simulation)) {}

std::vector<Breach> Invariants::check(std::span<const Command> commands) {
    return check(evidenceOf(*simulation_, commands));
}

std::vector<Breach> Invariants::check(const Evidence& evidence) {
    std::vector<Breach> breaches;
    const auto hold = [&](std::string_view rule, const Complaint& complaint) {
        if (complaint && std::ranges::count(brokenRules_, rule) == 0) {
            brokenRules_.push_back(rule);
            const World& world = evidence.state.world;
            const Identity* culprit = world.identities.find(complaint->culprit);
            breaches.push_back(
                {rule, world.now, complaint->what, culprit != nullptr ? culprit->name : ""});
        }
    };

    hold("no NaN", checkNumbers(evidence));
    hold("no body inside a wall", walls_.check(evidence));
    hold("no body on ground that it cannot cross", ground_.check(evidence));
    hold("no item made or lost without a message", items_.check(evidence));
    hold("no gold made or lost without a message", gold_.check(evidence));
    hold("one result an order", orders_.check(evidence));
    hold("no damage but from attack or fire", blows_.check(evidence));
    return breaches;
}

}  // namespace cinderpath
