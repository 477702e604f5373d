/// Only `attack` and `fire` do harm, so `follow` never does. A blow that one of them began may
/// still land under the next order, within its wind-up and its flight.
#pragma once

#include <map>

#include "playthrough/invariants/evidence.h"

namespace cinderpath {

class BlowCheck {
public:
    Complaint check(const Evidence& evidence);

private:
    /// The last tick in which each pawn had an order to strike.
    std::map<Entity, Ticks> orderedAt_;

    /// The last tick in which a blow that each pawn has released could land.
    std::map<Entity, Ticks> harmfulUntil_;
};

}  // namespace cinderpath
