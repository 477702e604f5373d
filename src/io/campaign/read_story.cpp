#include "io/campaign/read_campaign.h"

namespace cinderpath {

Story readStory(const std::filesystem::path& /*folder*/, Overlays /*overlays*/,
                const Catalog& /*catalog*/) {
    return {};
}

}  // namespace cinderpath
