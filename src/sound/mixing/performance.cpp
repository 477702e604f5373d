#include "sound/mixing/performance.h"

namespace cinderpath {
namespace {

/// No player is a machine: a written note comes up to this many seconds late.
constexpr double looseness = 0.012;

/// A piece that asks for more goes without, so that a slip in its file cannot stall the sound.
constexpr std::size_t mostMusicVoices = 64;

}  // namespace

Performance::Performance(SoundId id, SoundBank& bank)
    : id_(id), piece_(bank.sounds().piece(id)), bank_(&bank), rng_(piece_->parts.size()) {
    for (const PiecePart& part : piece_->parts) {
        // A steady part starts at once, and a rare one some way into its pause.
        const double doubt = part.every ? part.every->most - part.every->least : 0;
        cursors_.push_back({.nextChance = rng_.between(0, doubt)});
    }
}

void Performance::addTo(Bus& bus) {
    isReady_ = isReady_ || bank_->request(id_);
    if (!isReady_ || (gain_ == 0 && goal_.gain == 0)) {
        return;
    }

    for (std::size_t index = 0; index < cursors_.size(); ++index) {
        startDueNotes(piece_->parts[index], cursors_[index]);
    }
    now_ += secondsPerBlock;

    Bus own;
    for (Voice& voice : voices_) {
        voice.addTo(own);
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.isOver(); });

    const StereoFrame from = gainsOf(gain_, pan_);
    const auto echoFrom = static_cast<float>(gain_);
    fade();
    const StereoFrame to = gainsOf(gain_, pan_);
    for (std::size_t frame = 0; frame < framesPerBlock; ++frame) {
        bus.direct[frame].left += own.direct[frame].left * rampAt(from.left, to.left, frame);
        bus.direct[frame].right += own.direct[frame].right * rampAt(from.right, to.right, frame);
        bus.echo[frame] += own.echo[frame] * rampAt(echoFrom, static_cast<float>(gain_), frame);
    }
}

void Performance::startDueNotes(const PiecePart& part, Cursor& cursor) {
    const double blockEnds = now_ + secondsPerBlock;
    if (part.every && cursor.nextChance < blockEnds) {
        start(part, {.start = cursor.nextChance}, cursor);
        cursor.nextChance += rng_.between(part.every->least, part.every->most);
    }

    while (!part.notes.empty() && cursor.roundBegan + part.notes[cursor.note].start < blockEnds) {
        Note note = part.notes[cursor.note];
        note.start += cursor.roundBegan + rng_.between(0, looseness);
        start(part, note, cursor);

        cursor.note = (cursor.note + 1) % part.notes.size();
        cursor.roundBegan += cursor.note == 0 ? piece_->seconds : 0;
    }
}

void Performance::start(const PiecePart& part, const Note& note, Cursor& cursor) {
    if (voices_.size() >= mostMusicVoices) {
        return;
    }

    const SoundRecipe& recipe = *bank_->sounds().recipe(part.sound);
    const int root = SoundBank::rootOf(note.pitch);
    const std::span<const Samples> takes = bank_->takesOf(part.sound, root);
    cursor.take = anotherTake(cursor.take, takes.size(), rng_);

    const double level = piece_->level + part.level + note.level - rng_.between(0, part.soften);
    const Bearing bearing{.gain = gainOfDecibels(level),
                          .pan = part.pan + rng_.between(-part.spread, part.spread)};
    const double pitch = note.pitch - root + rng_.between(-0.5, 0.5) * recipe.vary;

    Voice& voice = voices_.emplace_back(takes[cursor.take], bearing, ratioOfSemitones(pitch),
                                        recipe.echo * bearing.gain,
                                        toFrames(std::max(note.start - now_, 0.0)));
    if (part.release) {
        voice.release(note.seconds, *part.release);
    }
}

void Performance::fade() {
    const double rise = secondsPerBlock / piece_->fadeIn;
    const double fall = secondsPerBlock / piece_->fadeOut;
    gain_ = std::clamp(goal_.gain, gain_ - fall, gain_ + rise);

    constexpr double panSeconds = 0.1;
    constexpr double mostTurn = secondsPerBlock / panSeconds;
    pan_ = std::clamp(goal_.pan, pan_ - mostTurn, pan_ + mostTurn);
}

}  // namespace cinderpath
