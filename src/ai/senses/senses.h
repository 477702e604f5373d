/// What the senses keep from tick to tick.
#pragma once

#include <memory>

#include "core/table.h"

namespace cinderpath {

class SenseLayout;

struct Senses {
    /// It follows from the level.
    std::shared_ptr<const SenseLayout> layout;

    /// How far each pawn has walked since its last step.
    Table<double> strides;
};

}  // namespace cinderpath
