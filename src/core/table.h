/// One kind of component for any number of entities, packed in an array.
#pragma once

#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/entity.h"

namespace cinderpath {

/// A sparse set. The order of its rows depends only on the calls made, so it is deterministic.
/// Adding or erasing a row invalidates pointers and running loops.
template <typename Component>
class Table {
public:
    struct Row {
        Entity entity;
        Component component;
    };

    /// Adds the entity's row, or replaces it.
    Component& set(Entity entity, Component component) {
        if (Component* existing = find(entity)) {
            return *existing = std::move(component);
        }

        if (entity.index >= rowOfSlot_.size()) {
            rowOfSlot_.resize(entity.index + 1, noRow);
        }
        assert(rowOfSlot_[entity.index] == noRow && "the slot's last tenant was not erased");

        rowOfSlot_[entity.index] = static_cast<std::uint32_t>(rows_.size());
        rows_.push_back({entity, std::move(component)});
        return rows_.back().component;
    }

    void erase(Entity entity) {
        const std::uint32_t row = rowOf(entity);
        if (row == noRow) {
            return;
        }

        std::swap(rows_[row], rows_.back());
        rowOfSlot_[rows_[row].entity.index] = row;
        rowOfSlot_[entity.index] = noRow;
        rows_.pop_back();
    }

    bool contains(Entity entity) const { return rowOf(entity) != noRow; }

    Component* find(Entity entity) {
        const std::uint32_t row = rowOf(entity);
        return row == noRow ? nullptr : &rows_[row].component;
    }

    const Component* find(Entity entity) const {
        const std::uint32_t row = rowOf(entity);
        return row == noRow ? nullptr : &rows_[row].component;
    }

    /// A row that is added has the component's default value.
    Component& findOrAdd(Entity entity) {
        Component* existing = find(entity);
        return existing != nullptr ? *existing : set(entity, {});
    }

    /// For a row that must be there; throws if it is not.
    Component& at(Entity entity) { return rows_.at(rowOf(entity)).component; }
    const Component& at(Entity entity) const { return rows_.at(rowOf(entity)).component; }

    std::size_t size() const { return rows_.size(); }
    auto begin() { return rows_.begin(); }
    auto end() { return rows_.end(); }
    auto begin() const { return rows_.begin(); }
    auto end() const { return rows_.end(); }

private:
    static constexpr std::uint32_t noRow = UINT32_MAX;

    std::uint32_t rowOf(Entity entity) const {
        const std::uint32_t row =
            entity.index < rowOfSlot_.size() ? rowOfSlot_[entity.index] : noRow;
        return row != noRow && rows_[row].entity == entity ? row : noRow;
    }

    std::vector<Row> rows_;
    std::vector<std::uint32_t> rowOfSlot_;
};

}  // namespace cinderpath
