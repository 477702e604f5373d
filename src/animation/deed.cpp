#include "animation/deed.h"

#include <algorithm>

#include "art/blend.h"

namespace cinderpath {
namespace {

/// A blow rests on its mark for this many seconds, so that a frame shows it even at 30 a second.
constexpr double strikeHold = 0.04;

constexpr double leastRecovery = 0.12;

float shareOf(double elapsed, double whole) {
    return whole > 0 ? saturate(static_cast<float>(elapsed / whole)) : 1;
}

}  // namespace

float phaseOf(const Deed& deed, const Clip& clip, double now) {
    if (!deed.strikes) {
        return shareOf(now - deed.begins, clip.seconds);
    }
    if (now < *deed.strikes) {
        return clip.strike * shareOf(now - deed.begins, *deed.strikes - deed.begins);
    }

    const double leaves = *deed.strikes + strikeHold;
    const double recovery = std::min<double>(clip.seconds * (1 - clip.strike),
                                             std::max(leastRecovery, deed.repeats - leaves));
    const float recovered = shareOf(now - leaves, recovery);
    return recovered == 1 ? 1 : blend(clip.strike, 1.0F, recovered);
}

}  // namespace cinderpath
