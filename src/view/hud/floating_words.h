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
        Entity pawn;

        /// In tiles: where it starts, and how far it drifts to the right.
        Vec2 from;
        double drift = 0;

        double size = 0;
        Colour top;
        Colour foot;
        Ticks since = 0;
    };

    void add(Number number, const Scene& scene);
    void drawSpeech(const HudFrame& frame) const;

    std::vector<Number> numbers_;

    Entity speaker_;
    std::string speech_;
    Ticks spokenAt_ = longAgo;
};

}  // namespace cinderpath
