/// The sound device, and the two threads behind it: SFML's, which mixes, and one that synthesises.
#pragma once

#include <memory>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include <SFML/Audio/SoundStream.hpp>

#include "sound/mixing/mixer.h"

namespace cinderpath {

class SoundOutput : private sf::SoundStream {
public:
    /// Null if there is no device. Either way it prints nothing. The sounds must outlive it.
    /// The samples of `before` are shared where they are still right.
    static std::unique_ptr<SoundOutput> open(const Sounds& sounds,
                                             const SoundOutput* before = nullptr);

    SoundOutput(const SoundOutput&) = delete;
    SoundOutput& operator=(const SoundOutput&) = delete;
    ~SoundOutput() override;

    void add(std::span<const Cue> cues);
    void setBackground(Background background);
    void setVolumes(const Volumes& volumes);

private:
    /// What the game has asked for since the mixer last looked.
    struct Requests {
        std::vector<Cue> cues;
        Background background;
        Volumes volumes;
    };

    explicit SoundOutput(const Sounds& sounds);

    void start();

    /// Left until something is to be heard, so that loading the first map has every core.
    void startSynthesis();

    bool onGetData(Chunk& chunk) override;
    void onSeek(sf::Time /*offset*/) override {}

    SoundBank bank_;

    std::mutex mutex_;
    Requests requests_;

    // SFML's thread alone uses these.
    Mixer mixer_;
    std::vector<std::int16_t> samples_;

    std::jthread synthesis_;
};

}  // namespace cinderpath
