/// The part of `Soundscape` that hears locks and triggers.
#include <algorithm>

#include "content/foes.h"
#include "sound/soundscape.h"

namespace cinderpath {

void Soundscape::hear(const Unlocked& unlocked) {
    sound(unlocked.target, Moment::Unlock);
}

void Soundscape::hear(const Narrated& /*narrated*/) {
    if (const std::optional<SoundId> chime = sounds_->cues.narration) {
        cues_.push_back({.sound = *chime});
    }
}

void Soundscape::hear(const Given& /*given*/) {
    const std::optional<SoundId> chime = sounds_->cues.gift;
    if (chime && std::ranges::count(cues_, *chime, &Cue::sound) == 0) {
        cues_.push_back({.sound = *chime});
    }
}

void Soundscape::hear(const Appeared& appeared) {
    const Catalog& catalog = simulation_->catalog();
    const bool isAmbush = isFoeOfHero(catalog[world().kindOf(appeared.entity)], catalog);
    place(isAmbush ? sounds_->cues.ambush : sounds_->cues.appearance,
          world().positionOf(appeared.entity));
}

}  // namespace cinderpath
