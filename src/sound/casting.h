/// Which sounds a kind or a fire mode makes: its own, and its family's for the rest.
#pragma once

#include <optional>
#include <vector>

#include "content/catalog.h"
#include "content/sound/sounds.h"

namespace cinderpath {

class Casting {
public:
    /// The cues must outlive it.
    Casting(const SoundCues& cues, const Kind& kind);
    Casting(const SoundCues& cues, const Weapon& weapon, std::size_t mode);

    /// Whether it or its family says anything about that moment, even that it is silent.
    bool decides(Moment moment) const { return setFor(moment) != nullptr; }

    std::optional<SoundId> soundAt(Moment moment) const;

    /// In semitones. A pawn that has no sounds of its own is the deeper the larger it is.
    double pitch() const { return pitch_; }

    /// Tiles from one footfall to the next.
    double stride() const { return stride_; }

private:
    void add(const SoundCues& cues, SoundFamily family);
    const SoundSet* setFor(Moment moment) const;

    /// The first that has a moment decides it.
    std::vector<const SoundSet*> sets_;
    double pitch_ = 0;
    double stride_ = 1;
};

}  // namespace cinderpath
