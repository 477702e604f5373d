/// The part of `fingerprintsOf` that is about `data/campaign/`.
#pragma once

#include "io/recording/recording.h"

namespace cinderpath {

/// The catalog must have a campaign.
ContentFingerprints fingerprintsOfCampaign(const Catalog& catalog);

}  // namespace cinderpath
