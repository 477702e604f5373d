#include "io/saves/save_reader.h"

#include "io/json/json_forms.h"
#include "io/whole_number.h"

namespace cinderpath {
namespace {

/// Nothing in a game comes near it, and products of a few such numbers are still finite.
constexpr double savedNumberLimit = 1e15;

/// Of a slot's generation, a navmesh's revision or a team's number.
constexpr std::int64_t counterLimit = std::numeric_limits<std::int32_t>::max();

/// An error points at `node`.
Entity parseEntity(std::string_view text, const JsonNode& node) {
    const std::size_t slash = text.find('/');
    const auto index = parseWhole<std::uint32_t>(text.substr(0, slash));
    const auto generation = parseWhole<std::uint32_t>(text.substr(slash + 1));
    if (slash == std::string_view::npos || !index || !generation) {
        node.fail(R"(expected an entity, such as "12/1")");
    }
    return {*index, *generation};
}

template <typename Id>
Id orUnknownContent(std::optional<Id> id, const JsonNode& node) {
    if (!id) {
        throw UnknownContent(node.text());
    }
    return *id;
}

template <typename Definition>
std::optional<std::size_t> findId(const JsonNode& node, const std::vector<Definition>& list) {
    const auto found = std::ranges::find(list, node.text(), &Definition::id);
    return found == list.end() ? std::nullopt : std::optional<std::size_t>(found - list.begin());
}

/// An id that is missing has no default, since the first of a list is nothing in particular.
void requireId(const JsonNode& node, std::string_view key) {
    node[key].text();
}

}  // namespace

void SaveReader::take(const JsonNode& node, bool& truth) {
    truth = node.boolean();
}

void SaveReader::take(const JsonNode& node, double& number) {
    number = node.number(-savedNumberLimit, savedNumberLimit);
}

void SaveReader::take(const JsonNode& node, std::string& text) {
    text = node.text();
}

void SaveReader::take(const JsonNode& node, Vec2& point) {
    constexpr double limit = 100 * coordinateLimit;
    if (node.size() != 2) {
        node.fail("expected [x, y]");
    }
    point = {node.element(0).number(-limit, limit), node.element(1).number(-limit, limit)};
}

void SaveReader::take(const JsonNode& node, Entity& entity) {
    entity = parseEntity(node.text(), node);
}

void SaveReader::take(const JsonNode& node, ShotId& shot) {
    shot = static_cast<ShotId>(node.integer(0, std::int64_t{1} << 40U));
}

void SaveReader::take(const JsonNode& node, Rng& rng) {
    rng = Rng(readHexadecimal(node));
}

void SaveReader::take(const JsonNode& node, Navigation& navigation) {
    navigation.setRevision(static_cast<std::uint32_t>(node.integer(0, counterLimit)));
}

void SaveReader::take(const JsonNode& node, std::uint64_t& number) {
    if (field_->sense == FieldSense::Digits) {
        number = readHexadecimal(node);
    } else if (field_->sense == FieldSense::Area) {
        number = orUnknownContent(findId(node, campaignFor(node).story.areas), node);
    } else if (field_->sense == FieldSense::Difficulty) {
        const Growth& growth = campaignFor(node).growth;
        const std::optional<std::size_t> found = findId(node, growth.difficulties);
        number = found.value_or(growth.usualDifficulty);
        if (!found) {
            losses_->insert(node.text());
        }
    } else {
        number = static_cast<std::uint64_t>(node.integer(0, std::int64_t{1} << 40U));
    }
}

void SaveReader::take(const JsonNode& node, Stats& stats) {
    takeByKeys(node, stats.values, statNames);
}

void SaveReader::take(const JsonNode& node, Entities& entities) {
    std::vector<Entities::Slot> slots;
    for (const JsonNode& slot : node["slots"].elements()) {
        const std::int64_t generation = slot.integer(-counterLimit, counterLimit);
        const Entity tenant{static_cast<std::uint32_t>(slots.size()),
                            static_cast<std::uint32_t>(std::abs(generation))};
        slots.push_back({tenant.generation, generation > 0});
        if (generation > 0) {
            known_.insert(tenant);
        }
    }

    std::vector<std::uint32_t> free;
    std::vector<Entity> removed;
    take(node["free"], free);
    take(node["removed"], removed);

    // Each empty slot is in just one of the two.
    std::set<std::uint32_t> empty(free.begin(), free.end());
    for (const Entity gone : removed) {
        if (!gone || gone.index >= slots.size() ||
            slots[gone.index].generation != gone.generation) {
            node["removed"].fail("one of these was not the last in its slot");
        }
        empty.insert(gone.index);
    }
    const auto isEmpty = [&](std::uint32_t slot) {
        return slot < slots.size() && !slots[slot].occupied;
    };
    if (empty.size() != free.size() + removed.size() ||
        empty.size() + known_.size() != slots.size() || !std::ranges::all_of(empty, isEmpty)) {
        node.fail("the free and removed slots are not those that are empty");
    }

    known_.insert(removed.begin(), removed.end());
    entities = {std::move(slots), std::move(free), std::move(removed)};
}

void SaveReader::take(const JsonNode& node, KindId& kind) const {
    kind = orUnknownContent(names_->findKind(node.text()), node);
}

void SaveReader::take(const JsonNode& node, WeaponId& weapon) const {
    weapon = orUnknownContent(names_->findWeapon(node.text()), node);
}

void SaveReader::take(const JsonNode& node, TeamId& team) const {
    if (node.isNumber()) {
        team = static_cast<TeamId>(catalog_->teamCount() + node.integer(0, counterLimit));
        return;
    }

    for (std::size_t number = 0; number < catalog_->teamCount(); ++number) {
        team = static_cast<TeamId>(number);
        if (catalog_->nameOf(team) == node.text()) {
            return;
        }
    }
    throw UnknownContent(node.text());
}

void SaveReader::take(const JsonNode& node, AffixId& affix) const {
    affix = static_cast<AffixId>(
        orUnknownContent(findId(node, campaignFor(node).treasure.affixes), node));
}

void SaveReader::take(const JsonNode& node, SkillId& skill) const {
    skill =
        static_cast<SkillId>(orUnknownContent(findId(node, campaignFor(node).growth.skills), node));
}

void SaveReader::take(const JsonNode& node, TraitId& trait) const {
    trait =
        static_cast<TraitId>(orUnknownContent(findId(node, campaignFor(node).growth.traits), node));
}

void SaveReader::take(const JsonNode& node, QuestId& quest) const {
    quest =
        static_cast<QuestId>(orUnknownContent(findId(node, campaignFor(node).story.quests), node));
}

/// An area with no trigger of its name has one that only gives the signal.
void SaveReader::take(const JsonNode& node, Trigger& trigger) const {
    const auto found = std::ranges::find(level_->triggers, node.text(), &Trigger::name);
    trigger = found != level_->triggers.end() ? *found : Trigger{.name = node.text()};
}

void SaveReader::take(const JsonNode& node, TriggerArea& area) const {
    area = level_->triggerAreas[node.integer(0, std::ssize(level_->triggerAreas) - 1)];
}

void SaveReader::take(const JsonNode& node, Placement& placement) const {
    placement = placementNamedBy(node);
}

void SaveReader::take(const JsonNode& node, PawnScript& script) const {
    script = placementNamedBy(node).script;
}

void SaveReader::check(const JsonNode& node, const Item& item) const {
    requireId(node, "kind");
    if (!(*catalog_)[item.kind].item) {
        throw UnknownContent(node["kind"].text());
    }
    if (item.count < 1 || item.level < 0) {
        node.fail("its count or its level is too low");
    }
}

void SaveReader::check(const JsonNode& node, const ModeId& mode) const {
    requireId(node, "weapon");
    if (mode.mode >= (*catalog_)[mode.weapon].modes.size()) {
        throw UnknownContent(node["weapon"].text());
    }
}

void SaveReader::check(const JsonNode& node, const Bag& bag) {
    if (bag.beltSlots > bag.slots.size()) {
        node.fail("its belt has more slots than it has");
    }
}

void SaveReader::check(const JsonNode& node, const ReadySkill& /*skill*/) {
    requireId(node, "weapon");
}

void SaveReader::check(const JsonNode& node, const KnownSkill& /*known*/) {
    requireId(node, "skill");
}

void SaveReader::check(const JsonNode& node, const QuestProgress& /*progress*/) {
    requireId(node, "quest");
}

void SaveReader::check(const JsonNode& node, const RolledAffix& /*affix*/) {
    requireId(node, "affix");
}

Entity SaveReader::ownerOfRow(std::string_view key, const JsonNode& row) const {
    const Entity entity = parseEntity(key, row);
    if (!known_.contains(entity)) {
        row.fail("there is no such entity");
    }
    return entity;
}

const Campaign& SaveReader::campaignFor(const JsonNode& node) const {
    if (!catalog_->campaign) {
        node.fail("this is of a career, and the game's data has no campaign");
    }
    return *catalog_->campaign;
}

const Placement& SaveReader::placementNamedBy(const JsonNode& node) const {
    const auto found = std::ranges::find(level_->placements, node.text(), &Placement::name);
    if (found == level_->placements.end()) {
        node.fail("the map has nothing of that name");
    }
    return *found;
}

}  // namespace cinderpath
