#include "animation/animator.h"

#include <algorithm>

#include "animation/skill_poses.h"
#include "combat/might_in_combat.h"
#include "combat/skills.h"

namespace cinderpath {
namespace {

/// In seconds.
constexpr double talkTime = 5;
constexpr double longestFrame = 0.2;

Deed blowOf(const Simulation& simulation, Entity attacker, ModeId id, Ticks releaseAt,
            Vec2 facing) {
    const World& world = simulation.world();
    const FireMode& mode = fireModeOf(simulation.catalog(), id);
    const bool isSkill = skillThatIs(id, attacker, world) != nullptr;

    // Attack speed does nothing for a skill.
    const Stats stats = isSkill ? Stats{} : statsOfPawn(attacker, world);
    const Ticks begins = releaseAt - windupOf(mode, stats);
    Deed deed{.clip = id.mode == 0 ? "attack" : "second_attack",
              .begins = toSeconds(begins),
              .strikes = toSeconds(releaseAt),
              .repeats = toSeconds(begins) + intervalOf(mode, stats),
              .facing = facing};
    if (isSkill) {
        const Pawn* pawn = world.pawns.find(attacker);
        const bool isArmed = pawn != nullptr && pawn->weapon;
        deed.clip = clipOfSkill(mode);
        deed.understudy =
            attackLikeSkill(mode, isArmed ? &simulation.catalog()[*pawn->weapon] : nullptr);
    }
    return deed;
}

}  // namespace

float quirkOf(Entity entity) {
    constexpr double goldenShare = 0.618034;
    return static_cast<float>(std::fmod(entity.index * goldenShare, 1.0));
}

Vec2 bearingOf(Entity other, Entity pawn, const World& world) {
    return directionOf(world.positionOf(other) - world.positionOf(pawn), {0, 1});
}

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
    observeThings(simulation);
    observeBodies(simulation);
    observeRides(simulation);
    observeFalls(simulation);
    observeBlows(simulation);
    observeWhirls(simulation);
    for (const Damaged& damage : bus.messages<Damaged>()) {
        if (damage.cause != DamageCause::Burning) {
            Actor& actor = actors_[damage.entity];
            actor.hurtAt = now;
            actor.struck = damage.part;
            actor.blowWay = damage.direction;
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

    // Nothing of its death is left: no fall down a pit, no limp legs, no burst.
    for (const Revived& revival : bus.messages<Revived>()) {
        Actor& actor = actors_[revival.entity] = {};
        actor.lift.arrive(now);
        actor.begin({.clip = "rise", .begins = now});
    }

    for (const Entity gone : world.entities.removed()) {
        actors_.erase(gone);
    }
}

void Animator::observeBlows(const Simulation& simulation) {
    const World& world = simulation.world();

    // A rider's weapon is its vehicle.
    const auto wielder = [&](Entity attacker) -> Actor& {
        const Ride* ride = world.rides.find(attacker);
        return actors_[ride != nullptr ? ride->vehicle : attacker];
    };

    for (const auto& [entity, attacker] : simulation.state().combat.attackers) {
        if (const std::optional<Blow>& blow = attacker.blow) {
            wielder(entity).begin(blowOf(simulation, entity, blow->mode, blow->releaseAt,
                                         world.pawns.at(entity).facing));
        }
    }

    // A blow with no wind-up is seen only here.
    for (const Fired& shot : simulation.bus().messages<Fired>()) {
        wielder(shot.entity)
            .begin(blowOf(simulation, shot.entity, shot.mode, world.now, shot.direction));
    }
}

void Animator::observeWhirls(const Simulation& simulation) {
    const double now = toSeconds(simulation.world().now);
    for (const Blasted& pulse : simulation.bus().messages<Blasted>()) {
        const FireMode& mode = fireModeOf(simulation.catalog(), pulse.mode);
        if (isWhirl(mode) && pulse.ring == 0 && simulation.world().isPresent(pulse.entity)) {
            Actor& actor = actors_[pulse.entity];
            actor.whirlsFrom = now;
            actor.whirlsUntil = now + toSeconds(mode.rings.interval * mode.rings.count);
        }
    }
}

void Animator::observeHands(const Simulation& simulation) {
    const World& world = simulation.world();
    const double now = toSeconds(world.now);

    for (const auto& [pawn, item] : simulation.bus().messages<PickedUp>()) {
        actors_[pawn].begin(
            {.clip = "pick_up", .begins = now, .facing = bearingOf(item, pawn, world)});
    }
    for (const ItemUsed& use : simulation.bus().messages<ItemUsed>()) {
        if (use.healed > 0 || use.mana > 0) {
            actors_[use.entity].begin({.clip = "drink", .begins = now});
        }
    }
    for (const auto& [pawn, target] : simulation.bus().messages<Interacted>()) {
        actors_[pawn].begin(
            {.clip = "use", .begins = now, .facing = bearingOf(target, pawn, world)});

        Actor& other = actors_[target];
        other.talksUntil = now + talkTime;
        other.listener = pawn;
    }
}

void Animator::observeBodies(const Simulation& simulation) {
    const World& world = simulation.world();
    const MessageBus& bus = simulation.bus();
    const double now = toSeconds(world.now);
    const auto takeOff = [&](Entity pawn, std::string_view clip, int kicks) {
        const Leap* leap = world.leaps.find(pawn);
        actors_[pawn].lift.takeOff(now, leap != nullptr ? toSeconds(leap->landsAt) : now, kicks);
        actors_[pawn].begin({.clip = clip, .begins = now});
    };

    const MovingRules& rules = simulation.catalog().rules.moving;
    for (const Leapt& leap : bus.messages<Leapt>()) {
        takeOff(leap.entity, "take_off", 0);
    }
    for (const WallKicked& kick : bus.messages<WallKicked>()) {
        takeOff(kick.entity, "kick", rules.kicks - kick.kicksLeft);
    }
    for (const PostureChanged& change : bus.messages<PostureChanged>()) {
        if (change.from == Posture::Airborne && change.to == Posture::Standing) {
            actors_[change.entity].begin({.clip = "land", .begins = now});
        }
    }

    for (const Awoke& waking : bus.messages<Awoke>()) {
        actors_[waking.entity].lift.wake(now);
    }
    for (const Relocated& move : bus.messages<Relocated>()) {
        Actor& actor = actors_[move.entity];
        actor.lift.arrive(now);
        actor.legs.reset();
        actor.carriedAt = longAgo;
    }
}

void Animator::observeRides(const Simulation& simulation) {
    const World& world = simulation.world();
    const MessageBus& bus = simulation.bus();
    const double now = toSeconds(world.now);

    const auto hop = [&](Entity rider) {
        Actor& actor = actors_[rider];
        if (actor.legs && now - actor.drawnAt < longestFrame) {
            actor.lift.hop(now, actor.drawnPlace - world.positionOf(rider));
            actor.drawnPlace = world.positionOf(rider);
            actor.begin({.clip = "take_off", .begins = now});
        }
    };
    std::ranges::for_each(bus.messages<Mounted>(), hop, &Mounted::entity);
    std::ranges::for_each(bus.messages<Dismounted>(), hop, &Dismounted::entity);

    for (const Rammed& ram : bus.messages<Rammed>()) {
        actors_[ram.entity].hurtAt = now;
        actors_[ram.entity].blowWay = directionOf(ram.at - world.positionOf(ram.entity), {});
        actors_[ram.entity].struck = BodyPart::Torso;
    }
}

void Animator::observeFalls(const Simulation& simulation) {
    const World& world = simulation.world();
    const auto fall = [&](Entity entity, Vec2 velocity) {
        // It goes on a little the way that it came, unless the far side is there.
        const Vec2 way = directionOf(velocity, {});
        const bool hasRoom = simulation.state().space.groundAt(world.positionOf(entity) +
                                                               way * 0.7) == GroundClass::Pit;
        actors_[entity].lift.fall(toSeconds(world.now),
                                  toSeconds(simulation.catalog().rules.moving.fallTime),
                                  hasRoom ? way : Vec2{});
    };

    for (const Fell& brink : simulation.bus().messages<Fell>()) {
        const Pawn* pawn = world.pawns.find(brink.entity);
        fall(brink.entity, pawn != nullptr ? pawn->velocity : Vec2{});
    }

    for (const CorpseBurst& burst : simulation.bus().messages<CorpseBurst>()) {
        actors_[burst.entity].hasBurst = true;
    }

    // A corpse over a pit is gone at once and with no word, but is seen to go down.
    for (const auto& [entity, corpse] : world.corpses) {
        Actor& actor = actors_[entity];
        if (corpse.hasLeftNothing && !actor.hasBurst && !actor.lift.hasFallen()) {
            fall(entity, corpse.push);
        }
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
    if (!kind.pawn) {
        return kind.item ? ofItem(simulation, entity, at, now)
                         : ofFixture(simulation, entity, at, now);
    }

    const Corpse* corpse = simulation.world().corpses.find(entity);
    if (corpse != nullptr && corpse->hasLeftNothing && !actors_[entity].lift.isFalling(now)) {
        return std::nullopt;
    }

    std::optional<Appearance> look = kind.prop && !kind.pawn->mount
                                         ? ofProp(simulation, entity, at, now)
                                         : ofPawn(simulation, entity, at, now);
    if (look && look->figure.body != nullptr) {
        carry(simulation, entity, *look, at, now);
    }
    return look;
}

Playing Animator::playing(const Figure& figure, const Deed& deed, double now) {
    const bool isStoodIn = !deed.understudy.empty() && figure.action(deed.clip) == nullptr;
    const Clip* clip = cast_.actionOf(figure, isStoodIn ? deed.understudy : deed.clip);
    if (clip == nullptr) {
        return {};
    }

    const float phase = phaseOf(deed, *clip, now);
    return phase < 1 || deed.clip == "die" ? Playing{.clip = clip, .phase = phase} : Playing{};
}

}  // namespace cinderpath
