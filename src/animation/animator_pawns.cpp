/// The part of `Animator` that poses and carries a pawn.

#include <algorithm>
#include <utility>

#include "animation/animator.h"
#include "content/look/projection.h"

namespace cinderpath {
namespace {

/// In seconds.
constexpr double deedBlend = 0.1;
constexpr double restDelay = 5;

constexpr double whirlsPerSecond = 2;

/// What has been out of view for longer than this many seconds starts afresh.
constexpr double memory = 0.5;

/// In tiles.
constexpr double hoverHeight = 1.15;
constexpr double deckHeight = 0.35;
constexpr double coverHeight = 0.65;
constexpr double diveDepth = 0.15;

/// How tall one with no clip for crouching is then drawn.
constexpr double stoopedShare = 0.75;

/// How much of a climber is over low cover, from 0 to 1.
double shareOnCover(const Space& space, Vec2 at, double radius) {
    double share = 0;
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        share += space.isOnLowCover(at + way * radius) ? 0.3 : 0;
    }
    return space.isOnLowCover(at) ? 1 : std::min(1.0, share);
}

bool hovers(Entity pawn, const Simulation& simulation) {
    const World& world = simulation.world();
    const Pawn* living = world.pawns.find(pawn);
    if (living == nullptr || !simulation.catalog()[world.kindOf(pawn)].pawn->ways.flies) {
        return false;
    }

    // It comes down to rest, if there is a floor to rest on.
    const Alertness* alertness = world.alertness.find(pawn);
    const bool rests =
        living->isDormant || (alertness != nullptr && alertness->wariness == Wariness::Asleep);
    return !rests ||
           simulation.state().space.groundAt(world.positionOf(pawn)) != GroundClass::Floor;
}

/// The water comes to the middle of its torso, however that lies.
double draughtOf(const Appearance& look) {
    return std::max(0.1F, placesOfParts(look.figure, look.pose).front().z);
}

/// The side of a figure that a blow came from, to the nearest quarter.
Heading sideStruck(Vec2 blowWay, const Appearance& look) {
    if (blowWay == Vec2{}) {
        return Heading::Forward;
    }
    const float from = look.figure.yawTowards(-blowWay) - look.pose.yaw;
    return static_cast<Heading>((std::lround(from / 90) % 4 + 4) % 4);
}

}  // namespace

BodyParts partsLeftOf(Entity pawn, const World& world) {
    BodyParts parts = BodyParts().set();
    if (const Wounds* wounds = world.wounds.find(pawn)) {
        for (const Wound& wound : *wounds) {
            if (wound.hasSevered && wound.part != BodyPart::Torso) {
                parts &= ~onlyPart(wound.part);
            }
        }
    }
    return parts;
}

Figure Animator::figureOf(const Simulation& simulation, Entity pawn) {
    const World& world = simulation.world();
    const Catalog& catalog = simulation.catalog();
    const Kind& kind = catalog[world.kindOf(pawn)];
    std::optional<WeaponId>& weapon = actors_[pawn].weapon;
    if (const Pawn* living = world.pawns.find(pawn)) {
        weapon = kind.pawn->mount ? std::nullopt : living->weapon;
    }
    return cast_.figureOf(kind, weapon ? &catalog[*weapon] : nullptr);
}

Appearance Animator::ofPawn(const Simulation& simulation, Entity pawn, Vec2 at, double now) {
    const World& world = simulation.world();
    Actor& actor = actors_[pawn];
    Appearance look{.figure = figureOf(simulation, pawn), .foot = at.y};

    const std::optional<Motion> motion = motionOf(simulation, pawn, look.figure, now);
    const bool isStriking =
        actor.deed.strikes && playing(look.figure, actor.deed, now).clip != nullptr;
    if (motion && motion->manner.hasEmptyHands && !isStriking) {
        look.figure.weapon = nullptr;
    }
    moveLegs(pawn, look.figure, motion, at, now);

    Pose& pose = look.pose = actor.legs.value().pose();
    pose.action = playing(look.figure, actor.deed, now);
    pose.formerAction = playing(look.figure, actor.formerDeed, actor.deed.begins);
    if (pose.formerAction.clip != nullptr) {
        // A blend that outlasted the wind-up would blunt the blow.
        const double windup = actor.deed.strikes.value_or(-longAgo) - actor.deed.begins;
        const double time = std::clamp(windup, secondsPerTick, deedBlend);
        pose.formerActionShare = saturate(static_cast<float>(1 - (now - actor.deed.begins) / time));
    }

    if (!motion) {
        look.figure = cast_.partsOf(look.figure, partsLeftOf(pawn, world));
        return look;
    }
    if (simulation.catalog()[world.kindOf(pawn)].pawn->mount) {
        pose.yaw = look.figure.yawTowards(motion->facing);
        pose.twist = 0;
    }
    playSkill(simulation, pawn, look, now);
    pose.flinch = playing(look.figure, {.clip = "hit", .begins = actor.hurtAt}, now);
    pose.flinch.heading = sideStruck(actor.blowWay, look);
    pose.struck = actor.struck;

    const std::string_view still = motion->manner.still;
    look.restsIn = still == "crouch" || still == "sleep" ? still : "ready";
    return look;
}

void Animator::playSkill(const Simulation& simulation, Entity pawn, Appearance& look, double now) {
    const Actor& actor = actors_[pawn];
    const Pawn* living = simulation.world().pawns.find(pawn);
    std::string_view clip = look.pose.action.clip != nullptr ? actor.deed.clip : "";
    if (now < actor.whirlsUntil && living != nullptr && living->posture == Posture::Standing) {
        // Whole turns, so that it ends facing the way that it would have.
        const double seconds = actor.whirlsUntil - actor.whirlsFrom;
        const double turns =
            std::round(seconds * whirlsPerSecond) * (now - actor.whirlsFrom) / seconds;
        look.pose.yaw -= static_cast<float>(360 * std::fmod(turns, 1.0));

        const Clip* whirl = look.figure.action("whirl");
        if (whirl != nullptr && (clip.empty() || clip == "whirl")) {
            clip = "whirl";
            look.pose.action = {.clip = whirl, .phase = whirl->strike};
        }
    }

    const Weapon* held = actor.weapon ? &simulation.catalog()[*actor.weapon] : nullptr;
    look.figure = cast_.armedFor(clip, look.figure, held);
}

std::optional<Motion> Animator::motionOf(const Simulation& simulation, Entity pawn,
                                         const Figure& figure, double now) {
    const World& world = simulation.world();
    if (const Entity* rider = world.riders.find(pawn)) {
        return Motion{.facing = world.rides.at(*rider).heading};
    }
    const Pawn* living = world.pawns.find(pawn);
    if (living == nullptr) {
        return std::nullopt;
    }

    // Walking off cuts a gesture short, but never a blow or a drink.
    Actor& actor = actors_[pawn];
    const bool isWalking = actor.legs && actor.legs->isWalking();
    const bool isActing = playing(figure, actor.deed, now).clip != nullptr;
    if (isActing && isWalking && !actor.deed.strikes && actor.deed.clip != "drink" &&
        now > actor.deed.begins + deedBlend) {
        actor.begin({.begins = now});
    }

    Motion motion{.facing = isActing ? actor.deed.facing.value_or(living->facing) : living->facing,
                  .manner = mannerOf(simulation, pawn, now)};
    const bool isFree = motion.manner.still == "ready";
    actor.busyAt = isActing || isWalking || !isFree ? now : std::max(actor.busyAt, actor.hurtAt);
    if (now - actor.busyAt > restDelay) {
        motion.manner.still = "rest";
    }
    if (isFree && world.speeches.contains(pawn)) {
        motion.manner.still = "talk";
    }
    if (isFree && now < actor.talksUntil && !isWalking && world.isPresent(actor.listener) &&
        !simulation.catalog()[world.kindOf(pawn)].pawn->mount) {
        motion.facing = bearingOf(actor.listener, pawn, world);
        motion.manner.still = "talk";
    }
    return motion;
}

void Animator::moveLegs(Entity pawn, const Figure& figure, std::optional<Motion> motion, Vec2 at,
                        double now) {
    Actor& actor = actors_[pawn];
    if (!actor.legs || (motion && now - actor.drawnAt > memory)) {
        const Motion first = motion.value_or(Motion{.facing = {1, 0}});
        actor.legs.emplace(figure, first.facing, quirkOf(pawn), first.manner);
        actor.drawnAt = now;
        actor.drawnPlace = at;
    }
    if (now <= actor.drawnAt) {
        return;
    }

    const auto seconds = static_cast<float>(now - std::exchange(actor.drawnAt, now));
    const Vec2 moved = at - std::exchange(actor.drawnPlace, at);
    if (motion) {
        motion->seconds = seconds;
        motion->moved = moved;
        actor.legs->advance(figure, *motion);
    } else {
        actor.legs->goLimp(figure, seconds);
    }
}

void Animator::carry(const Simulation& simulation, Entity pawn, Appearance& look, Vec2 at,
                     double now) {
    const World& world = simulation.world();
    const Kind& kind = simulation.catalog()[world.kindOf(pawn)];
    const Pawn* living = world.pawns.find(pawn);
    const Posture posture = living != nullptr ? living->posture : Posture::Standing;
    Actor& actor = actors_[pawn];

    // The dead have no posture.
    const bool isAfloat =
        isInWater(posture) || (world.corpses.contains(pawn) &&
                               simulation.state().space.groundAt(at) == GroundClass::Water);

    double level = 0;
    double bob = 0;
    if (isAfloat) {
        level = -draughtOf(look) - (posture == Posture::Diving ? diveDepth : 0);
        bob = 0.03;
    } else if (posture == Posture::Riding) {
        level = deckHeight;
        look.foot += 0.01;
    } else if (hovers(pawn, simulation)) {
        level = hoverHeight;
        bob = 0.1;
    } else if (kind.pawn->ways.climbs) {
        // It is sorted with the front of the cover that it is on.
        const double share = shareOnCover(simulation.state().space, at, kind.radius);
        level = coverHeight * share;
        look.foot += share > 0 ? 0.5 + kind.radius : 0;
    }
    actor.lift.settle(level, std::max(0.0, now - actor.carriedAt));
    actor.carriedAt = std::max(actor.carriedAt, now);

    Carriage& carriage = look.carriage = actor.lift.carriageAt(now);
    if (carriage.height < 0 && carriage.fallen == 0) {
        look.pose.isSubmerged = posture == Posture::Diving;
        look.pose.waterline = look.pose.isSubmerged ? 0 : static_cast<float>(-carriage.height);
    }
    if (living != nullptr && living->isDormant) {
        carriage.stoniness = 1;
    }
    if (posture == Posture::Crouching && look.figure.action("crouch") == nullptr) {
        carriage.scale.y *= stoopedShare;
    }

    const double swell = bob * std::sin(now * 2.6 + quirkOf(pawn) * wholeTurn);
    look.offset += raised(carriage.shift, carriage.height + swell);
}

}  // namespace cinderpath
