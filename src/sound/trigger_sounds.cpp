/// The part of `Soundscape` that hears locks and triggers.
#include "content/foes.h"
#include "sound/soundscape.h"

namespace cinderpath {

void Soundscape::hear(const Unlocked& unlocked) {
    sound(unlocked.target, Moment::Unlock);
}

void Soundscape::hear(const Narrated& /*narrated*/) {
    chime(sounds_->cues.narration);
}

void Soundscape::hear(const Given& /*given*/) {
    chimeOnce(sounds_->cues.gift);
}

void Soundscape::hear(const Appeared& appeared) {
    const Catalog& catalog = simulation_->catalog();
    const bool isAmbush = isFoeOfHero(catalog[world().kindOf(appeared.entity)], catalog);
    place(isAmbush ? sounds_->cues.ambush : sounds_->cues.appearance,
          world().positionOf(appeared.entity));
}

}  // namespace cinderpath
