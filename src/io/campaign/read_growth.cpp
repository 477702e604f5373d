#include "io/campaign/read_campaign.h"

namespace cinderpath {

Growth readGrowth(const std::filesystem::path& /*folder*/, Overlays /*overlays*/,
                  Catalog& /*catalog*/) {
    return {};
}

}  // namespace cinderpath
