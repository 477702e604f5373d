#include "io/saves/content_names.h"

#include <fmt/core.h>

#include "content/campaign/campaign.h"

namespace cinderpath {

ContentNames::ContentNames(const Catalog& catalog, std::span<const Level* const> levels) {
    for (const std::string_view id : catalog.weaponIds()) {
        addWeapon(catalog.findWeapon(id), std::string(id));
    }
    if (catalog.campaign) {
        for (const Skill& skill : catalog.campaign->growth.skills) {
            addWeapon(skill.weapon, "skill/" + skill.id);
        }
    }

    for (const std::string_view id : catalog.kindIds()) {
        const KindId kind = catalog.findKind(id).value();
        addKind(kind, catalog[kind], std::string(id));
    }
    for (const Level* level : levels) {
        for (const Placement& placement : level->placements) {
            if (const Kind& kind = catalog[placement.kind]; !kindNames_.contains(placement.kind)) {
                addKind(placement.kind, kind, kind.id + "@" + placement.name);
            }
        }
    }
}

std::optional<KindId> ContentNames::findKind(std::string_view name) const {
    const auto found = kinds_.find(name);
    return found == kinds_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<WeaponId> ContentNames::findWeapon(std::string_view name) const {
    const auto found = weapons_.find(name);
    return found == weapons_.end() ? std::nullopt : std::optional(found->second);
}

void ContentNames::addKind(KindId id, const Kind& kind, const std::string& name) {
    kindNames_.emplace(id, name);
    kinds_.emplace(name, id);
    if (kind.item) {
        addWeapon(kind.item->weapon, name + "/item");
    }
    if (kind.prop) {
        addWeapon(kind.prop->explosion, name + "/explosion");
    }
    if (!kind.pawn) {
        return;
    }

    addWeapon(kind.pawn->weapon, name + "/weapon");
    for (std::size_t number = 0; number < kind.pawn->phases.size(); ++number) {
        const Phase& phase = kind.pawn->phases[number];
        addWeapon(phase.weapon, fmt::format("{}/phase {}", name, number + 1));
        for (std::size_t skill = 0; skill < phase.skills.size(); ++skill) {
            addWeapon(phase.skills[skill].weapon,
                      fmt::format("{}/phase {}/skill {}", name, number + 1, skill + 1));
        }
    }
}

/// The first name that it is given stays.
void ContentNames::addWeapon(std::optional<WeaponId> weapon, const std::string& name) {
    if (weapon && weaponNames_.emplace(*weapon, name).second) {
        weapons_.emplace(name, *weapon);
    }
}

}  // namespace cinderpath
