/// Takes the hero from a map's start through every map that it can get to, since keys and ways in
/// may be found on those.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "check/reach/expedition.h"
#include "io/tiled/review_map.h"

namespace cinderpath {

/// The level of a map's file, or null if it cannot be read.
using LevelReader = std::function<std::shared_ptr<const Level>(const std::string& file)>;

struct JourneyOutcome {
    /// Of the map that it began on.
    std::unique_ptr<Expedition> home;

    /// There were too many leaps to try on it, so its pits count as crossed.
    bool ignoredPits = false;
};

/// `review` and `catalog` must outlive the result. Throws `std::length_error` if the map is too
/// much to mesh.
JourneyOutcome journeyFrom(const MapReview& review, const std::string& file, const Catalog& catalog,
                           const LevelReader& read, ExpeditionTerms terms);

bool marksItsStart(const MapReview& review);

}  // namespace cinderpath
