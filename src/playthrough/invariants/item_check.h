/// No item is made or lost without a message. It keeps books from the messages alone, and compares
/// them with what lies on the ground and in bags.
#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "playthrough/invariants/evidence.h"

namespace cinderpath {

class ItemCheck {
public:
    explicit ItemCheck(const Evidence& start);

    Complaint check(const Evidence& evidence);

private:
    /// How many of each kind each entity holds. An item on the ground holds itself.
    using Holdings = std::map<std::pair<Entity, KindId>, int>;

    static Holdings countItems(const Evidence& evidence);
    void noteWeapons(const World& world);

    void bookRemovals(const Evidence& evidence);
    void bookPickUps(const Evidence& evidence);
    void bookTrades(const Evidence& evidence);
    void bookGifts(const Evidence& evidence);
    void bookUses(const Evidence& evidence);
    Complaint bookDrops(const Evidence& evidence);
    Complaint compareWith(const Holdings& counted, const Evidence& evidence);

    Holdings booked_;
    std::map<Entity, std::optional<WeaponId>> wielded_;
};

}  // namespace cinderpath
