#include "movement/crowd/party.h"

#include <algorithm>
#include <tuple>

#include "movement/crowd/throng.h"

namespace cinderpath {
namespace {

struct PartyMember {
    std::tuple<Entity, double, double> goal;
    double stillToWalk = 0;
    Entity entity;
};

bool isNearItsGoal(Entity entity, const Walker& walker, const Ground& ground) {
    const Destination& destination = walker.destination;
    return gapBetween(ground.world.footprints.at(entity), destination.footprintIn(ground.world)) <=
           destination.reach.range + ground.catalog.rules.surroundDistance;
}

}  // namespace

std::vector<Party> partiesOf(const Walkers& walkers, const Ground& ground) {
    const World& world = ground.world;
    const bool hasThrong = isThrong(walkers, ground.catalog.rules);
    std::vector<PartyMember> members;
    for (const auto& [entity, walker] : walkers) {
        const bool canGetThere = !walker.path.waypoints.empty() &&
                                 walker.path.kind != PathKind::Partial && !walker.path.ladder &&
                                 !world.rides.contains(entity);
        if (walker.hasArrived ||
            (canGetThere && (!hasThrong || isNearItsGoal(entity, walker, ground)))) {
            const Destination& destination = walker.destination;
            members.push_back(
                {.goal = {destination.target, destination.point.x, destination.point.y},
                 .stillToWalk = walker.path.lengthLeftFrom(world.positionOf(entity)),
                 .entity = entity});
        }
    }
    std::ranges::sort(members, {}, [](const PartyMember& member) {
        return std::tie(member.goal, member.stillToWalk, member.entity);
    });

    std::vector<Party> parties;
    for (std::size_t index = 0; index < members.size(); ++index) {
        if (index == 0 || members[index].goal != members[index - 1].goal) {
            parties.emplace_back();
        }
        parties.back().push_back(members[index].entity);
    }
    return parties;
}

}  // namespace cinderpath
