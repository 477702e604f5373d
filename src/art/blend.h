/// Going smoothly from one value to another.
#pragma once

#include <algorithm>

namespace cinderpath {

constexpr float saturate(float value) {
    return std::min(std::max(value, 0.0F), 1.0F);
}

/// `share` of the way from one to the other, and beyond if it is not between 0 and 1.
template <typename Value>
constexpr Value blend(Value from, Value to, float share) {
    return from + (to - from) * share;
}

/// 0 up to `from`, 1 from `to` on, and an S between. `from` may be the larger.
constexpr float smoothStep(float from, float to, float value) {
    const float share = saturate((value - from) / (to - from));
    return share * share * (3 - 2 * share);
}

}  // namespace cinderpath
