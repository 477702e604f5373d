#include "autoplay/fight/dodging.h"

#include <algorithm>
#include <array>

#include "combat/might_in_combat.h"

namespace cinderpath {
namespace {

/// Less than this share of the health that it has is not worth breaking off an attack for.
constexpr double harmWorthDodging = 0.08;

/// How long before it lands it moves away from a swing or a shot, and from a blast, in seconds.
constexpr double lastMoment = 0.33;
constexpr double blastNotice = 1.3;

/// How long it keeps to a step aside before it thinks again.
constexpr Ticks sidestepTime = 6;

/// A way to move: straight on at one speed, until there is no more room.
struct Getaway {
    Vec2 direction;
    double speed = 0;
    double room = 0;
    bool isLeap = false;

    Vec2 offsetAfter(double seconds) const { return direction * std::min(room, speed * seconds); }
};

bool isDue(const Peril& peril) {
    return peril.seconds <= (peril.isOnTheGround() ? blastNotice : lastMoment);
}

/// Nothing hits a hero in the air. A getaway that ends nearer the rim is worth something too.
double harmOn(const Getaway& way, std::span<const Peril> perils, Vec2 start) {
    double harm = 0;
    for (const Peril& peril : perils) {
        const Vec2 there = start + way.offsetAfter(peril.seconds);
        if (!isDue(peril) || (way.isLeap && peril.seconds <= lastMoment) || !peril.covers(there)) {
            continue;
        }
        const bool fades = peril.isOnTheGround();
        harm += peril.damage * (fades ? 1.2 - distance(there, peril.from) / peril.radius : 1);
    }
    return harm;
}

double runningSpeed(const Outlook& view) {
    const double wading =
        view.pawn().posture == Posture::Swimming ? view.catalog.rules.moving.swimPace : 1;
    return view.kindOf(view.hero).pawn->speed * view.pawn().pace * wading *
           speedFactorOf(statsOfPawn(view.hero, view.world));
}

std::vector<Getaway> getawaysIn(const Outlook& view, std::span<const Peril> perils) {
    constexpr double farthest = 5;
    const std::optional<DodgePart>& dodge = view.kindOf(view.hero).pawn->dodge;
    const bool isTime = std::ranges::any_of(perils, [&view](const Peril& peril) {
        return peril.seconds <= lastMoment && peril.covers(view.at);
    });
    const bool canLeap = isTime && dodge && view.pawn().posture == Posture::Standing &&
                         view.pawn().dodgesAt <= view.now + 1;

    std::vector<Getaway> ways;
    for (const Vec2 direction : compassWays()) {
        const double room = view.roomToward(direction, farthest);
        ways.push_back({direction, runningSpeed(view), room});
        if (canLeap && !view.state.space.meetsBrink(
                           view.at, view.at + direction * (dodge->distance + 0.5), 0.25)) {
            ways.push_back({direction, dodge->distance / toSeconds(dodge->airTime), room, true});
        }
    }
    return ways;
}

/// In health. Of ways that are as safe, it likes a step better than a leap, and both clear of foes.
double costOf(const Getaway& way, std::span<const Peril> perils, std::span<const SeenFoe> foes,
              const Outlook& view) {
    const Vec2 end = view.at + way.offsetAfter(lastMoment);
    double cost = harmOn(way, perils, view.at) + (way.isLeap ? 1 : 0) - 0.1 * way.room;
    cost += view.state.space.groundAt(end) == GroundClass::Floor ? 0 : 1;
    for (const SeenFoe& foe : foes) {
        cost += 0.5 * std::max(0.0, 1.5 - distance(end, foe.at));
    }
    return cost;
}

/// Whether it would be in a blast if it kept on as it is going.
bool isWalkingIntoHarm(const Outlook& view, std::span<const Peril> perils, double bearable) {
    const Vec2 ahead = view.at + view.pawn().velocity * 0.25;
    return std::ranges::any_of(perils, [&](const Peril& peril) {
        return peril.isOnTheGround() && isDue(peril) && peril.damage >= bearable &&
               peril.covers(ahead) && !peril.covers(view.at);
    });
}

}  // namespace

Leeway Dodger::act(const Outlook& view, std::span<const Peril> perils,
                   std::span<const SeenFoe> foes, BotHands& hands) {
    if (view.now < evadesUntil_ || view.pawn().isOffItsFeet()) {
        return Leeway::Evading;
    }

    const double bearable = harmWorthDodging * view.health().current;
    const double standing = harmOn({}, perils, view.at);
    if (standing >= bearable && view.pawn().canWalk()) {
        const std::vector<Getaway> ways = getawaysIn(view, perils);
        const Getaway best = std::ranges::min(
            ways, {}, [&](const Getaway& way) { return costOf(way, perils, foes, view); });
        if (harmOn(best, perils, view.at) < 0.9 * standing) {
            if (best.isLeap) {
                hands.dodge(view.at + best.direction);
            } else {
                hands.steer(best.direction);
            }
            evadesUntil_ = view.now + sidestepTime;
            return Leeway::Evading;
        }
    }

    if (isWalkingIntoHarm(view, perils, bearable)) {
        holdsUntil_ = view.now + 3 * sidestepTime;
        hands.stop();
    }
    return view.now < holdsUntil_ ? Leeway::Holding : Leeway::Free;
}

std::span<const Vec2> compassWays() {
    static const auto ways = [] {
        std::array<Vec2, 16> all;
        for (std::size_t index = 0; index < all.size(); ++index) {
            all.at(index) = rotated({1, 0}, wholeTurn * static_cast<double>(index) / 16);
        }
        return all;
    }();
    return ways;
}

}  // namespace cinderpath
