/// Reads any listed struct from a save. Private to `save_document.cpp`.
#pragma once

#include <algorithm>
#include <limits>
#include <set>
#include <stdexcept>
#include <utility>

#include "io/json/json_document.h"
#include "io/saves/content_names.h"
#include "io/saves/save_fields.h"

namespace cinderpath {

/// Thrown for an id that the game no longer has. The smallest part that can be done without, an
/// optional or the element of a list, catches it and is left out.
class UnknownContent : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A member that is missing keeps its default, and a key that is not known is passed over.
class SaveReader {
public:
    SaveReader(const Catalog& catalog, const ContentNames& names, std::set<std::string>& losses,
               const Level* level = nullptr)
        : catalog_(&catalog), names_(&names), losses_(&losses), level_(level) {}

    template <HasFields Struct>
    void take(const JsonNode& node, Struct& whole) {
        if (!node.isObject()) {
            node.fail("expected an object");
        }

        const FieldKey* outer = field_;
        FieldsOf<Struct>::visit(whole, [&](auto&... members) {
            auto key = keysOf<Struct>().begin();
            (this->takeMember(node, *key++, members), ...);
        });
        field_ = outer;
        check(node, whole);
    }

    template <typename Part>
        requires(!std::same_as<std::vector<Part>, PawnScript>)
    void take(const JsonNode& node, std::vector<Part>& parts) {
        for (const JsonNode& element : node.elements()) {
            if (Part part{}; takeIfKnown(element, part)) {
                parts.push_back(std::move(part));
            }
        }
    }

    /// The entities of kinds that are no more. They have no rows, but still have their slots.
    const std::set<Entity>& lostEntities() const { return lost_; }

private:
    template <typename Member>
    [[gnu::noinline]] void takeMember(const JsonNode& node, const FieldKey& field, Member& member) {
        if constexpr (!NotSavedWithState<Member>) {
            if (const std::optional<JsonNode> found = node.find(field.key)) {
                field_ = &field;
                take(*found, member);
            }
        }
    }

    template <typename Part>
    bool takeIfKnown(const JsonNode& node, Part& part) {
        const FieldKey* outer = field_;
        try {
            take(node, part);
            return true;
        } catch (const UnknownContent& unknown) {
            field_ = outer;
            losses_->insert(unknown.what());
            return false;
        }
    }

    /// Limits leave room for the sums that the game will do.
    template <std::integral Whole>
    static void take(const JsonNode& node, Whole& number) {
        constexpr std::int64_t limit =
            std::min<std::uint64_t>(std::uint64_t{1} << 40U, std::numeric_limits<Whole>::max() /
                                                                 (sizeof(Whole) > 1 ? 2 : 1));
        number = static_cast<Whole>(node.integer(std::is_signed_v<Whole> ? -limit : 0, limit));
    }

    template <HasWords Enum>
    void take(const JsonNode& node, Enum& value) const {
        value = static_cast<Enum>(node.choice(field_->key, savedWordsOf<Enum>));
    }

    template <typename Part>
    void take(const JsonNode& node, std::optional<Part>& part) {
        part.reset();
        if (Part value{}; !node.isNull() && takeIfKnown(node, value)) {
            part = std::move(value);
        }
    }

    template <typename Part, std::size_t Count>
    void take(const JsonNode& node, std::array<Part, Count>& parts) {
        if (!field_->elementKeys.empty()) {
            takeByKeys(node, parts, field_->elementKeys);
            return;
        }
        for (std::size_t index = 0; index < std::min(Count, node.size()); ++index) {
            take(node.element(index), parts.at(index));
        }
    }

    template <typename Part, std::size_t Count>
    void takeByKeys(const JsonNode& node, std::array<Part, Count>& parts,
                    std::span<const std::string_view> keys) {
        for (const auto& [key, element] : node.members()) {
            const auto index =
                static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin());
            if (index < Count) {
                take(element, parts.at(index));
            }
        }
    }

    template <typename Component>
    void take(const JsonNode& node, Table<Component>& table) {
        for (const auto& [key, row] : node.members()) {
            const Entity entity = ownerOfRow(key, row);
            if (lost_.contains(entity)) {
                continue;
            }
            if (Component component{}; takeIfKnown(row, component)) {
                table.set(entity, std::move(component));
            } else if (std::is_same_v<Component, Identity>) {
                lost_.insert(entity);
            }
        }
    }

    // In save_reader.cpp.
    static void take(const JsonNode& node, bool& truth);
    static void take(const JsonNode& node, double& number);
    static void take(const JsonNode& node, std::string& text);
    static void take(const JsonNode& node, Vec2& point);
    static void take(const JsonNode& node, Entity& entity);
    static void take(const JsonNode& node, ShotId& shot);
    static void take(const JsonNode& node, Rng& rng);
    static void take(const JsonNode& node, Navigation& navigation);
    void take(const JsonNode& node, std::uint64_t& number);
    void take(const JsonNode& node, Stats& stats);
    void take(const JsonNode& node, Entities& entities);
    void take(const JsonNode& node, KindId& kind) const;
    void take(const JsonNode& node, WeaponId& weapon) const;
    void take(const JsonNode& node, TeamId& team) const;
    void take(const JsonNode& node, AffixId& affix) const;
    void take(const JsonNode& node, SkillId& skill) const;
    void take(const JsonNode& node, TraitId& trait) const;
    void take(const JsonNode& node, QuestId& quest) const;
    void take(const JsonNode& node, Trigger& trigger) const;
    void take(const JsonNode& node, TriggerArea& area) const;
    void take(const JsonNode& node, Placement& placement) const;
    void take(const JsonNode& node, PawnScript& script) const;

    /// What must hold of a struct by itself, wherever it is.
    static void check(const JsonNode& /*node*/, const auto& /*whole*/) {}
    void check(const JsonNode& node, const Item& item) const;
    void check(const JsonNode& node, const ModeId& mode) const;
    static void check(const JsonNode& node, const ReadySkill& skill);
    static void check(const JsonNode& node, const KnownSkill& known);
    static void check(const JsonNode& node, const QuestProgress& progress);
    static void check(const JsonNode& node, const RolledAffix& affix);
    static void check(const JsonNode& node, const Bag& bag);

    Entity ownerOfRow(std::string_view key, const JsonNode& row) const;
    const Campaign& campaignFor(const JsonNode& node) const;
    const Placement& placementNamedBy(const JsonNode& node) const;

    const Catalog* catalog_;
    const ContentNames* names_;
    std::set<std::string>* losses_;
    const Level* level_;

    /// The member that is being read, or has what is.
    const FieldKey* field_ = nullptr;

    /// Those that may have rows.
    std::set<Entity> known_;
    std::set<Entity> lost_;
};

}  // namespace cinderpath
