#include "world/world.h"

namespace cinderpath {

bool Bag::add(const Item& item) {
    for (std::optional<Item>& slot : slots) {
        if (!slot) {
            slot = item;
            return true;
        }
    }
    return false;
}

Entity World::findNamed(std::string_view name) const {
    for (const auto& [entity, identity] : identities) {
        if (identity.name == name) {
            return entity;
        }
    }
    return {};
}

}  // namespace cinderpath
