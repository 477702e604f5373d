/// A piece being played. Notes are started one by one and ring over the end into the beginning,
/// so there is no seam.
#pragma once

#include <vector>

#include "core/rng.h"
#include "sound/mixing/voice.h"
#include "sound/synthesis/sound_bank.h"

namespace cinderpath {

class Performance {
public:
    /// It is silent until it is steered. The bank must outlive it.
    Performance(SoundId id, SoundBank& bank);

    /// Fades towards this. While silent it keeps its place.
    void steer(const Bearing& bearing) { goal_ = bearing; }

    /// Adds nothing until the bank has made its notes.
    void addTo(Bus& bus);

private:
    /// How far one part has got.
    struct Cursor {
        std::size_t note = 0;
        double roundBegan = 0;
        double nextChance = 0;
        std::size_t take = 0;
    };

    void startDueNotes(const PiecePart& part, Cursor& cursor);
    void start(const PiecePart& part, const Note& note, Cursor& cursor);
    void fade();

    SoundId id_;
    const Piece* piece_;
    SoundBank* bank_;
    Rng rng_;
    bool isReady_ = false;

    double now_ = 0;
    std::vector<Cursor> cursors_;
    std::vector<Voice> voices_;

    Bearing goal_{.gain = 0};
    double gain_ = 0;
    double pan_ = 0;
};

}  // namespace cinderpath
