/// What the act's people have for the hero, as their conversations tell. Without a career, nothing.
#pragma once

#include <vector>

#include "ui/scene.h"

namespace cinderpath {

bool hasConversation(Entity pawn, const Scene& scene);

/// Some answer to it opens the shop.
bool isTrader(Entity pawn, const Scene& scene);

/// Those with whom a talk could begin a quest now.
std::vector<Entity> questGiversIn(const Scene& scene);

}  // namespace cinderpath
