/// The walkers that share a goal, in the order in which they have right of way.
#pragma once

#include <vector>

#include "movement/ground.h"
#include "movement/walker.h"

namespace cinderpath {

/// Those that have arrived, and then the rest by how far they still have to walk.
using Party = std::vector<Entity>;

/// Every walker that has arrived or has a path all the way is in one, if only on its own. In a
/// throng, only those near their goals are.
std::vector<Party> partiesOf(const Walkers& walkers, const Ground& ground);

}  // namespace cinderpath
