#include "animation/animator.h"

#include "content/projection.h"
#include "ui/doorway.h"
#include "ui/fuses.h"

namespace cinderpath {
namespace {

/// In seconds.
constexpr double deedBlend = 0.1;
constexpr double restDelay = 5;
constexpr double talkTime = 5;
constexpr double tossTime = 0.4;

/// What has been out of view for longer than this many seconds starts afresh.
constexpr double memory = 0.5;

/// In tiles.
constexpr double tossHeight = 0.9;

/// From 0 to 1, and far apart for entities that were made one after another.
float quirkOf(Entity entity) {
    constexpr double goldenShare = 0.618034;
    return static_cast<float>(std::fmod(entity.index * goldenShare, 1.0));
}

Vec2 bearingOf(Entity other, Entity pawn, const World& world) {
    return directionOf(world.positionOf(other) - world.positionOf(pawn), {0, 1});
}

Deed blowOf(const Catalog& catalog, ModeId id, Ticks releaseAt, Vec2 facing) {
    const FireMode& mode = fireModeOf(catalog, id);
    const Ticks begins = releaseAt - mode.windup;
    return {.clip = id.mode == 0 ? "attack" : "second_attack",
            .begins = toSeconds(begins),
            .strikes = toSeconds(releaseAt),
            .repeats = toSeconds(begins) + mode.interval,
            .facing = facing};
}

Playing idling(const Figure& figure, Entity entity, double now) {
    Playing stance = figure.stance("ready");
    if (stance.clip != nullptr) {
        stance.phase =
            static_cast<float>(std::fmod(now / stance.clip->seconds + quirkOf(entity), 1.0));
    }
    return stance;
}

}  // namespace

void Animator::Actor::begin(const Deed& next) {
    const bool isSameBlow = next.strikes && next.strikes == deed.strikes;
    if (!isSameBlow) {
        formerDeed = deed;
    }
    deed = next;
    talksUntil = longAgo;
}

void Animator::observe(const Simulation& simulation) {
    const World& world = simulation.world();
    const MessageBus& bus = simulation.bus();
    const double now = toSeconds(world.now);

    observeHands(simulation);
    observeBlows(simulation);
    for (const Damaged& damage : bus.messages<Damaged>()) {
        if (damage.cause != DamageCause::Burning) {
            actors_[damage.entity].hurtAt = now;
        }
    }
    for (const Afflicted& affliction : bus.messages<Afflicted>()) {
        if (affliction.status == Status::Stunned) {
            actors_[affliction.entity].begin({.begins = now});
        }
    }
    for (const Died& death : bus.messages<Died>()) {
        actors_[death.entity].begin({.clip = "die", .begins = now});
    }

    for (const Spawned& spawn : bus.messages<Spawned>()) {
        for (const Dropped& drop : bus.messages<Dropped>()) {
            if (drop.at == world.positionOf(spawn.entity)) {
                actors_[spawn.entity].thrownAt = now;
                actors_[spawn.entity].thrownFrom = world.positionOf(drop.entity);
            }
        }
    }

    for (const Entity gone : world.entities.removed()) {
        actors_.erase(gone);
    }
}

void Animator::observeBlows(const Simulation& simulation) {
    const World& world = simulation.world();
    for (const auto& [entity, attacker] : simulation.state().combat.attackers) {
        if (const std::optional<Blow>& blow = attacker.blow) {
            actors_[entity].begin(blowOf(simulation.catalog(), blow->mode, blow->releaseAt,
                                         world.pawns.at(entity).facing));
        }
    }

    // A blow with no wind-up is seen only here.
    for (const Fired& shot : simulation.bus().messages<Fired>()) {
        actors_[shot.entity].begin(
            blowOf(simulation.catalog(), shot.mode, world.now, shot.direction));
    }
}

void Animator::observeHands(const Simulation& simulation) {
    const World& world = simulation.world();
    const double now = toSeconds(world.now);

    for (const auto& [pawn, item] : simulation.bus().messages<PickedUp>()) {
        actors_[pawn].begin(
            {.clip = "pick_up", .begins = now, .facing = bearingOf(item, pawn, world)});
    }
    for (const auto& [pawn, target] : simulation.bus().messages<Interacted>()) {
        actors_[pawn].begin(
            {.clip = "use", .begins = now, .facing = bearingOf(target, pawn, world)});

        Actor& other = actors_[target];
        other.talksUntil = now + talkTime;
        other.listener = pawn;
    }
}

std::optional<Appearance> Animator::advance(const Simulation& simulation, Entity entity, Vec2 at,
                                            double tickShare) {
    const Kind& kind = simulation.catalog()[simulation.world().kindOf(entity)];
    if (cast_.figureOf(kind, nullptr).body == nullptr) {
        return std::nullopt;
    }

    const double now =
        std::max(0.0, toSeconds(simulation.world().now) + tickShare * secondsPerTick);
    if (kind.prop) {
        return ofProp(simulation, entity, at, now);
    }
    if (kind.pawn) {
        return ofPawn(simulation, entity, at, now);
    }
    return kind.item ? ofItem(simulation, entity, at, now) : ofFixture(simulation, entity, at, now);
}

Appearance Animator::ofPawn(const Simulation& simulation, Entity pawn, Vec2 at, double now) {
    const World& world = simulation.world();
    const Catalog& catalog = simulation.catalog();
    Actor& actor = actors_[pawn];
    if (const Pawn* living = world.pawns.find(pawn)) {
        actor.weapon = living->weapon;
    }
    const Figure figure = cast_.figureOf(catalog[world.kindOf(pawn)],
                                         actor.weapon ? &catalog[*actor.weapon] : nullptr);

    moveLegs(world, pawn, figure, at, now);
    Pose pose = actor.legs.value().pose();

    const bool isDead = world.corpses.contains(pawn);
    pose.action = playing(figure, actor.deed, now);
    if (!isDead) {
        pose.flinch = playing(figure, {.clip = "hit", .begins = actor.hurtAt}, now);
    }

    pose.formerAction = playing(figure, actor.formerDeed, actor.deed.begins);
    if (pose.formerAction.clip != nullptr) {
        // A blend that outlasted the wind-up would blunt the blow.
        const double windup = actor.deed.strikes.value_or(-longAgo) - actor.deed.begins;
        const double time = std::clamp(windup, secondsPerTick, deedBlend);
        pose.formerActionShare = saturate(static_cast<float>(1 - (now - actor.deed.begins) / time));
    }
    return {.figure = figure, .pose = pose, .foot = at.y};
}

void Animator::moveLegs(const World& world, Entity pawn, const Figure& figure, Vec2 at,
                        double now) {
    Actor& actor = actors_[pawn];
    const Pawn* living = world.pawns.find(pawn);
    if (!actor.legs || (living != nullptr && now - actor.drawnAt > memory)) {
        actor.legs.emplace(figure, living != nullptr ? living->facing : Vec2{1, 0}, quirkOf(pawn));
        actor.drawnAt = now;
        actor.drawnPlace = at;
    }
    if (now <= actor.drawnAt) {
        return;
    }

    Motion motion{.seconds = static_cast<float>(now - actor.drawnAt),
                  .moved = at - actor.drawnPlace};
    actor.drawnAt = now;
    actor.drawnPlace = at;
    if (living == nullptr) {
        actor.legs->goLimp(figure, motion.seconds);
        return;
    }

    // Walking off cuts a gesture short, but never a blow.
    const bool isWalking = actor.legs->isWalking();
    const bool isActing = playing(figure, actor.deed, now).clip != nullptr;
    if (isActing && isWalking && !actor.deed.strikes && now > actor.deed.begins + deedBlend) {
        actor.begin({.begins = now});
    }

    actor.busyAt = isActing || isWalking ? now : std::max(actor.busyAt, actor.hurtAt);
    motion.facing = isActing ? actor.deed.facing.value_or(living->facing) : living->facing;
    motion.idle = now - actor.busyAt > restDelay ? "rest" : "ready";
    if (now < actor.talksUntil && !isWalking && world.isPresent(actor.listener)) {
        motion.facing = bearingOf(actor.listener, pawn, world);
        motion.idle = "talk";
    }
    if (world.suffers(pawn, Status::Stunned)) {
        motion.idle = "stunned";
    }
    actor.legs->advance(figure, motion);
}

Playing Animator::playing(const Figure& figure, const Deed& deed, double now) {
    const Clip* clip = cast_.actionOf(figure, deed.clip);
    if (clip == nullptr) {
        return {};
    }

    const float phase = phaseOf(deed, *clip, now);
    return phase < 1 || deed.clip == "die" ? Playing{.clip = clip, .phase = phase} : Playing{};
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
