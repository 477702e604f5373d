#include "physics/body_grid.h"

#include <algorithm>
#include <utility>

namespace cinderpath {

BodyGrid::Slot BodyGrid::add(const FiledBody& body) {
    heads_.resize(side * side, noSlot);
    widest_ = std::max(widest_, body.radius);
    if (freeSlots_.empty()) {
        freeSlots_.push_back(static_cast<Slot>(entries_.size()));
        entries_.emplace_back();
    }

    const Slot slot = freeSlots_.back();
    freeSlots_.pop_back();
    entries_[slot].body = body;
    link(slot);
    return slot;
}

void BodyGrid::remove(Slot slot) {
    unlink(slot);
    entries_[slot] = {};
    freeSlots_.push_back(slot);
}

void BodyGrid::move(Slot slot, Vec2 to) {
    entries_[slot].body.at = to;
    if (cellOf(to) != entries_[slot].cell) {
        unlink(slot);
        link(slot);
    }
}

std::uint32_t BodyGrid::cellOf(Vec2 point) const {
    const auto [column, row] = cellAt(point);
    return numberOf(column, row);
}

void BodyGrid::link(Slot slot) {
    GridEntry& entry = entries_[slot];
    entry.cell = cellOf(entry.body.at);
    entry.next = std::exchange(heads_[entry.cell], slot);
}

void BodyGrid::unlink(Slot slot) {
    Slot* link = &heads_[entries_[slot].cell];
    while (*link != slot) {
        link = &entries_[*link].next;
    }
    *link = entries_[slot].next;
}

}  // namespace cinderpath
