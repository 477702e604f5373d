#include "world/captions.h"

#include <algorithm>

namespace cinderpath {

const std::string& labelOf(Entity entity, const Catalog& catalog, const World& world) {
    const Caption* caption = world.captions.find(entity);
    return caption != nullptr && !caption->label.empty() ? caption->label
                                                         : catalog[world.kindOf(entity)].name;
}

const std::string& lineOf(Entity entity, const Catalog& catalog, const World& world) {
    const Caption* caption = world.captions.find(entity);
    if (caption == nullptr || caption->lines.empty()) {
        return catalog[world.kindOf(entity)].says;
    }
    return caption
        ->lines[std::clamp<std::size_t>(caption->timesHeard, 1, caption->lines.size()) - 1];
}

}  // namespace cinderpath
