#include "ui/input/skill_keys.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace cinderpath {
namespace {

/// Whether it will have cooled within that many ticks, and can be paid for.
bool isUsableWithin(Ticks ticks, std::size_t slot, const Scene& scene) {
    const ReadySkill* skill = skillIn(slot, scene);
    return skill != nullptr && skill->readyAt <= scene.world().now + ticks &&
           scene.world().canPay(scene.hero(), fireModeOfSkill(*skill, scene).mana);
}

}  // namespace

void SkillKeys::press(std::size_t slot) {
    release(slot);
    held_.push_back(slot);
    pressed_ = slot;
}

void SkillKeys::release(std::size_t slot) {
    std::erase(held_, slot);
}

void SkillKeys::releaseAll() {
    held_.clear();
    pressed_.reset();
}

std::optional<std::size_t> SkillKeys::takeSlot(const Scene& scene) {
    if (pressed_ && skillIn(*pressed_, scene) == nullptr) {
        pressed_.reset();
    }

    // A skill that is still being walked up to may be given up for another.
    const Order* order = scene.simulation.state().orders.find(scene.hero());
    const bool isBusy = isUsingSkill(scene);
    if (pressed_) {
        const bool isSoon =
            !isUsableWithin(1, *pressed_, scene) && isUsableWithin(keptTicks, *pressed_, scene);
        const bool isMidBlow = isBusy && (order->kind == OrderKind::Fire || order->isEngaged);
        return isSoon || isMidBlow ? std::nullopt : std::exchange(pressed_, std::nullopt);
    }

    for (const std::size_t slot : std::views::reverse(held_)) {
        if (!isBusy && isUsableWithin(1, slot, scene)) {
            return slot;
        }
    }
    return std::nullopt;
}

bool SkillKeys::isWaiting(const Scene& scene) const {
    return pressed_ && isUsableWithin(keptTicks, *pressed_, scene);
}

const ReadySkill* skillIn(std::size_t slot, const Scene& scene) {
    const SkillBar* bar = scene.world().skillBars.find(scene.hero());
    return bar != nullptr && slot < bar->size() && bar->at(slot) ? &*bar->at(slot) : nullptr;
}

const FireMode& fireModeOfSkill(const ReadySkill& skill, const Scene& scene) {
    return scene.simulation.catalog()[skill.weapon].modes.front();
}

bool isUsingSkill(const Scene& scene) {
    const Order* order = scene.simulation.state().orders.find(scene.hero());
    return order != nullptr && order->mode >= firstSkillMode;
}

}  // namespace cinderpath
