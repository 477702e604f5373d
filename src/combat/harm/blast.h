/// Damage that spreads from a point.
#pragma once

#include "combat/battlefield.h"

namespace cinderpath {

/// Each blast that is due hurts, once, every body and shot that its ring has reached and that has a
/// clear line to the centre: less the further its edge is. What it sets off waits for the next
/// tick.
void spreadBlasts(const Battlefield& field, Writer<Blasted> blasts);

/// Leaves a blast pending for each broken prop that explodes, in the name of whoever broke it.
void lightKegs(Reader<Died> deaths, const Battlefield& field);

}  // namespace cinderpath
