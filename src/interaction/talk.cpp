#include "interaction/talk.h"

#include "world/captions.h"

namespace cinderpath {

void answer(Reader<Interacted> greetings, Reader<PickedUp> pickUps, Entity hero,
            const Catalog& catalog, World& world, Writer<Answered> answers) {
    const auto tell = [&](Entity listener, Entity speaker) {
        Caption* caption = world.captions.find(speaker);
        if (caption != nullptr && !caption->lines.empty() && (!hero || listener == hero)) {
            ++caption->timesHeard;
            answers.publish({speaker, listener, lineOf(speaker, catalog, world)});
        }
    };

    for (const auto& [actor, target] : greetings) {
        tell(actor, target);
    }
    for (const auto& [actor, item] : pickUps) {
        tell(actor, item);
    }
}

}  // namespace cinderpath
