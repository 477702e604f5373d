/// What a save calls kinds and weapons, whose numbers change whenever `data/` does.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "content/catalog.h"
#include "content/level.h"

namespace cinderpath {

/// Most go by their ids. A weapon with none is named after its owner, as "keg/explosion" is, and a
/// scenario's variation on a kind after the thing that has it, as "ghoul@guard" is.
class ContentNames {
public:
    ContentNames(const Catalog& catalog, std::span<const Level* const> levels);

    // These throw `std::out_of_range` for one that nothing owns.
    const std::string& nameOf(KindId kind) const { return kindNames_.at(kind); }
    const std::string& nameOf(WeaponId weapon) const { return weaponNames_.at(weapon); }

    std::optional<KindId> findKind(std::string_view name) const;
    std::optional<WeaponId> findWeapon(std::string_view name) const;

private:
    void addKind(KindId id, const Kind& kind, const std::string& name);
    void addWeapon(std::optional<WeaponId> weapon, const std::string& name);

    std::map<KindId, std::string> kindNames_;
    std::map<WeaponId, std::string> weaponNames_;
    std::map<std::string, KindId, std::less<>> kinds_;
    std::map<std::string, WeaponId, std::less<>> weapons_;
};

}  // namespace cinderpath
