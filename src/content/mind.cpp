#include "content/mind.h"

#include <algorithm>
#include <cmath>

namespace cinderpath {

Prowess SkillRules::prowessOf(const Mind& mind, double moreSkill) const {
    const double share =
        std::clamp((difficulty + mind.skill + moreSkill) / greatestSkill, 0.0, 1.0);
    return {.reaction = std::lerp(worst.reaction, best.reaction, share),
            .aimError = std::lerp(worst.aimError, best.aimError, share),
            .lead = std::lerp(worst.lead, best.lead, share)};
}

}  // namespace cinderpath
