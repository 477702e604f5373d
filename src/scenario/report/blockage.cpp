#include "scenario/report/blockage.h"

#include <fmt/core.h>

namespace cinderpath {
namespace {

/// Bodies in a press jostle, so those this close count as touching, in tiles.
constexpr double touchingGap = 0.3;

}  // namespace

std::string describeBlockage(const OrderEnded& ending, const Simulation& simulation) {
    const World& world = simulation.world();
    const Entity actor = ending.entity;
    if (ending.result != OrderResult::Blocked || !world.pawns.contains(actor)) {
        return "";
    }

    const auto kindOf = [&](Entity entity) -> const Kind& {
        return simulation.catalog()[world.kindOf(entity)];
    };
    const auto hasTeam = [&](Entity entity) {
        const std::optional<PawnPart>& pawn = kindOf(entity).pawn;
        return pawn && pawn->team;
    };

    std::string bodies;
    bool lacksTeam = false;
    for (const auto& [other, pawn] : world.pawns) {
        if (other == actor ||
            gapBetween(world.footprints.at(actor), world.footprints.at(other)) > touchingGap) {
            continue;
        }

        std::string_view standing = "prop";
        if (!kindOf(other).prop) {
            standing = world.areAllies(actor, other) ? "ally" : "enemy";
            lacksTeam = lacksTeam || !hasTeam(actor) || !hasTeam(other);
        }
        bodies += fmt::format("{}{} ({})", bodies.empty() ? "" : ", ",
                              world.identities.at(other).name, standing);
    }

    return fmt::format(
        "it was blocked at tick {}, touching {}{}", world.now,
        bodies.empty() ? "no other body" : bodies,
        lacksTeam
            ? "\n  a pawn with no 'team' is the enemy of all, and only allies let each other by"
            : "");
}

}  // namespace cinderpath
