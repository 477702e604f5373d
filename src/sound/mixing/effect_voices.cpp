#include "sound/mixing/effect_voices.h"

#include <functional>
#include <utility>

namespace cinderpath {
namespace {

constexpr int mostVoices = 32;

/// In seconds. Any later, and a sound no longer belongs to what was seen.
constexpr double longestWait = 0.3;
constexpr double cutSeconds = 0.03;

/// How much louder than one just begun a sound must be to be worth playing too.
constexpr double clearlyLouder = 1.4;

}  // namespace

void EffectVoices::play(const Cue& cue) {
    waiting_.push_back({.cue = cue, .since = now_});
}

void EffectVoices::addTo(Bus& bus) {
    std::ranges::sort(waiting_, std::greater{},
                      [](const Waiting& waiting) { return waiting.cue.bearing.gain; });
    for (const Waiting& waiting : std::exchange(waiting_, {})) {
        if (bank_->request(waiting.cue.sound)) {
            start(waiting.cue);
        } else if (now_ - waiting.since < longestWait) {
            waiting_.push_back(waiting);
        }
    }

    for (Sounding& sounding : sounding_) {
        sounding.voice.addTo(bus);
    }
    std::erase_if(sounding_, [](const Sounding& sounding) { return sounding.voice.isOver(); });
    now_ += secondsPerBlock;
}

void EffectVoices::start(const Cue& cue) {
    const SoundRecipe& recipe = *bank_->sounds().recipe(cue.sound);
    if (!makeRoomFor(cue, recipe)) {
        return;
    }

    const std::span<const Samples> takes = bank_->takesOf(cue.sound);
    std::size_t& take = lastTakes_[cue.sound];
    take = anotherTake(take, takes.size(), rng_);
    const double speed = ratioOfSemitones(cue.pitch + rng_.between(-0.5, 0.5) * recipe.vary);

    // Reverberation fills a room, so it falls off more slowly than the direct sound.
    const double echo = recipe.echo * std::pow(cue.bearing.gain, 0.7);
    sounding_.push_back({.voice = Voice(takes[take], cue.bearing, speed, echo),
                         .sound = cue.sound,
                         .gain = cue.bearing.gain,
                         .since = now_});
}

bool EffectVoices::makeRoomFor(const Cue& cue, const SoundRecipe& recipe) {
    std::vector<Sounding*> all;
    std::vector<Sounding*> alike;
    for (Sounding& other : sounding_) {
        if (other.isCutShort) {
            continue;
        }

        all.push_back(&other);
        if (other.sound == cue.sound) {
            alike.push_back(&other);
            if (now_ - other.since < recipe.gap && cue.bearing.gain < other.gain * clearlyLouder) {
                return false;
            }
        }
    }

    const bool isCommon = std::ssize(alike) >= recipe.most;
    if (!isCommon && std::ssize(all) < mostVoices) {
        return true;
    }

    Sounding* faintest = std::ranges::min(isCommon ? alike : all, {}, &Sounding::weight);
    if (faintest->weight() >= cue.bearing.gain) {
        return false;
    }
    faintest->voice.release(0, cutSeconds);
    faintest->isCutShort = true;
    return true;
}

}  // namespace cinderpath
