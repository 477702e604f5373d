#include "io/data/kinds/read_weapon.h"

#include "core/input_error.h"
#include "io/data/kinds/read_fire_mode.h"

namespace cinderpath {

Weapon readWeapon(const JsonNode& node, std::string id) {
    node.allowOnly({"name", "model", "modes"});

    Weapon weapon{
        .id = std::move(id), .name = node["name"].text(), .model = node.textOr("model", "")};
    for (const JsonNode& mode : node["modes"].elements()) {
        weapon.modes.push_back(readFireMode(mode));
    }
    if (weapon.modes.empty() || weapon.modes.size() > 2) {
        node["modes"].fail("a weapon has one or two fire modes");
    }
    return weapon;
}

WeaponId readWeaponId(const JsonNode& node, const Catalog& catalog) {
    const std::optional<WeaponId> weapon = catalog.findWeapon(node.text());
    if (!weapon) {
        node.fail(describeUnknown("weapon", node.text(), catalog.weaponIds()));
    }
    return *weapon;
}

WeaponId readWeaponChoice(const JsonNode& node, Catalog& catalog) {
    if (node.isObject()) {
        const FireMode mode = readFireMode(node);
        return catalog.add(
            Weapon{.name = mode.name, .modes = {mode}, .definition = printJson(node.value())});
    }

    return readWeaponId(node, catalog);
}

}  // namespace cinderpath
