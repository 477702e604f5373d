/// Every order is running, is waiting behind one that is, or has had exactly one result.
#pragma once

#include "playthrough/invariants/evidence.h"

namespace cinderpath {

class OrderCheck {
public:
    explicit OrderCheck(const Evidence& start);

    Complaint check(const Evidence& evidence);

private:
    void remember(const State& state);

    // All are as the last tick left them.
    Orders running_;
    OrderQueues waiting_;

    /// The pawns that give themselves orders, by a mind or a script.
    Table<bool> minds_;
};

}  // namespace cinderpath
