/// Numbers and words that leap from those who are hurt or healed.
#pragma once

#include <string>
#include <vector>

#include "ui/signs/damage_tally.h"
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

        /// What it and its note cover at `to`.
        Box room;

        Ticks since = 0;

        /// When it last grew. It fades from then.
        Ticks grewAt = 0;

        /// The id of the `HitSum` that it shows, or 0.
        int tally = 0;

        /// The type of damage and the victim's resistance to it, in words.
        std::string note;
    };

    void show(const HitSum& tally, const Scene& scene);
    void announce(const std::string& words, Colour colour, Entity pawn, const Scene& scene);

    void add(Number number, Entity pawn, const Scene& scene);
    void place(Number& number, Entity pawn, const Scene& scene) const;
    static Box roomOf(const Number& number, const Scene& scene);

    DamageTally tallies_;
    std::vector<Number> numbers_;
};

}  // namespace cinderpath
