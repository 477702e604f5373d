/// What walkers do when there are hundreds of them. See `docs/crowds.md`.
#pragma once

#include "movement/ground.h"
#include "movement/walker.h"

namespace cinderpath {

inline bool isThrong(const Walkers& walkers, const Rules& rules) {
    return walkers.size() >= rules.moving.throngSize;
}

/// A walker that is getting nowhere behind another with much the same goal goes round it, or if
/// there is no room, stops until that has gone. Otherwise the back of a throng would crush its
/// front into one spot. The hero and riders are left to press on.
void waitInThrong(const Ground& ground, Entity hero, Walkers& walkers);

}  // namespace cinderpath
