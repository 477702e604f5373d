/// How a skill is played. It follows from the skill's fire mode, so a new one needs nothing more.
#pragma once

#include <string_view>

#include "content/weapon.h"

namespace cinderpath {

/// Blades go round its attacker, who turns with them, for as long as it pulses.
bool isWhirl(const FireMode& mode);

std::string_view clipOfSkill(const FireMode& skill);

/// For a figure with no such clip: that of the fire mode of `held` which is most like the skill.
/// `held` may be null.
std::string_view attackLikeSkill(const FireMode& skill, const Weapon* held);

/// The model of the weapon of light that a clip puts in the hand, or empty if what is held will do.
/// `style` is that of the held weapon's model.
std::string_view conjuredFor(std::string_view clip, const Weapon* held, std::string_view style);

}  // namespace cinderpath
