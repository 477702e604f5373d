#include "view/speakers.h"

#include <array>
#include <utility>

#include "sound/soundscape.h"
#include "view/sound_output.h"

namespace cinderpath {

Speakers::Speakers(const Sounds& sounds) : sounds_(&sounds), output_(SoundOutput::open(sounds)) {
    if (!output_) {
        warnings_.emplace_back("there is no sound device, so the game will be silent");
    }
}

Speakers::~Speakers() = default;

void Speakers::replaceSounds(const Sounds& sounds) {
    soundscape_.reset();
    stillBackground_.reset();
    sounds_ = &sounds;
    if (output_) {
        output_ = SoundOutput::open(sounds, output_.get());
    }
}

std::vector<std::string> Speakers::takeWarnings() {
    return std::exchange(warnings_, {});
}

void Speakers::enterTitle() {
    soundscape_.reset();
    stillBackground_.reset();

    Background background;
    if (sounds_->cues.title) {
        background.loops.push_back({.piece = *sounds_->cues.title, .isMusic = true});
    }
    if (output_) {
        output_->setBackground(std::move(background));
    }
}

void Speakers::enterMap(Surroundings surroundings) {
    soundscape_ = std::make_unique<Soundscape>(*sounds_, std::move(surroundings));
    const std::vector<std::string>& warnings = soundscape_->warnings();
    warnings_.insert(warnings_.end(), warnings.begin(), warnings.end());
}

void Speakers::observe(const Simulation& simulation) {
    if (output_ && soundscape_) {
        Heard heard = soundscape_->listen(simulation);
        output_->add(heard.cues);
        output_->setBackground(std::move(heard.background));
        stillBackground_ = std::move(heard.stillBackground);
    }
}

void Speakers::hush() {
    if (std::optional<Background> still = std::exchange(stillBackground_, {}); still && output_) {
        output_->setBackground(std::move(*still));
    }
}

void Speakers::play(InterfaceSound sound) {
    const auto found = sounds_->cues.interface.find(sound);
    if (output_ && found != sounds_->cues.interface.end()) {
        output_->add(std::array{Cue{.sound = found->second}});
    }
}

void Speakers::setVolumes(const Volumes& volumes) {
    if (output_) {
        output_->setVolumes(volumes);
    }
}

}  // namespace cinderpath
