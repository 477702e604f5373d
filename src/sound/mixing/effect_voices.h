/// The cues that are sounding. It varies repeats, and thins a crowd to its loudest few.
#pragma once

#include <map>
#include <vector>

#include "core/rng.h"
#include "sound/mixing/voice.h"
#include "sound/synthesis/sound_bank.h"

namespace cinderpath {

class EffectVoices {
public:
    /// The bank must outlive it.
    explicit EffectVoices(SoundBank& bank) : bank_(&bank) {}

    /// With the next block. If its samples are not made yet, it waits a moment for them.
    void play(const Cue& cue);

    void addTo(Bus& bus);

private:
    struct Waiting {
        Cue cue;
        double since = 0;
    };

    struct Sounding {
        Voice voice;
        SoundId sound{};
        double gain = 0;
        double since = 0;
        bool isCutShort = false;

        /// Roughly how much it would be missed.
        double weight() const { return gain * voice.shareLeft(); }
    };

    void start(const Cue& cue);

    /// Cuts a fainter voice short if it must. False if the cue is the one to go.
    bool makeRoomFor(const Cue& cue, const SoundRecipe& recipe);

    SoundBank* bank_;
    Rng rng_{0};
    double now_ = 0;
    std::vector<Waiting> waiting_;
    std::vector<Sounding> sounding_;
    std::map<SoundId, std::size_t> lastTakes_;
};

}  // namespace cinderpath
