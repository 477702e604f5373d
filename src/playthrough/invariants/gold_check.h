/// In a career, the purse changes only as messages say, and a pile that leaves the world is added
/// to it.
#pragma once

#include <cstdint>
#include <map>

#include "playthrough/invariants/evidence.h"

namespace cinderpath {

class GoldCheck {
public:
    explicit GoldCheck(const Evidence& start) { count(start); }

    Complaint check(const Evidence& evidence);

private:
    void count(const Evidence& evidence);

    std::int64_t purse_ = 0;

    /// The coins of each pile on the ground.
    std::map<Entity, int> piles_;
};

}  // namespace cinderpath
