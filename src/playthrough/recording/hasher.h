/// What the hashes of a state and of content share: numbers, lists and ids.
#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

#include "content/campaign/campaign.h"
#include "io/saves/fields.h"
#include "sim/simulation.h"

namespace cinderpath {

/// `Forms` derives from this, and has a `mix` for each struct that has no list of fields. Either
/// takes its struct apart by a structured binding, so that a new member does not compile until it
/// is hashed or knowingly left out.
template <typename Forms>
class Hasher {
public:
    template <typename... Parts>
    std::uint64_t of(const Parts&... parts) {
        add(parts...);
        return hash_;
    }

protected:
    const Catalog& catalog() const { return *catalog_; }

    template <typename... Parts>
    void add(const Parts&... parts) {
        (static_cast<Forms&>(*this).mix(parts), ...);
    }

    template <typename Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void mix(Whole whole) {
        hash_ = Rng(hash_ ^ static_cast<std::uint64_t>(whole)).next();
    }

    /// Adding zero turns a negative zero positive, as writing it to a file does.
    void mix(double number) { add(std::bit_cast<std::uint64_t>(number + 0.0)); }

    void mix(const std::string& text) {
        add(text.size());
        for (std::size_t start = 0; start < text.size(); start += sizeof(std::uint64_t)) {
            std::uint64_t word = 0;
            for (const char letter : std::string_view(text).substr(start, sizeof word)) {
                word = (word << 8U) | static_cast<unsigned char>(letter);
            }
            add(word);
        }
    }

    template <HasFields Struct>
    void mix(const Struct& whole) {
        addMembersOf(whole);
    }

    template <HasFields Struct>
    void addMembersOf(const Struct& whole) {
        FieldsOf<Struct>::visit(whole, [this](const auto&... members) { this->add(members...); });
    }

    template <typename Part>
    void mix(const std::optional<Part>& part) {
        add(part.has_value());
        if (part) {
            add(*part);
        }
    }

    template <typename Part>
    void mix(const std::vector<Part>& parts) {
        add(parts.size());
        for (const Part& part : parts) {
            add(part);
        }
    }

    template <typename Part, std::size_t Count>
    void mix(const std::array<Part, Count>& parts) {
        for (const Part& part : parts) {
            add(part);
        }
    }

    template <typename Component>
    void mix(const Table<Component>& table) {
        add(table.size());
        for (const auto& [entity, component] : table) {
            add(entity, component);
        }
    }

    void mix(Vec2 point) { add(point.x, point.y); }
    void mix(const Box& box) { add(box.min, box.max); }
    void mix(Entity entity) { add(entity.index, entity.generation); }
    void mix(Rng rng) { add(rng.next()); }
    void mix(KindId kind) { add((*catalog_)[kind].id); }
    void mix(WeaponId weapon) { add((*catalog_)[weapon].id); }
    void mix(AffixId affix) { add(catalog_->campaign->treasure[affix].id); }
    void mix(SkillId skill) { add(catalog_->campaign->growth[skill].id); }
    void mix(TraitId trait) { add(catalog_->campaign->growth[trait].id); }
    void mix(QuestId quest) { add(catalog_->campaign->story[quest].id); }

    /// Most are 0.
    void mix(const Stats& stats) {
        for (std::size_t index = 0; index < stats.values.size(); ++index) {
            if (const double value = stats.values[index]; value != 0) {
                add(index, value);
            }
        }
    }

private:
    friend Forms;

    explicit Hasher(const Catalog& catalog) : catalog_(&catalog) {}

    const Catalog* catalog_;
    std::uint64_t hash_ = 0;
};

}  // namespace cinderpath
