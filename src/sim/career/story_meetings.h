/// Conversations, and the use of a stash or a waystone: how each begins, goes on and ends.
#pragma once

#include "sim/career/career_stage.h"
#include "world/decision.h"

namespace cinderpath {

/// Ends the meeting that this tick has broken off, and begins the one that the hero has asked for.
void attendMeetings(const CareerStage& stage);

/// One who wanders stands still while it is spoken to.
void holdPartner(const CareerStage& stage);

/// These give the reason for a refusal, or `Reason::None` once the thing is done.
Reason takeReply(const Reply& reply, const CareerStage& stage);
Reason chooseWaystone(const UseWaystone& use, const CareerStage& stage);

/// That of this area, once the hero has come near it.
void findWaystone(const CareerStage& stage);

/// Publishes `Departed` for the party, if a waystone has been chosen in this tick.
void departByWaystone(const CareerStage& stage);

}  // namespace cinderpath
