#include "core/entity.h"

namespace cinderpath {

Entity Entities::create() {
    if (freeSlots_.empty()) {
        freeSlots_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.emplace_back();
    }

    const std::uint32_t index = freeSlots_.back();
    freeSlots_.pop_back();

    Slot& slot = slots_[index];
    slot = {.generation = slot.generation + 1, .occupied = true};
    return {.index = index, .generation = slot.generation};
}

void Entities::remove(Entity entity) {
    if (exists(entity)) {
        slots_[entity.index].occupied = false;
        removed_.push_back(entity);
    }
}

bool Entities::exists(Entity entity) const {
    return entity.index < slots_.size() && slots_[entity.index].occupied &&
           slots_[entity.index].generation == entity.generation;
}

void Entities::freeRemoved() {
    for (const Entity entity : removed_) {
        freeSlots_.push_back(entity.index);
    }
    removed_.clear();
}

}  // namespace cinderpath
