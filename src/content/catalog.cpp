#include "content/catalog.h"

#include <algorithm>
#include <utility>

#include "core/spelling.h"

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

/// Of that very spelling, or else in another letter case.
template <typename Id, typename Definition>
std::optional<Id> findById(const std::vector<Definition>& definitions, std::string_view id) {
    const auto isExact = [id](const Definition& each) { return each.id == id; };
    const auto isAlike = [id](const Definition& each) { return isSameName(each.id, id); };
    const std::optional<Id> exact = findFirst<Id>(definitions, isExact);
    return exact ? exact : findFirst<Id>(definitions, isAlike);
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
    const auto isNamed = [name](const std::string& team) { return isSameName(team, name); };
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
    return findById<KindId>(kinds_, id);
}

std::optional<WeaponId> Catalog::findWeapon(std::string_view id) const {
    return id.empty() ? std::nullopt : findById<WeaponId>(weapons_, id);
}

const Dialogue* Catalog::findDialogue(std::string_view id) const {
    const std::optional<std::size_t> index = findById<std::size_t>(dialogues_, id);
    return index ? &dialogues_[*index] : nullptr;
}

std::optional<KindId> Catalog::findItemOf(WeaponId weapon) const {
    return findFirst<KindId>(kinds_, [weapon](const Kind& kind) {
        return kind.item && kind.item->weapon == weapon && !kind.item->gear.isUnique;
    });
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
