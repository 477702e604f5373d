/// No position, velocity, path, health, mana or damage is NaN or infinite.
#pragma once

#include "playthrough/invariants/evidence.h"

namespace cinderpath {

Complaint checkNumbers(const Evidence& evidence);

inline bool isFinite(Vec2 vector) {
    return std::isfinite(vector.x) && std::isfinite(vector.y);
}

}  // namespace cinderpath
