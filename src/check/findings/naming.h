/// How a finding speaks of the things and places in a map.
#pragma once

#include <string>

#include "io/tiled/review_map.h"

namespace cinderpath {

struct MapNaming {
    const MapReview& review;
    const Catalog& catalog;

    /// "iron key"
    std::string kind(KindId id) const;

    /// "the door 'cellar' (object 4)"
    std::string thing(std::size_t number) const;
    std::string trigger(std::size_t number) const;

    /// "320,96" and "16 pixels".
    std::string place(Vec2 point) const;
    std::string width(double tiles) const;
};

}  // namespace cinderpath
