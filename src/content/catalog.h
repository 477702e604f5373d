/// Every definition in `data/`. It does not change while a simulation runs.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/ids.h"
#include "content/kind.h"
#include "content/rules.h"
#include "content/weapon.h"

namespace cinderpath {

/// The id of the kind that the player controls, and that entity's name in traces.
constexpr std::string_view heroId = "hero";

/// What a pawn says, a line each time that it is spoken to.
struct Dialogue {
    std::string id;
    std::vector<std::string> lines;
};

struct Campaign;
struct Horde;

class Catalog {
public:
    Rules rules;

    /// Null if the data has none. Include `content/campaign/campaign.h` to look into it.
    std::shared_ptr<const Campaign> campaign;

    /// The waves that an arena may name. Include `content/horde.h` to look into them.
    std::vector<std::shared_ptr<const Horde>> hordes;

    /// The designers' folders that it was read with, for recordings to name. No tick looks at them.
    std::vector<std::string> overlays;

    KindId add(Kind kind);
    WeaponId add(Weapon weapon);
    void addDialogue(Dialogue dialogue);

    /// The team of that name, which is made on first use.
    TeamId teamNamed(std::string_view name);

    const Kind& operator[](KindId id) const { return kinds_.at(static_cast<std::size_t>(id)); }
    const Weapon& operator[](WeaponId id) const {
        return weapons_.at(static_cast<std::size_t>(id));
    }

    /// The first added under that id. A scenario's variations on a kind come later.
    std::optional<KindId> findKind(std::string_view id) const;
    std::optional<WeaponId> findWeapon(std::string_view id) const;

    /// Null if there is none.
    const Dialogue* findDialogue(std::string_view id) const;

    /// The item that is this weapon when it is not in a hand, if there is one.
    std::optional<KindId> findItemOf(WeaponId weapon) const;

    std::vector<std::string_view> kindIds() const;
    std::vector<std::string_view> weaponIds() const;
    std::vector<std::string_view> dialogueIds() const;
    std::size_t teamCount() const { return teams_.size(); }

    /// Empty for the team of a pawn that is on its own.
    std::string_view nameOf(TeamId team) const;

private:
    std::vector<Kind> kinds_;
    std::vector<Weapon> weapons_;
    std::vector<Dialogue> dialogues_;
    std::vector<std::string> teams_;
};

}  // namespace cinderpath
