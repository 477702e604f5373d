#include "playthrough/invariants/ground_check.h"

#include <fmt/core.h>

namespace cinderpath {

GroundCheck::GroundCheck(const Terrain& terrain, const Evidence& start) : ground_(terrain) {
    noteWhoIsAdrift(start.state.world);
}

Complaint GroundCheck::check(const Evidence& evidence) {
    const World& world = evidence.state.world;

    for (const Dismounted& parting : evidence.bus.messages<Dismounted>()) {
        if (!world.isPresent(parting.target)) {
            adrift_.insert(parting.entity);  // what held it up has gone
        }
    }

    Complaint complaint;
    for (const Fell& fall : evidence.bus.messages<Fell>()) {
        if (!adrift_.contains(fall.entity) && !evidence.catalog[world.kindOf(fall.entity)].prop) {
            complaint = Offence{fall.entity, fmt::format("{} fell down a pit with no push or leap",
                                                         evidence.nameOf(fall.entity))};
        }
    }

    noteWhoIsAdrift(world);
    for (const auto& [entity, pawn] : world.pawns) {
        if (const std::string_view ground = trespassOf(entity, evidence); !ground.empty()) {
            const Vec2 at = world.positionOf(entity);
            complaint = Offence{entity, fmt::format("{} at [{:.3f}, {:.3f}] is {}",
                                                    evidence.nameOf(entity), at.x, at.y, ground)};
        }
    }
    return complaint;
}

void GroundCheck::noteWhoIsAdrift(const World& world) {
    adrift_.clear();
    for (const auto& [entity, pawn] : world.pawns) {
        if (pawn.push != Vec2{} || pawn.posture == Posture::Airborne) {
            adrift_.insert(entity);
        }
    }
}

std::string_view GroundCheck::trespassOf(Entity entity, const Evidence& evidence) const {
    const World& world = evidence.state.world;
    const Kind& body = evidence.catalog[world.bodyKindOf(entity)];
    const Crossings crossings = body.pawn->ways.crossings();
    const Posture posture = world.pawns.at(entity).posture;
    const GroundClass ground = ground_.at(world.positionOf(entity));

    if (posture == Posture::Falling) {
        return ground == GroundClass::Pit ? "" : "falling, but not down a pit";
    }
    if (posture == Posture::Airborne) {
        return ground == GroundClass::Crawlway ? "leaping through a crawlway" : "";
    }
    if (ground == GroundClass::Pit) {
        return crossings.pits ? "" : "over a pit, and does not fall";
    }

    // A map may stand a prop anywhere else.
    if (ground == GroundClass::Water && !crossings.water && !body.prop) {
        return "in water, and cannot swim";
    }
    if (ground == GroundClass::Crawlway && !crossings.crawlways && !body.prop) {
        return "in a crawlway, and cannot crawl";
    }
    return "";
}

}  // namespace cinderpath
