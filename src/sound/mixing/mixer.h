/// Mixes cues, ambience and music into two channels that never clip.
#pragma once

#include <map>
#include <span>
#include <utility>

#include "sound/mixing/effect_voices.h"
#include "sound/mixing/limiter.h"
#include "sound/mixing/performance.h"
#include "sound/mixing/reverb.h"

namespace cinderpath {

/// It has no clock: time passes as frames are taken from it.
class Mixer {
public:
    /// The bank must outlive it.
    explicit Mixer(SoundBank& bank);

    void play(const Cue& cue) { effects_.play(cue); }
    void setBackground(const Background& background);
    void setVolumes(const Volumes& volumes) { volumes_ = volumes; }

    /// The next frames, however many.
    void fill(std::span<StereoFrame> frames);

private:
    Block mixBlock();

    SoundBank* bank_;
    EffectVoices effects_;

    /// By the piece, and whether it is music.
    std::map<std::pair<SoundId, bool>, Performance> performances_;

    Reverb room_;
    Reverb hall_;
    Limiter limiter_;

    Volumes volumes_;
    float effectsGain_ = 0;
    float musicGain_ = 0;

    Block block_{};
    std::size_t framesTaken_ = framesPerBlock;
};

}  // namespace cinderpath
