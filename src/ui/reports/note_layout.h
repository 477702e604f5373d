/// Finds room on a picture for notes about points of it.
#pragma once

#include <optional>
#include <vector>

#include "core/geometry.h"

namespace cinderpath {

/// All in pixels.
class NoteLayout {
public:
    explicit NoteLayout(const Box& picture) : picture_(picture) {}

    void keepClear(const Box& box) { taken_.push_back(box); }

    /// A box of that size near `point` and within the picture, which no later one overlaps.
    /// Nothing if there is no room near it, or the picture has all the notes that can be read.
    std::optional<Box> place(Vec2 point, Vec2 size);

private:
    Box picture_;
    std::vector<Box> taken_;
    int asked_ = 0;
};

}  // namespace cinderpath
