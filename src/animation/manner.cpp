#include "animation/manner.h"

#include <algorithm>
#include <array>

#include "art/blend.h"
#include "sim/simulation.h"

namespace cinderpath {
namespace {

/// A clip, and what stands in for it.
constexpr auto understudies = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"dive", "swim"},
    {"dodge", "air"},
    {"fall", "air"},
    {"sleep", "rest"},
    {"second_attack", "attack"},
    {"kick", "take_off"},
    {"drink", "use"},
});

/// The cosine within which a leap is forwards.
constexpr double forwardsLimit = 0.5;

Manner holding(std::string_view clip) {
    return {.still = clip, .turn = clip, .isCarried = true};
}

Manner inTheAir(const Pawn& pawn, const Leap* leap, double now) {
    if (leap == nullptr) {
        return holding("air");
    }

    Manner manner = holding(dot(leap->direction, pawn.facing) > forwardsLimit ? "dodge" : "air");
    const double whole = toSeconds(std::max<Ticks>(1, leap->landsAt - leap->beganAt));
    manner.phase =
        std::min(0.99F, saturate(static_cast<float>((now - toSeconds(leap->beganAt)) / whole)));
    return manner;
}

Manner onItsFeet(const Simulation& simulation, Entity pawn) {
    const World& world = simulation.world();
    const Alertness* alertness = world.alertness.find(pawn);
    const Wariness wariness = alertness != nullptr ? alertness->wariness : Wariness::Calm;
    if (world.suffers(pawn, Status::Stunned)) {
        return {.still = "stunned"};
    }
    if (wariness == Wariness::Asleep) {
        return {.still = "sleep", .turn = "sleep"};
    }

    Manner manner{.still = wariness == Wariness::Suspicious ? "search" : "ready"};
    if (simulation.catalog()[world.kindOf(pawn)].pawn->ways.climbs &&
        simulation.state().space.isOnLowCover(world.positionOf(pawn))) {
        manner.gait = "climb";
    }
    return manner;
}

}  // namespace

Manner mannerOf(const Simulation& simulation, Entity pawn, double now) {
    const Pawn& body = simulation.world().pawns.at(pawn);
    if (body.isDormant) {
        Manner manner = holding("dormant");
        manner.phase = 0;
        return manner;
    }

    switch (body.posture) {
        case Posture::Crouching:
            return {.still = "crouch", .gait = "sneak", .turn = "crouch"};
        case Posture::Swimming:
            return {.still = "tread", .gait = "swim", .turn = "tread", .hasEmptyHands = true};
        case Posture::Diving:
            return {.still = "dive", .gait = "dive", .turn = "dive", .hasEmptyHands = true};
        case Posture::Airborne:
            return inTheAir(body, simulation.world().leaps.find(pawn), now);
        case Posture::Falling:
            return holding("fall");
        case Posture::Riding:
            return {.still = "ride", .turn = "ride", .isCarried = true, .hasEmptyHands = true};
        case Posture::Standing:
            break;
    }
    return onItsFeet(simulation, pawn);
}

std::string_view nearestClip(const Figure& figure, std::string_view wanted) {
    while (!wanted.empty() && figure.action(wanted) == nullptr) {
        const auto* const entry = std::ranges::find_if(
            understudies, [wanted](const auto& pair) { return pair.first == wanted; });
        wanted = entry != understudies.end() ? entry->second : "";
    }
    return wanted;
}

}  // namespace cinderpath
