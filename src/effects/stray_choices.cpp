#include "effects/stray_choices.h"

#include <algorithm>

#include "core/input_error.h"

namespace cinderpath {

std::vector<std::string> describeStrayChoices(const EffectStyles& effects, const Catalog& catalog,
                                              const SceneryStyles& scenery) {
    std::vector<std::string> warnings;
    const auto check = [&warnings](const std::string& list, const EffectChoices& choices,
                                   std::string_view what,
                                   const std::vector<std::string_view>& known) {
        for (const auto& [name, effect] : choices) {
            if (std::ranges::count(known, name) == 0) {
                warnings.push_back("effects.json: " + list + ": " +
                                   describeUnknown(what, name, known));
            }
        }
    };

    check("wounds", effects.wounds, "kind", catalog.kindIds());
    check("deaths", effects.deaths, "kind", catalog.kindIds());
    check("auras", effects.auras, "kind", catalog.kindIds());
    check("steps", effects.steps, "ground", namesOf(scenery.grounds));

    for (const auto& [id, modes] : effects.weapons) {
        const std::optional<WeaponId> weapon = catalog.findWeapon(id);
        if (!weapon) {
            warnings.push_back("effects.json: weapons: " +
                               describeUnknown("weapon", id, catalog.weaponIds()));
        } else if (modes.size() > catalog[*weapon].modes.size()) {
            warnings.push_back("effects.json: weapons: '" + id +
                               "' has effects for more fire modes than it has");
        }
    }
    return warnings;
}

}  // namespace cinderpath
