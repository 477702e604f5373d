/// The findings that follow from a level's shape, whatever it was read from.
#pragma once

#include <string>

#include "check/reach/journey.h"

namespace cinderpath {

/// Adds them to the review's own, and sorts all: errors first, causes before what may follow
/// from them, and then as they come in the files. `file` is the map's, and `read` gives the maps
/// that it leads to.
void checkLevel(MapReview& review, const std::string& file, const Catalog& catalog,
                const LevelReader& read, const ExpeditionTerms& terms = {});

}  // namespace cinderpath
