#include "ui/hud/hero_gauges.h"

#include <algorithm>

#include "core/translation.h"
#include "movement/leaps/leaping.h"
#include "ui/input/footwork.h"

namespace cinderpath {
namespace {

bool isInCrawlway(const Scene& scene) {
    return scene.simulation.state().space.groundAt(scene.world().positionOf(scene.hero())) ==
           GroundClass::Crawlway;
}

MoveSlot dodgeSlotOf(const Pawn& hero, const Scene& scene) {
    const World& world = scene.world();
    if (world.rides.contains(scene.hero())) {
        return {Action::Dodge, "get_off", translated("Get off"),
                translated("Puts you down beside the vehicle.")};
    }

    MoveSlot slot{
        Action::Dodge, "dodge", translated("Dodge"),
        translated("A short leap, which clears pits. Press again in the air to kick off a wall.")};
    const std::optional<DodgePart>& dodge = scene.kindOf(scene.hero()).pawn->dodge;
    slot.isUsable = dodge && !isInWater(hero.posture) && !isInCrawlway(scene);
    slot.isOn = canKick(scene);
    if (dodge && dodge->cooldown > 0 && !world.leaps.contains(scene.hero())) {
        const double left = static_cast<double>(hero.dodgesAt - world.now) - scene.tickShare;
        slot.wait = std::clamp(left / static_cast<double>(dodge->cooldown), 0.0, 1.0);
    }
    return slot;
}

}  // namespace

std::optional<KickGauge> kickGaugeOf(const Scene& scene) {
    const Leap* leap = scene.world().leaps.find(scene.hero());
    if (leap == nullptr) {
        return std::nullopt;
    }
    return KickGauge{leap->kicksLeft,
                     kicksInALeap(scene.hero(), scene.simulation.catalog(), scene.world()),
                     canKick(scene)};
}

std::optional<double> breathShareOf(const Scene& scene) {
    const Pawn* hero = scene.world().pawns.find(scene.hero());
    const Breath* breath = scene.world().breaths.find(scene.hero());
    if (hero == nullptr || scene.kindOf(scene.hero()).pawn->breath <= 0) {
        return std::nullopt;
    }

    const double share = breath != nullptr ? breath->current / breath->full : 1;
    return isInWater(hero->posture) || share < 1 ? std::optional(share) : std::nullopt;
}

double shieldShareOf(Entity pawn, const World& world) {
    const Shield* shield = world.shields.find(pawn);
    return shield != nullptr && shield->isRaised && world.isPresent(pawn)
               ? shield->current / shield->full
               : 0;
}

std::array<MoveSlot, 3> moveSlotsOf(const Scene& scene) {
    const Pawn* living = scene.world().pawns.find(scene.hero());
    const Pawn hero = living != nullptr ? *living : Pawn{};
    const bool isOnFoot = living != nullptr && hero.posture != Posture::Riding;

    std::array<MoveSlot, 3> slots{
        dodgeSlotOf(hero, scene),
        isInWater(hero.posture)
            ? MoveSlot{Action::Crouch, "breath", translated("Dive"),
                       translated("Nothing sees you under water, while your breath lasts.")}
            : MoveSlot{Action::Crouch, "crouch", translated("Crouch"),
                       translated("Slowest and quietest. It hides you behind low cover, and "
                                  "shows what monsters can see.")},
        MoveSlot{Action::SlowWalk, "walk", translated("Walk slowly"),
                 translated("Your steps carry less far.")}};

    slots[0].isUsable = slots[0].isUsable && living != nullptr;
    slots[1].isOn = isOnFoot && hero.stance == Stance::Crouch;
    slots[2].isOn = isOnFoot && hero.stance == Stance::Walk;
    slots[1].isUsable = isOnFoot;
    slots[2].isUsable = isOnFoot;
    return slots;
}

std::string gaitOf(const Scene& scene) {
    const Pawn* hero = scene.world().pawns.find(scene.hero());
    switch (hero != nullptr ? hero->posture : Posture::Falling) {
        case Posture::Standing:
            return hero->stance == Stance::Walk ? translated("Walking") : "";
        case Posture::Crouching:
            return translated(isInCrawlway(scene) ? "Crawling" : "Crouching");
        case Posture::Swimming:
            return translated("Swimming");
        case Posture::Diving:
            return translated("Diving");
        default:
            return "";
    }
}

}  // namespace cinderpath
