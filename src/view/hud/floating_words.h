/// Short-lived pictures of what the bus said: numbers and speech.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ui/scene.h"
#include "view/canvas.h"

namespace cinderpath {

class FloatingWords {
public:
    /// Call it after every tick.
    void observe(const Simulation& simulation);

    void draw(Canvas& canvas, const Scene& scene) const;

    enum class Sort : std::uint8_t { Number, Speech };

    struct Effect {
        Sort sort{};

        /// In tiles. A swing goes from its centre to the middle of its edge.
        Vec2 from;
        Vec2 to;

        /// A swing's arc, or a burst's radius.
        double size = 0;

        Colour colour;
        std::string text;

        /// Speech stays over its speaker.
        Entity speaker;

        Ticks age = 0;
    };

private:
    void observeWords(const Simulation& simulation);

    std::vector<Effect> effects_;
};

}  // namespace cinderpath
