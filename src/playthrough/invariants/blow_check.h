/// On foot, only `attack` and `fire` do harm, so `follow` never does. A blow that one of them began
/// may still land under the next order, within its wind-up, flight, fuse and rings. So may the kegs
/// that it set off, and what it set alight burns on whatever becomes of whoever lit it.
#pragma once

#include <map>
#include <set>

#include "playthrough/invariants/evidence.h"

namespace cinderpath {

class BlowCheck {
public:
    /// A map that the hero comes back to may have a fall under way.
    explicit BlowCheck(const Evidence& start);

    Complaint check(const Evidence& evidence);

private:
    void noteOrders(const Evidence& evidence);
    void noteHarm(Entity source, Ticks until);
    Complaint checkDamage(const Evidence& evidence);

    /// The last tick in which each pawn had an order to strike.
    std::map<Entity, Ticks> orderedAt_;

    /// The last tick in which a blow that each pawn has released could land.
    std::map<Entity, Ticks> harmfulUntil_;

    /// The last time that each pawn was set alight.
    std::map<Entity, Afflicted> fires_;

    /// Those that have gone down a pit, and that it has not yet hurt.
    std::set<Entity> fallen_;
};

}  // namespace cinderpath
