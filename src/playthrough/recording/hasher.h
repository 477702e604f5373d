/// What the hashes of a state and of content share: numbers, lists and ids.
#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

#include "sim/simulation.h"

namespace cinderpath {

/// `Forms` derives from this, and has a `mix` for each of its structs. Each takes its struct apart
/// by a structured binding, so that a new member does not compile until it is hashed or knowingly
/// left out.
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
        for (const char letter : text) {
            add(static_cast<unsigned char>(letter));
        }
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
    void mix(ModeId mode) { add(mode.weapon, mode.mode); }

    void mix(const BlastScale& scale) {
        const auto& [damage, radius] = scale;
        add(damage, radius);
    }

private:
    friend Forms;

    explicit Hasher(const Catalog& catalog) : catalog_(&catalog) {}

    const Catalog* catalog_;
    std::uint64_t hash_ = 0;
};

}  // namespace cinderpath
