/// The lines that a level gives its things.
#pragma once

#include "content/catalog.h"
#include "core/channel.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// Each thing with lines says its next, if `hero` has spoken to it or picked it up. On a level with
/// no hero, it answers anyone.
void answer(Reader<Interacted> greetings, Reader<PickedUp> pickUps, Entity hero,
            const Catalog& catalog, World& world, Writer<Answered> answers);

}  // namespace cinderpath
