/// The part of `PlayerInput` that uses skills and the belt.
#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "ui/input/hero_orders.h"
#include "ui/input/picking.h"
#include "ui/input/player_input.h"

namespace cinderpath {
namespace {

bool isOrderOrStop(const Command& command) {
    return std::holds_alternative<GiveOrder>(command) || std::holds_alternative<Stop>(command);
}

/// The attack with a weapon that the hero is making, or has just been told to.
std::optional<GiveOrder> attackUnderWay(std::span<const Command> waiting, const Scene& scene) {
    const auto commands = std::views::reverse(waiting);
    if (const auto last = std::ranges::find_if(commands, isOrderOrStop); last != commands.end()) {
        const auto* order = std::get_if<GiveOrder>(&*last);
        return order != nullptr && order->order == OrderKind::Attack ? std::optional(*order)
                                                                     : std::nullopt;
    }

    const Order* order = scene.simulation.state().orders.find(scene.hero());
    if (order == nullptr || order->kind != OrderKind::Attack || isUsingSkill(scene)) {
        return std::nullopt;
    }
    return GiveOrder{
        .actor = scene.hero(), .order = order->kind, .target = order->target, .mode = order->mode};
}

}  // namespace

/// The keys count along the bar: the skills, if the hero has a career, and then the bag.
void PlayerInput::pressSlot(std::size_t slot, const Scene& scene) {
    if (const std::size_t skills = scene.hud.skills.size(); slot < skills) {
        skills_.press(slot);
    } else {
        commands_.emplace_back(UseBag{scene.hero(), BagAction::Use, slot - skills});
    }
}

/// False if the control is not a click on a skill's slot.
bool PlayerInput::clickSkill(Control control, const Scene& scene) {
    const auto slot = pointer_ ? scene.hud.skillAt(*pointer_) : std::nullopt;
    if (!slot || control != Control::Primary) {
        return false;
    }

    skills_.press(*slot);
    skills_.release(*slot);
    return true;
}

/// True while a skill has the hero's hands, so that whatever else is held must wait.
bool PlayerInput::advanceSkills(const Scene& scene) {
    if (!scene.world().isPresent(scene.hero())) {
        skills_.releaseAll();
        return false;
    }
    if (isSteering() || std::ranges::any_of(commands_, isOrderOrStop)) {
        interrupted_.reset();
    }

    if (const std::optional<std::size_t> slot = skills_.takeSlot(scene)) {
        const GiveOrder order = orderOfSkill(*slot, scene);
        if (!objectionTo(order, scene.simulation.catalog(), scene.world())) {
            interrupted_ = interrupted_ ? interrupted_ : attackUnderWay(commands_, scene);
            wasUsingSkill_ = true;
        }
        commands_.emplace_back(order);
        return true;
    }
    if (isUsingSkill(scene) || skills_.isWaiting(scene)) {
        return true;
    }

    if (std::exchange(wasUsingSkill_, false)) {
        lastWalkGoal_.reset();
        const std::optional<GiveOrder> attack = std::exchange(interrupted_, std::nullopt);
        if (attack && isAttackable(attack->target, scene)) {
            commands_.emplace_back(*attack);
            return true;
        }
    }
    return false;
}

/// With no pointer on the world it is aimed as a pad's would be, by where the hero faces.
GiveOrder PlayerInput::orderOfSkill(std::size_t slot, const Scene& scene) const {
    const auto mode = static_cast<std::uint8_t>(firstSkillMode + slot);
    if (usesPad_ || !isOverWorld(scene)) {
        return pad_.shot(mode, steering_.direction(), scene);
    }

    const FireMode& fire = fireModeOfSkill(*skillIn(slot, scene), scene);
    const Entity thing = thingAt(*pointer_, scene);
    if (!isAttackable(thing, scene)) {
        return shotAt(aimThrough(*pointer_, fire, scene), mode, scene);
    }

    // One that strikes all round the hero is wanted now, wherever the pointer happens to be.
    const bool isAllRound = fire.delivery == Delivery::Melee && fire.blastRadius > 0;
    if (isAllRound || isSteering() || isDown(Control::Stand) || isOnTurret(scene)) {
        return shotAt(scene.world().positionOf(thing), mode, scene);
    }
    return {.actor = scene.hero(), .order = OrderKind::Attack, .target = thing, .mode = mode};
}

}  // namespace cinderpath
