// The part of `PlayerInput` that uses skills and the belt.
#include <algorithm>
#include <utility>

#include "ui/hero_orders.h"
#include "ui/picking.h"
#include "ui/player_input.h"

namespace cinderpath {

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
    const State& state = scene.simulation.state();
    if (!state.world.isPresent(scene.hero())) {
        skills_.releaseAll();
        return false;
    }

    const auto isOrder = [](const Command& each) {
        return std::holds_alternative<GiveOrder>(each) || std::holds_alternative<Stop>(each);
    };
    if (const std::optional<std::size_t> slot = skills_.takeSlot(scene)) {
        commands_.emplace_back(orderOfSkill(*slot, scene));
        wasUsingSkill_ = true;
        return true;
    }
    if (isUsingSkill(scene) || skills_.isWaiting(scene)) {
        return true;
    }

    if (std::exchange(wasUsingSkill_, false) && std::ranges::none_of(commands_, isOrder)) {
        resumeAfterLeap(scene);
    }
    return false;
}

GiveOrder PlayerInput::orderOfSkill(std::size_t slot, const Scene& scene) const {
    const auto mode = static_cast<std::uint8_t>(firstSkillMode + slot);
    if (usesPad_ || !isOverWorld(scene)) {
        return pad_.shot(mode, steering_.direction(), scene);
    }

    const Entity thing = thingAt(*pointer_, scene);
    if (isAttackable(thing, scene)) {
        return shotAt(scene.world().positionOf(thing), mode, scene);
    }
    return shotAt(aimThrough(*pointer_, fireModeOfSkill(*skillIn(slot, scene), scene), scene), mode,
                  scene);
}

}  // namespace cinderpath
