/// The reverberation of a room: eight delay lines that feed one another.
#pragma once

#include <array>

#include "content/sound/sound_recipe.h"
#include "sound/mixing/block.h"

namespace cinderpath {

class Reverb {
public:
    explicit Reverb(const Room& room);

    void setRoom(const Room& room);

    /// Adds the reverberation of the bus's echo to its direct sound.
    void apply(Bus& bus);

private:
    using Strip = std::array<float, framesPerBlock>;

    /// Longer than a block, so that a whole block can be read before any of it is written.
    struct Line {
        Samples ring;
        std::size_t place = 0;
        float feedback = 0;
        float smoothed = 0;

        Strip read() const;
        void write(const Strip& strip);
    };

    /// Smears each click into many, before the lines repeat it.
    void diffuse(Strip& input);

    std::array<Line, 8> lines_;
    std::array<Line, 4> diffusers_;
    float gain_ = 0;
    float goalGain_ = 0;
};

}  // namespace cinderpath
