#include "ui/hud/usual_icons.h"

namespace cinderpath {

std::string_view usualIconOf(const FireMode& mode) {
    if (mode.delivery == Delivery::Projectile) {
        return mode.blastRadius > 0 ? "fire_orb" : "arrow";
    }
    return mode.delivery == Delivery::Melee ? "slash" : "lightning";
}

std::string_view usualIconOf(const ItemPart& item) {
    if (item.weapon) {
        return "sword";
    }
    if (item.isKey) {
        return "iron_key";
    }
    return item.heals > 0 ? "potion" : "pouch";
}

}  // namespace cinderpath
