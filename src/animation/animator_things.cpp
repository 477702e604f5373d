/// The part of `Animator` that poses props, fixtures and items.

#include <algorithm>

#include "animation/animator.h"
#include "content/look/projection.h"
#include "ui/doorway.h"
#include "ui/signs/fuses.h"
#include "ui/signs/locks.h"

namespace cinderpath {
namespace {

/// In seconds, and in tiles.
constexpr double tossTime = 0.4;
constexpr double tossHeight = 0.9;
constexpr double rattleTime = 0.35;
constexpr double rattleWidth = 0.05;

Playing idling(const Figure& figure, Entity entity, double now) {
    Playing stance = figure.stance("ready");
    if (stance.clip != nullptr) {
        stance.phase =
            static_cast<float>(std::fmod(now / stance.clip->seconds + quirkOf(entity), 1.0));
    }
    return stance;
}

}  // namespace

void Animator::observeThings(const Simulation& simulation) {
    const World& world = simulation.world();
    const MessageBus& bus = simulation.bus();
    const double now = toSeconds(world.now);

    for (const Spawned& spawn : bus.messages<Spawned>()) {
        for (const Dropped& drop : bus.messages<Dropped>()) {
            if (drop.at == world.positionOf(spawn.entity)) {
                actors_[spawn.entity].thrownAt = now;
                actors_[spawn.entity].thrownFrom = world.positionOf(drop.entity);
            }
        }
    }

    // A pawn rises out of the floor, and an item falls out of the air.
    for (const Appeared& arrival : bus.messages<Appeared>()) {
        Actor& actor = actors_[arrival.entity];
        actor.lift.rise(now);
        actor.thrownAt = now;
        actor.thrownFrom = world.positionOf(arrival.entity);
    }

    for (const OrderEnded& ending : bus.messages<OrderEnded>()) {
        if (ending.isAtLockedDoor()) {
            actors_[ending.target].rattledAt = now;
            actors_[ending.entity].begin(
                {.clip = "use",
                 .begins = now,
                 .facing = bearingOf(ending.target, ending.entity, world)});
        }
    }
}

std::optional<Appearance> Animator::ofProp(const Simulation& simulation, Entity prop, Vec2 at,
                                           double now) {
    const World& world = simulation.world();
    const Kind& kind = simulation.catalog()[world.kindOf(prop)];
    Actor& actor = actors_[prop];
    if (const Pawn* body = world.pawns.find(prop); body != nullptr && !actor.setFacing) {
        actor.setFacing = body->facing;
    }

    Appearance look = ofFixture(simulation, prop, at, now);
    if (world.corpses.contains(prop) && !isOnItsFuse(prop, kind, world)) {
        look = {.figure = cast_.remainsOf(kind), .foot = at.y};
    } else if (!kind.isFixedProp() || look.figure.action("hit") != nullptr) {
        look.pose.flinch = playing(look.figure, {.clip = "hit", .begins = actor.hurtAt}, now);
    }
    if (look.figure.body == nullptr) {
        return std::nullopt;
    }

    look.pose.yaw = look.figure.yawTowards(actor.setFacing.value_or(Vec2{0, 1}));
    return look;
}

Appearance Animator::ofFixture(const Simulation& simulation, Entity fixture, Vec2 at, double now) {
    const State& state = simulation.state();
    const Figure figure =
        cast_.figureOf(simulation.catalog()[state.world.kindOf(fixture)], nullptr);
    Appearance look{
        .figure = figure, .pose = {.stance = idling(figure, fixture, now)}, .foot = at.y};

    const Door* door = state.fixtures.doors.find(fixture);
    if (door != nullptr) {
        const DoorSetting setting = settingOf(fixture, state);
        look.pose.stance.overlay = setting.yaw != 0 ? figure.action("slanted") : nullptr;
        look.pose.yaw = setting.yaw;
        look.pose.stretch = setting.stretch;
        look.offset = setting.offset;
        look.foot = setting.foot;
    }
    if (const Kind* key = keyWantedBy(fixture, simulation)) {
        look.figure.weapon = cast_.lockFor(*key);
        if (const double since = now - actors_[fixture].rattledAt; since < rattleTime) {
            look.offset.x += rattleWidth * (1 - since / rattleTime) * std::sin(since * 55);
        }
    }

    if (const Clip* clip = figure.action("open")) {
        const Lever* lever = state.fixtures.levers.find(fixture);
        const bool isOpen = door != nullptr ? door->isOpen : lever != nullptr && lever->isPulled;
        Actor& actor = actors_[fixture];
        const auto swing = static_cast<float>(std::max(0.0, now - actor.drawnAt) / clip->seconds);
        actor.openness = saturate(actor.openness + (isOpen ? swing : -swing));
        actor.drawnAt = std::max(actor.drawnAt, now);
        look.pose.action = {.clip = clip, .phase = actor.openness};
    }
    return look;
}

Appearance Animator::ofItem(const Simulation& simulation, Entity item, Vec2 at, double now) {
    const Figure figure =
        cast_.figureOf(simulation.catalog()[simulation.world().kindOf(item)], nullptr);
    Appearance look{.figure = figure, .pose = {.stance = idling(figure, item, now)}, .foot = at.y};

    const Actor& actor = actors_[item];
    if (const double flown = (now - actor.thrownAt) / tossTime; flown < 1) {
        const double height = tossHeight * (1 - flown) * (1 + 3 * flown);
        look.offset = raised((actor.thrownFrom - at) * (1 - flown), height);
    }
    return look;
}

}  // namespace cinderpath
