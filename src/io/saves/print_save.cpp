#include "io/saves/print_save.h"

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "io/json/json_value.h"
#include "io/saves/blank_members.h"
#include "io/saves/content_names.h"
#include "io/saves/save_fields.h"

namespace cinderpath {
namespace {

/// A 0 that stands for the first of a list is no blank.
template <typename Member>
bool isId(const FieldKey& field, const Member& /*member*/) {
    return std::is_integral_v<Member> && field.sense != FieldSense::Plain;
}

/// It writes text directly, since a tree of every table would take several times as long.
class SavePrinter {
public:
    SavePrinter(const Catalog& catalog, std::span<const Level* const> levels)
        : catalog_(&catalog), names_(catalog, levels) {}

    std::string print(const GameToSave& game) {
        out_ += "\"setting\":";
        put(game.setting);
        if (game.career != nullptr) {
            out_ += ",\n\"career\":";
            put(*game.career);
        }
        out_ += ",\n\"party\":";
        put(game.party);

        out_ += ",\n\"states\":[";
        for (std::size_t number = 0; number < game.states.size(); ++number) {
            out_ += number == 0 ? "\n" : ",\n";
            level_ = game.levels.at(number);
            put(*game.states[number]);
        }
        return out_ + "]";
    }

private:
    /// Before each element or member.
    void separate() {
        if (out_.back() != '[' && out_.back() != '{') {
            out_ += ',';
        }
    }

    void putKey(std::string_view key) {
        separate();
        putText(key);
        out_ += ':';
    }

    void putText(std::string_view text) {
        const auto isPlain = [](char letter) {
            return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
        };
        if (std::ranges::all_of(text, isPlain)) {
            out_.append(1, '"').append(text).append(1, '"');
        } else {
            out_ += printJson({std::string(text)});
        }
    }

    void putNumber(auto number, auto... base) {
        std::array<char, 32> digits{};
        out_.append(
            digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), number, base...).ptr);
    }

    void putDigits(std::uint64_t bits) {
        out_ += '"';
        putNumber(bits, 16);
        out_ += '"';
    }

    void put(bool truth) { out_ += truth ? "true" : "false"; }
    void put(std::integral auto number) { putNumber(number); }
    void put(ShotId shot) { putNumber(static_cast<std::uint64_t>(shot)); }
    void put(const std::string& text) { putText(text); }
    void put(Rng rng) { putDigits(rng.state()); }
    void put(const Navigation& navigation) { putNumber(navigation.revision()); }

    /// It reads back to the last bit. The sign of a zero can decide an angle.
    void put(double number) {
        if (!std::isfinite(number)) {
            throw std::range_error("the game holds a number that is not finite");
        }
        putNumber(number);
        out_ += number == 0 && std::signbit(number) ? ".0" : "";
    }

    void put(std::uint64_t number) {
        if (field_->sense == FieldSense::Digits) {
            putDigits(number);
        } else if (field_->sense == FieldSense::Difficulty) {
            putText(campaign().growth.difficulties.at(number).id);
        } else if (field_->sense == FieldSense::Area) {
            putText(campaign().story.areas.at(number).id);
        } else {
            putNumber(number);
        }
    }

    template <HasWords Enum>
    void put(Enum value) {
        const auto index = static_cast<std::size_t>(value);
        if (index >= savedWordsOf<Enum>.size()) {
            throw std::logic_error("a value of '" + field_->key + "' has no name");
        }
        putText(savedWordsOf<Enum>[index]);
    }

    void put(Vec2 point) {
        out_ += '[';
        put(point.x);
        out_ += ',';
        put(point.y);
        out_ += ']';
    }

    void put(Entity entity) {
        out_ += '"';
        putNumber(entity.index);
        out_ += '/';
        putNumber(entity.generation);
        out_ += '"';
    }

    void put(KindId kind) { putText(names_.nameOf(kind)); }
    void put(WeaponId weapon) { putText(names_.nameOf(weapon)); }
    void put(AffixId affix) { putText(campaign().treasure[affix].id); }
    void put(SkillId skill) { putText(campaign().growth[skill].id); }
    void put(TraitId trait) { putText(campaign().growth[trait].id); }
    void put(QuestId quest) { putText(campaign().story[quest].id); }

    /// That of a pawn on its own has no name, and is counted from the last that has.
    void put(TeamId team) {
        if (const auto number = static_cast<std::size_t>(team); number >= catalog_->teamCount()) {
            putNumber(number - catalog_->teamCount());
        } else {
            putText(catalog_->nameOf(team));
        }
    }

    // What the level holds is only pointed to.
    void put(const Trigger& trigger) { putText(trigger.name); }
    void put(const Placement& placement) { putText(placement.name); }

    void put(const TriggerArea& area) {
        const auto found = std::ranges::find_if(level_->triggerAreas, [&](const TriggerArea& each) {
            return each.name == area.name && each.outline == area.outline;
        });
        putNumber(found - level_->triggerAreas.begin());
    }

    void put(const PawnScript& script) {
        const auto owner = std::ranges::find(level_->placements, script, &Placement::script);
        if (owner == level_->placements.end()) {
            throw std::logic_error("a script is not one of its level's");
        }
        putText(owner->name);
    }

    /// A slot is its generation, which is negative while the slot is empty.
    void put(const Entities& entities) {
        out_ += "{\"slots\":[";
        for (const Entities::Slot& slot : entities.slots()) {
            separate();
            putNumber(std::int64_t{slot.generation} * (slot.occupied ? 1 : -1));
        }
        out_ += "],\"free\":";
        put(entities.freeSlots());
        out_ += ",\"removed\":";
        put(entities.removed());
        out_ += '}';
    }

    void put(const Stats& stats) { putByKeys(stats.values, statNames); }

    template <typename Part>
    void put(const std::optional<Part>& part) {
        if (part) {
            put(*part);
        } else {
            out_ += "null";
        }
    }

    template <typename Part>
    void put(const std::vector<Part>& parts) {
        putList(parts);
    }

    template <typename Part, std::size_t Count>
    void put(const std::array<Part, Count>& parts) {
        if (field_->elementKeys.empty()) {
            putList(parts);
        } else {
            putByKeys(parts, field_->elementKeys);
        }
    }

    void putList(const auto& parts) {
        out_ += '[';
        for (const auto& part : parts) {
            separate();
            put(part);
        }
        out_ += ']';
    }

    void putByKeys(const auto& parts, std::span<const std::string_view> keys) {
        out_ += '{';
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (!isBlankMember(parts[index])) {
                putKey(keys[index]);
                put(parts[index]);
            }
        }
        out_ += '}';
    }

    /// In the order of its rows, which is that in which the systems visit them.
    template <typename Component>
    void put(const Table<Component>& table) {
        out_ += '{';
        for (const auto& [entity, component] : table) {
            separate();
            put(entity);
            out_ += ':';
            put(component);
        }
        out_ += '}';
    }

    template <HasFields Struct>
    void put(const Struct& whole) {
        static const std::uint64_t blanks = blanksOfDefault<Struct>();
        const FieldKey* outer = field_;
        out_ += '{';
        FieldsOf<Struct>::visit(whole, [this](const auto&... members) {
            const std::vector<FieldKey>& keys = keysOf<Struct>();
            std::size_t index = 0;
            ((this->putMember(members, keys[index], ((blanks >> index) & 1U) != 0), ++index), ...);
        });
        out_ += '}';
        field_ = outer;
    }

    template <typename Member>
    [[gnu::noinline]] void putMember(const Member& member, const FieldKey& field,
                                     bool isBlankAtFirst) {
        if constexpr (!NotSavedWithState<Member>) {
            if (!isBlankAtFirst || isId(field, member) || !isBlankMember(member)) {
                field_ = &field;
                putKey(field.key);
                put(member);
            }
        }
    }

    const Campaign& campaign() const { return *catalog_->campaign; }

    const Catalog* catalog_;
    ContentNames names_;
    const Level* level_ = nullptr;

    /// The member that is being written, or has what is.
    const FieldKey* field_ = nullptr;

    std::string out_;
};

}  // namespace

std::string printSave(const GameToSave& game, const Catalog& catalog) {
    return sealSave(game.summary, SavePrinter(catalog, game.levels).print(game));
}

}  // namespace cinderpath
