/// What a tester sees over the world: paths, names, and the facts of what is pointed at.
#pragma once

#include <optional>

#include "ui/reports/watch_board.h"
#include "ui/scene.h"
#include "view/easel/easel.h"

namespace cinderpath {

/// The scene need have no hero. `pointer` is in pixels, and only counts within `room`.
void drawWatchMarks(Easel& easel, const Scene& scene, const WatchMarks& marks, const Box& room,
                    std::optional<Vec2> pointer);

}  // namespace cinderpath
