/// No pawn is on ground that it cannot cross, and none falls down a pit of its own accord.
#pragma once

#include <set>

#include "core/ground_index.h"
#include "playthrough/invariants/evidence.h"

namespace cinderpath {

class GroundCheck {
public:
    GroundCheck(const Terrain& terrain, const Evidence& start);

    Complaint check(const Evidence& evidence);

private:
    void noteWhoIsAdrift(const World& world);

    /// What the pawn is in and should not be, or nothing.
    std::string_view trespassOf(Entity entity, const Evidence& evidence) const;

    GroundIndex ground_;

    /// Those that were in the air or being pushed when the tick began.
    std::set<Entity> adrift_;
};

}  // namespace cinderpath
