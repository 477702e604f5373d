#include "content/catalog.h"

#include <algorithm>

namespace cinderpath {
namespace {

template <typename Id, typename Definition, typename Predicate>
std::optional<Id> findFirst(const std::vector<Definition>& definitions, Predicate isWanted) {
    const auto found = std::ranges::find_if(definitions, isWanted);
    if (found == definitions.end()) {
        return std::nullopt;
    }
    return static_cast<Id>(found - definitions.begin());
}

template <typename Definition>
std::vector<std::string_view> distinctIds(const std::vector<Definition>& definitions) {
    std::vector<std::string_view> ids;
    for (const Definition& definition : definitions) {
        if (!definition.id.empty() && std::ranges::count(ids, definition.id) == 0) {
            ids.emplace_back(definition.id);
        }
    }
    return ids;
}

}  // namespace

KindId Catalog::add(Kind kind) {
    kinds_.push_back(std::move(kind));
    return static_cast<KindId>(kinds_.size() - 1);
}

WeaponId Catalog::add(Weapon weapon) {
    weapons_.push_back(std::move(weapon));
    return static_cast<WeaponId>(weapons_.size() - 1);
}

void Catalog::addDialogue(Dialogue dialogue) {
    dialogues_.push_back(std::move(dialogue));
}

TeamId Catalog::teamNamed(std::string_view name) {
    const auto isNamed = [name](const std::string& team) { return team == name; };
    if (const std::optional<TeamId> known = findFirst<TeamId>(teams_, isNamed)) {
        return *known;
    }

    teams_.emplace_back(name);
    return static_cast<TeamId>(teams_.size() - 1);
}

std::string_view Catalog::nameOf(TeamId team) const {
    const auto index = static_cast<std::size_t>(team);
    return index < teams_.size() ? std::string_view(teams_[index]) : std::string_view();
}

std::optional<KindId> Catalog::findKind(std::string_view id) const {
    return findFirst<KindId>(kinds_, [id](const Kind& kind) { return kind.id == id; });
}

std::optional<WeaponId> Catalog::findWeapon(std::string_view id) const {
    return findFirst<WeaponId>(
        weapons_, [id](const Weapon& weapon) { return !id.empty() && weapon.id == id; });
}

const Dialogue* Catalog::findDialogue(std::string_view id) const {
    const auto found = std::ranges::find(dialogues_, id, &Dialogue::id);
    return found == dialogues_.end() ? nullptr : &*found;
}

std::optional<KindId> Catalog::findItemOf(WeaponId weapon) const {
    return findFirst<KindId>(
        kinds_, [weapon](const Kind& kind) { return kind.item && kind.item->weapon == weapon; });
}

std::vector<std::string_view> Catalog::kindIds() const {
    return distinctIds(kinds_);
}

std::vector<std::string_view> Catalog::weaponIds() const {
    return distinctIds(weapons_);
}

std::vector<std::string_view> Catalog::dialogueIds() const {
    return distinctIds(dialogues_);
}

}  // namespace cinderpath
