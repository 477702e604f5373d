#include "ui/signs/free_box.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace cinderpath {

Box freeBoxNear(Vec2 wanted, Vec2 size, std::span<const Box> taken, double step) {
    constexpr int stepsAside = 7;
    constexpr int stepsUp = 9;

    Box best;
    std::pair least{std::numeric_limits<std::ptrdiff_t>::max(), 0.0};
    for (int up = 0; up <= stepsUp; ++up) {
        for (int aside = -stepsAside; aside <= stepsAside; ++aside) {
            const Vec2 shift{aside * step, -up * step};
            const Box box = Box::around(wanted + shift, size / 2);
            const auto overlaps = std::ranges::count_if(
                taken, [&box](const Box& other) { return other.overlaps(box); });

            // One that is moved sideways could be taken for a neighbour's.
            if (const std::pair cost{overlaps, length(Vec2{shift.x * 1.3, shift.y})};
                cost < least) {
                best = box;
                least = cost;
            }
        }
    }
    return best;
}

}  // namespace cinderpath
