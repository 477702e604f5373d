/// The part of `Aftermath` that shows locks, lids and triggers.
#include "content/foes.h"
#include "effects/aftermath/aftermath.h"
#include "ui/doorway.h"

namespace cinderpath {
namespace {

/// In tiles.
constexpr float lidHeight = 0.5F;
constexpr float lockHeight = 1;

}  // namespace

void Aftermath::hearLocks(const Simulation& simulation) {
    const World& world = simulation.world();
    const MessageBus& bus = simulation.bus();
    const auto startOnLock = [&](Entity door, std::string_view effect) {
        const Vec2 face = world.positionOf(door) + settingOf(door, simulation.state()).offset;
        start({styles_->find(effect), face + Vec2{0, 0.25}, lockHeight});
    };

    for (const OrderEnded& ending : bus.messages<OrderEnded>()) {
        if (ending.isAtLockedDoor()) {
            startOnLock(ending.target, "locked");
        }
    }
    for (const Unlocked& unlocking : bus.messages<Unlocked>()) {
        startOnLock(unlocking.target, "unlock");
    }
    for (const Interacted& use : bus.messages<Interacted>()) {
        if (simulation.catalog()[world.kindOf(use.target)].hasLid) {
            start({styles_->find("lid"), world.positionOf(use.target), lidHeight});
        }
    }
}

void Aftermath::hearTriggers(const Simulation& simulation) {
    const World& world = simulation.world();
    for (const Given& gift : simulation.bus().messages<Given>()) {
        startOn(gift.entity, "gift", footHeight, simulation);
    }
    for (const Spawned& spawn : simulation.bus().messages<Spawned>()) {
        if (world.hordeMembers.contains(spawn.entity) &&
            distance(world.positionOf(spawn.entity), heroAt_) < noticeDistance) {
            startOn(spawn.entity, "horde_entry", footHeight, simulation);
        }
    }
    for (const Appeared& arrival : simulation.bus().messages<Appeared>()) {
        const bool isAmbush =
            isFoeOfHero(simulation.catalog()[world.kindOf(arrival.entity)], simulation.catalog());
        startOn(arrival.entity, isAmbush ? "ambush" : "appear", footHeight, simulation);
    }
}

}  // namespace cinderpath
