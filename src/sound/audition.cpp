#include "sound/audition.h"

#include "sound/mixing/mixer.h"

namespace cinderpath {
namespace {

std::vector<StereoFrame> auditionPiece(Mixer& mixer, SoundId id, const Piece& piece,
                                       std::optional<double> seconds) {
    constexpr double secondsOfChance = 60;
    constexpr double secondsIntoNextRound = 8;

    const bool isMusic = piece.seconds > 0;
    mixer.setBackground({.loops = {{.piece = id, .isMusic = isMusic}}, .room = piece.room});

    const double usual = isMusic ? piece.seconds + secondsIntoNextRound : secondsOfChance;
    std::vector<StereoFrame> frames(toFrames(seconds.value_or(usual)));
    mixer.fill(frames);
    return frames;
}

std::vector<StereoFrame> auditionRecipe(Mixer& mixer, SoundId id, std::span<const Samples> takes,
                                        std::optional<double> seconds) {
    constexpr double secondsBetween = 0.5;

    const std::size_t period = takes.front().size() + toFrames(secondsBetween);
    std::vector<StereoFrame> frames(seconds ? toFrames(*seconds) : period * takes.size());
    for (std::size_t first = 0; first < frames.size(); first += period) {
        mixer.play({.sound = id});
        mixer.fill(std::span(frames).subspan(first, std::min(period, frames.size() - first)));
    }
    return frames;
}

}  // namespace

std::vector<StereoFrame> audition(const Sounds& sounds, SoundId id, std::optional<double> seconds) {
    SoundBank bank(sounds);
    bank.make(id);

    Mixer mixer(bank);
    const Piece* piece = sounds.piece(id);
    return piece != nullptr ? auditionPiece(mixer, id, *piece, seconds)
                            : auditionRecipe(mixer, id, bank.takesOf(id), seconds);
}

}  // namespace cinderpath
