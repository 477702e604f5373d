/// Numbers that leap from those who are hurt or healed, and what pawns say.
#pragma once

#include <string>
#include <vector>

#include "view/hud/hud_frame.h"

namespace cinderpath {

class FloatingWords {
public:
    /// Call it after every tick.
    void observe(const Scene& scene);

    void draw(const HudFrame& frame) const;

private:
    /// The hero's losses have a minus and its gains a plus, so that colour is not all that tells.
    struct Number {
        std::string text;
        double size = 0;
        Colour top;
        Colour foot;

        /// In tiles.
        Vec2 from;
        Vec2 to;

        Ticks since = 0;
    };

    void add(Number number, Entity pawn, const Scene& scene);
    void drawSpeech(const HudFrame& frame) const;

    std::vector<Number> numbers_;

    Entity speaker_;
    std::string speech_;
    Ticks spokenAt_ = longAgo;
};

}  // namespace cinderpath
