/// What a career is begun with.
#pragma once

#include <cstddef>

namespace cinderpath {

struct CareerStart {
    /// An index into the campaign's.
    std::size_t difficulty = 0;

    /// With all of its points still to spend.
    int level = 1;

    /// A new game's hero has yet to find a weapon. Any other has its kind's.
    bool isNewGame = false;

    friend bool operator==(const CareerStart&, const CareerStart&) = default;
};

}  // namespace cinderpath
