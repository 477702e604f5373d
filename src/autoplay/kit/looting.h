/// Picking up what is worth having or selling, once a fight is over.
#pragma once

#include <set>
#include <vector>

#include "autoplay/kit/dressing.h"

namespace cinderpath {

class Looter {
public:
    /// Call it on every tick, to hear what it has failed to get.
    void observe(const Outlook& view);

    /// Remembers the items that are in view.
    void look(const Outlook& view);

    /// False if there is nothing to fetch.
    bool act(const Wardrobe& wardrobe, BotHands& hands);

private:
    bool wants(Entity entity, const Wardrobe& wardrobe) const;

    /// Those that it has seen and has yet to fetch, and all that it has ever seen.
    std::vector<Entity> waiting_;
    std::set<Entity> seen_;

    /// What it has dropped for want of room.
    std::vector<Item> discarded_;
};

}  // namespace cinderpath
