/// Fits a saved career to a campaign that may have been edited since. A career that was saved with
/// this campaign is left as it is.
#pragma once

#include <cstdint>

#include "content/career_start.h"
#include "content/catalog.h"
#include "io/json/json_document.h"
#include "progress/career.h"

namespace cinderpath {

/// Fails at `node` if the catalog has no campaign.
void mendStart(CareerStart& start, const JsonNode& node, const Catalog& catalog);

/// The points of any of the `savedRanks` that its skills no longer have are given back.
void mendCareer(Career& career, std::int64_t savedRanks, const Catalog& catalog);

}  // namespace cinderpath
