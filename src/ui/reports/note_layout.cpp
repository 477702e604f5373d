#include "ui/reports/note_layout.h"

#include <algorithm>

namespace cinderpath {

std::optional<Box> NoteLayout::place(Vec2 point, Vec2 size) {
    constexpr int mostNotes = 100;
    constexpr int rings = 12;
    constexpr int directions = 16;
    constexpr double ringGap = 22;
    constexpr double margin = 3;

    const Box centres{picture_.min + size / 2, picture_.max - size / 2};
    if (++asked_ > mostNotes || centres.min.x > centres.max.x || centres.min.y > centres.max.y) {
        return std::nullopt;
    }

    for (int ring = 1; ring <= rings; ++ring) {
        for (int direction = 0; direction < directions; ++direction) {
            const Vec2 way = rotated({0, -1}, wholeTurn * direction / directions);
            const Vec2 centre =
                point + way * (ring * ringGap) + Vec2{way.x * size.x, way.y * size.y} / 2;
            const Box box = Box::around(centres.nearestPointTo(centre), size / 2);

            const auto isInTheWay = [room = box.grown(margin)](const Box& other) {
                return other.overlaps(room);
            };
            if (std::ranges::none_of(taken_, isInTheWay)) {
                return taken_.emplace_back(box);
            }
        }
    }
    return std::nullopt;
}

}  // namespace cinderpath
