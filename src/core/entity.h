/// Ids for the things in the world, and the register that hands them out.
#pragma once

#include <compare>
#include <cstdint>
#include <utility>
#include <vector>

namespace cinderpath {

/// A slot and the generation of its tenant, so that a stale id finds nothing.
struct Entity {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    friend auto operator<=>(Entity, Entity) = default;

    /// False for `Entity{}`, which names nobody.
    explicit operator bool() const { return generation != 0; }
};

class Entities {
public:
    struct Slot {
        std::uint32_t generation = 0;
        bool occupied = false;
    };

    Entities() = default;
    Entities(std::vector<Slot> slots, std::vector<std::uint32_t> freeSlots,
             std::vector<Entity> removed)
        : slots_(std::move(slots)),
          freeSlots_(std::move(freeSlots)),
          removed_(std::move(removed)) {}

    Entity create();

    /// The entity is gone at once, but keeps its slot until `freeRemoved`, so that observers can
    /// still say what it was. Removing what is already gone does nothing.
    void remove(Entity entity);

    bool exists(Entity entity) const;

    /// What has gone since the last `freeRemoved`, oldest first.
    const std::vector<Entity>& removed() const { return removed_; }

    void freeRemoved();

    /// For saves, which must give out the same ids as the game that made them.
    const std::vector<Slot>& slots() const { return slots_; }
    const std::vector<std::uint32_t>& freeSlots() const { return freeSlots_; }

private:
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> freeSlots_;
    std::vector<Entity> removed_;
};

}  // namespace cinderpath
