/// Enemies that walk to one point, on which only one can stand.
#pragma once

#include "movement/crowd/party.h"

namespace cinderpath {

/// The nearest gets the point. The others wait once they meet the crowd that stands round it.
void waitForTakenPoint(const Party& party, const Ground& ground, Walkers& walkers);

}  // namespace cinderpath
