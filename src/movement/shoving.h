/// Walkers against loose props.
#pragma once

#include "content/catalog.h"
#include "movement/walker.h"
#include "physics/space.h"

namespace cinderpath {

/// Pushes each loose prop that a walker presses on. One that will not budge is jammed, and lets
/// walkers through until none touches it, so that nobody is stuck behind a barrel for good.
void shoveProps(const Catalog& catalog, const Space& space, const Walkers& walkers, World& world);

}  // namespace cinderpath
