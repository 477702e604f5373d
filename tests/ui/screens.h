/// Screens that are not there, and checks of what is laid out on them.
#pragma once

#include <vector>

#include <gtest/gtest.h>

#include "ui/scene.h"

namespace cinderpath {

/// Of a `Stage`, a `Strongroom` or the like, at the usual size.
template <typename Setting>
Scene sceneOf(const Setting& setting) {
    return {setting.simulation, {1280, 720}, {}};
}

inline GlyphWidths evenGlyphs() {
    GlyphWidths glyphs;
    glyphs.ascii.fill(0.5);
    return glyphs;
}

inline std::vector<Camera> everyCamera() {
    std::vector<Camera> cameras;
    for (const Vec2 size : {Vec2{640, 480}, Vec2{1024, 640}, Vec2{1280, 720}, Vec2{1001, 1777},
                            Vec2{1920, 1080}, Vec2{3440, 1440}, Vec2{3840, 2160}}) {
        for (const double zoom : {0.75, 1.0, 1.5}) {
            cameras.push_back(Camera::lookingAt({}, size, zoom));
        }
    }
    return cameras;
}

/// Boxes may touch, and rounding may put one a pixel out.
inline void expectApartAndOnScreen(const std::vector<Box>& boxes, const Camera& camera) {
    SCOPED_TRACE(testing::Message() << camera.screenSize.x << " by " << camera.screenSize.y
                                    << " at " << camera.interfaceZoom);
    const Box screen = Box{{}, camera.screenSize}.grown(1);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        EXPECT_TRUE(screen.contains(boxes[index].min) && screen.contains(boxes[index].max))
            << index;
        for (std::size_t other = 0; other < index; ++other) {
            EXPECT_FALSE(boxes[index].grown(-0.5).overlaps(boxes[other])) << index << ", " << other;
        }
    }
}

/// Rounding may put `inner` a pixel out.
inline bool encloses(const Box& outer, const Box& inner) {
    return outer.grown(1).contains(inner.min) && outer.grown(1).contains(inner.max);
}

}  // namespace cinderpath
