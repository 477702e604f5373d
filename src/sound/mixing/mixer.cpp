#include "sound/mixing/mixer.h"

namespace cinderpath {
namespace {

/// Where all music is played, whatever the map.
constexpr Room concertHall{.seconds = 3, .level = -10};

/// Squared, so that equal steps of a slider sound about equal.
float gainOfSliders(double master, double own) {
    const double share = std::clamp(master, 0.0, 1.0) * std::clamp(own, 0.0, 1.0);
    return static_cast<float>(share * share);
}

}  // namespace

Mixer::Mixer(SoundBank& bank) : bank_(&bank), effects_(bank), room_(Room{}), hall_(concertHall) {}

void Mixer::setBackground(const Background& background) {
    for (auto& [key, performance] : performances_) {
        performance.steer({.gain = 0});
    }
    for (const Loop& loop : background.loops) {
        performances_.try_emplace({loop.piece, loop.isMusic}, loop.piece, *bank_)
            .first->second.steer(loop.bearing);
    }
    room_.setRoom(background.room);
}

void Mixer::fill(std::span<StereoFrame> frames) {
    for (StereoFrame& frame : frames) {
        if (framesTaken_ == framesPerBlock) {
            block_ = limiter_.pass(mixBlock());
            framesTaken_ = 0;
        }
        frame = block_[framesTaken_++];
    }
}

Block Mixer::mixBlock() {
    Bus effects;
    Bus music;
    effects_.addTo(effects);
    for (auto& [key, performance] : performances_) {
        performance.addTo(key.second ? music : effects);
    }
    room_.apply(effects);
    hall_.apply(music);

    const float effectsGoal = gainOfSliders(volumes_.master, volumes_.effects);
    const float musicGoal = gainOfSliders(volumes_.master, volumes_.music);
    Block block;
    for (std::size_t frame = 0; frame < framesPerBlock; ++frame) {
        const float effectsGain = rampAt(effectsGain_, effectsGoal, frame);
        const float musicGain = rampAt(musicGain_, musicGoal, frame);
        block[frame] = {
            effects.direct[frame].left * effectsGain + music.direct[frame].left * musicGain,
            effects.direct[frame].right * effectsGain + music.direct[frame].right * musicGain};
    }
    effectsGain_ = effectsGoal;
    musicGain_ = musicGoal;
    return block;
}

}  // namespace cinderpath
