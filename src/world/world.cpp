#include "world/world.h"

namespace cinderpath {

Entity World::findNamed(std::string_view name) const {
    for (const auto& [entity, identity] : identities) {
        if (identity.name == name) {
            return entity;
        }
    }
    return {};
}

}  // namespace cinderpath
