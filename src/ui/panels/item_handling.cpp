#include "ui/panels/item_handling.h"

#include "progress/gear/item_facts.h"

namespace cinderpath {
namespace {

/// A part of a panel stands for whichever of its slots suits the item.
std::optional<ItemPlace> roughPlaceAt(Vec2 pixel, const Item& item, const PanelLayout& layout,
                                      const Scene& scene) {
    const bool isOnLeft = layout.left && layout.left->box.contains(pixel);
    if (isOnLeft && layout.leftPanel == LeftPanel::Shop) {
        return ItemPlace{ItemHolder::Shop};
    }
    if (layout.bag && layout.doll.contains(pixel)) {
        if (const auto place = placeOfUse(item, scene.simulation.catalog())) {
            return place;
        }
    }

    if (const PanelSpot* spot = layout.spotAt(pixel); spot && spot->job == SpotJob::Item) {
        return spot->place;
    }
    if (isOnLeft) {
        return layout.leftPanel == LeftPanel::Stash ? std::optional(ItemPlace{ItemHolder::Stash})
                                                    : std::nullopt;
    }
    if (layout.covers(pixel)) {
        return ItemPlace{ItemHolder::Bag};
    }
    return scene.hud.takesClickAt(pixel) ? std::nullopt
                                         : std::optional(ItemPlace{ItemHolder::Ground});
}

}  // namespace

const Item* itemIn(const ItemPlace& place, const Scene& scene) {
    return itemAt(place, scene.simulation.career()->possessions,
                  scene.world().bags.at(scene.hero()));
}

Reason objectionToMove(const MoveItem& move, const Scene& scene) {
    return objectionToMove(move, scene.hero(), *scene.simulation.career(),
                           scene.simulation.catalog(), scene.world());
}

std::optional<ItemPlace> quickPlaceFor(const ItemPlace& from, LeftPanel left, const Scene& scene) {
    if (from.holder != ItemHolder::Bag) {
        return ItemPlace{ItemHolder::Bag};
    }
    if (left == LeftPanel::Shop || left == LeftPanel::Stash) {
        return ItemPlace{left == LeftPanel::Shop ? ItemHolder::Shop : ItemHolder::Stash};
    }

    const Item* item = itemIn(from, scene);
    return item != nullptr ? placeOfUse(*item, scene.simulation.catalog()) : std::nullopt;
}

std::optional<ItemPlace> dropPlaceFor(const ItemPlace& from, Vec2 pixel, const PanelLayout& layout,
                                      const Scene& scene) {
    const Item* item = itemIn(from, scene);
    const auto to = item != nullptr ? roughPlaceAt(pixel, *item, layout, scene) : std::nullopt;
    if (!to || *to == from || (to->holder == from.holder && !to->slot)) {
        return std::nullopt;
    }

    // The way from the shop or the stash to the bag crosses the world, where a hand may slip.
    const bool isAway = from.holder == ItemHolder::Shop || from.holder == ItemHolder::Stash;
    return isAway && to->holder == ItemHolder::Ground ? std::nullopt : to;
}

}  // namespace cinderpath
