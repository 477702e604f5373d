#include "io/campaign/read_campaign.h"

namespace cinderpath {

Treasure readTreasure(const std::filesystem::path& /*folder*/, Overlays /*overlays*/,
                      const Catalog& /*catalog*/) {
    return {};
}

}  // namespace cinderpath
