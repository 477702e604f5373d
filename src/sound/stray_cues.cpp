#include "sound/stray_cues.h"

#include "core/input_error.h"

namespace cinderpath {

std::vector<std::string> describeStrayCues(const SoundCues& cues, const Catalog& catalog,
                                           const SceneryStyles& scenery) {
    std::vector<std::string> warnings;
    const auto warn = [&warnings](const std::string& cause) {
        warnings.push_back("sounds/cues.json: " + cause);
    };

    for (const auto& [id, set] : cues.kinds) {
        if (!catalog.findKind(id)) {
            warn(describeUnknown("kind", id, catalog.kindIds()));
        }
    }
    for (const auto& [id, sets] : cues.weapons) {
        const std::optional<WeaponId> weapon = catalog.findWeapon(id);
        if (!weapon) {
            warn(describeUnknown("weapon", id, catalog.weaponIds()));
        } else if (sets.size() > catalog[*weapon].modes.size()) {
            warn("'" + id + "' has sounds for more fire modes than it has");
        }
    }

    std::vector<std::string_view> steps;
    for (const auto& [name, sound] : cues.steps) {
        steps.emplace_back(name);
    }
    for (const GroundStyle& ground : scenery.grounds) {
        if (!cues.steps.contains(ground.steps)) {
            warnings.push_back("scenery/grounds.json: " + ground.name + ": " +
                               describeUnknown("steps", ground.steps, steps));
        }
    }
    return warnings;
}

}  // namespace cinderpath
