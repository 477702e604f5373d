#include "ui/input/pad_input.h"

#include <algorithm>
#include <numbers>
#include <utility>

#include "ui/input/aiming.h"
#include "ui/input/gamepad.h"
#include "ui/input/hero_orders.h"
#include "ui/input/pad_targets.h"
#include "ui/input/steering.h"

namespace cinderpath {
namespace {

/// How far the aim bends to an enemy, in radians. The right stick is taken more at its word.
constexpr double bendOfStick = std::numbers::pi / 8;
constexpr double bendOfFacing = std::numbers::pi / 3;

constexpr Ticks slotShownTicks = 3 * ticksPerSecond;

}  // namespace

void PadInput::handle(const PadControlChanged& change) {
    if (!change.isDown) {
        down_.erase(change.control);
    } else {
        down_.insert(change.control);
        presses_.push_back(change.control);
    }
}

void PadInput::release() {
    down_.clear();
    presses_.clear();
    aim_ = {};
}

void PadInput::addPressesTo(std::vector<Command>& commands, Vec2 steering, const Scene& scene) {
    const std::vector<PadControl> presses = std::exchange(presses_, {});
    slotShownFor_ = std::max<Ticks>(0, slotShownFor_ - 1);
    if (!scene.world().isPresent(scene.hero())) {
        return;
    }

    for (const PadControl press : presses) {
        if (const std::optional<Command> command = commandOf(press, steering, scene)) {
            commands.push_back(*command);
        }
    }
}

void PadInput::addTo(std::vector<Command>& commands, Vec2 steering, const Scene& scene) {
    const bool wasPressed = !presses_.empty();
    addPressesTo(commands, steering, scene);
    if (!scene.world().isPresent(scene.hero())) {
        return;
    }

    // A held trigger lets the hero finish picking something up.
    const Order* order = scene.simulation.state().orders.find(scene.hero());
    const bool isBusy = wasPressed || (order != nullptr && order->target);
    if (const std::optional<std::uint8_t> mode = heldMode(); mode && !isBusy) {
        if (const GiveOrder next = shot(*mode, steering, scene); isReadyFor(next, scene)) {
            commands.emplace_back(next);
        }
    }
}

std::optional<Command> PadInput::commandOf(PadControl press, Vec2 steering, const Scene& scene) {
    if (press == PadControl::Attack || press == PadControl::SecondAttack) {
        return shot(press == PadControl::Attack ? 0 : 1, steering, scene);
    }
    if (press == PadControl::Use) {
        const Entity thing = nearestUsable(scene);
        return thing ? std::optional<Command>(plainOrderOn(thing, scene)) : std::nullopt;
    }
    if (press == PadControl::Drink) {
        const std::optional<std::size_t> slot = slotOfDrink(scene);
        return slot ? std::optional<Command>(UseBag{scene.hero(), BagAction::Use, *slot})
                    : std::nullopt;
    }
    return workBag(press, scene);
}

std::optional<Command> PadInput::workBag(PadControl press, const Scene& scene) {
    const std::size_t slots = scene.hud.slots.size();
    if (slots == 0) {
        return std::nullopt;
    }

    // The first press only shows the slot, so that nothing is used or dropped unseen.
    if (std::exchange(slotShownFor_, slotShownTicks) == 0) {
        return std::nullopt;
    }
    if (press == PadControl::PreviousSlot || press == PadControl::NextSlot) {
        slot_ = (slot_ + (press == PadControl::NextSlot ? 1 : slots - 1)) % slots;
        return std::nullopt;
    }
    return UseBag{scene.hero(), press == PadControl::UseSlot ? BagAction::Use : BagAction::Drop,
                  slot_};
}

Entity PadInput::highlighted(Vec2 steering, const Scene& scene) const {
    if (!scene.world().isPresent(scene.hero())) {
        return {};
    }

    const bool isAiming = heldMode() || beyondDeadZone(aim_) != Vec2{};
    const Entity enemy = isAiming ? aimedEnemy(heldMode().value_or(0), steering, scene) : Entity{};
    return enemy ? enemy : nearestUsable(scene);
}

std::optional<std::size_t> PadInput::shownSlot() const {
    return slotShownFor_ > 0 ? std::optional(slot_) : std::nullopt;
}

std::optional<std::uint8_t> PadInput::heldMode() const {
    if (down_.contains(PadControl::SecondAttack)) {
        return 1;
    }
    return down_.contains(PadControl::Attack) ? std::optional<std::uint8_t>(0) : std::nullopt;
}

Vec2 PadInput::bearing(Vec2 steering, const Scene& scene) const {
    const Vec2 facing = scene.world().pawns.at(scene.hero()).facing;
    return directionOf(beyondDeadZone(aim_), directionOf(steering, facing));
}

Entity PadInput::aimedEnemy(std::uint8_t mode, Vec2 steering, const Scene& scene) const {
    const double bend = beyondDeadZone(aim_) == Vec2{} ? bendOfFacing : bendOfStick;
    return enemyToward(bearing(steering, scene), bend, mode, scene);
}

GiveOrder PadInput::shot(std::uint8_t mode, Vec2 steering, const Scene& scene) const {
    if (const FireMode* fire = modeInHand(mode, scene)) {
        if (const Projectile* other =
                shotToward(bearing(steering, scene), bendOfStick, *fire, scene)) {
            return shotAt(meetingWith(*other, *fire, scene), mode, scene);
        }
    }

    const Entity enemy = aimedEnemy(mode, steering, scene);
    return shotAt(
        enemy ? scene.world().positionOf(enemy) : farPointAlong(bearing(steering, scene), scene),
        mode, scene);
}

}  // namespace cinderpath
