/// A camera for an onlooker, who wants to see the whole of a small map and the action of a large
/// one.
#pragma once

#include "ui/camera.h"

namespace cinderpath {

struct Framing {
    /// In tiles.
    Box map;

    /// What to keep in view if the map does not fit.
    Vec2 subject;

    /// The part of the screen that nothing covers, in pixels.
    Box room;

    /// Steps nearer, or if negative further, than the scale that suits the map.
    int zoom = 0;
};

constexpr int mostZoomSteps = 3;

/// `usual` with another scale and centre.
Camera framed(Camera usual, const Framing& framing);

}  // namespace cinderpath
