#include "animation/skill_poses.h"

namespace cinderpath {
namespace {

bool isByHand(const FireMode& mode) {
    return mode.delivery == Delivery::Melee;
}

std::string_view clipOfBlow(const FireMode& skill) {
    if (skill.flourish.lunge > 0) {
        return "lunge";
    }
    if (skill.blastRadius == 0) {
        return "sweep";
    }
    if (skill.rings.arePulses) {
        return isWhirl(skill) ? "whirl" : "invoke";
    }
    return skill.damageType == DamageType::Physical ? "shout" : "stamp";
}

std::string_view clipOfShot(const FireMode& skill) {
    const bool isArrow = skill.damageType == DamageType::Physical && !skill.model.empty();
    if (skill.isLob()) {
        return isArrow ? "loose_high" : "toss";
    }
    if (isArrow) {
        return skill.scatter.pellets > 1 ? "loose_wide" : "loose";
    }
    return skill.delivery == Delivery::Hitscan ? "cast" : "flick";
}

}  // namespace

bool isWhirl(const FireMode& mode) {
    return mode.rings.arePulses && mode.rings.followAttacker &&
           mode.damageType == DamageType::Physical;
}

std::string_view clipOfSkill(const FireMode& skill) {
    return isByHand(skill) ? clipOfBlow(skill) : clipOfShot(skill);
}

std::string_view attackLikeSkill(const FireMode& skill, const Weapon* held) {
    const bool isSecond = held != nullptr && isByHand(held->modes.front()) != isByHand(skill) &&
                          isByHand(held->modes.back()) == isByHand(skill);
    return isSecond ? "second_attack" : "attack";
}

std::string_view conjuredFor(std::string_view clip, const Weapon* held, std::string_view style) {
    if (clip.starts_with("loose")) {
        return style == "bow" ? "" : "spirit_bow";
    }

    const bool wantsBlade = clip == "sweep" || clip == "lunge" || clip == "whirl";
    const bool hasBlade = held != nullptr && !held->model.empty() && isByHand(held->modes.front());
    return wantsBlade && !hasBlade ? "spirit_blade" : "";
}

}  // namespace cinderpath
