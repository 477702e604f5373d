/// The panels of the story: a conversation, the quest log, the chart of waystones and the ending.
#pragma once

#include <vector>

#include "content/key_bindings.h"
#include "control/command.h"
#include "ui/scene.h"
#include "ui/window_event.h"

namespace cinderpath {

class StoryPanels {
public:
    /// It sees each event of play before the hero does. True if the hero is not to see it.
    bool handle(const WindowEvent& /*event*/, const KeyBindings& /*keys*/, const Scene& /*scene*/) {
        return false;
    }

    /// After every tick.
    void observe(const Scene& /*scene*/) {}

    /// Whether a panel hides that pixel of the world.
    bool covers(Vec2 /*pixel*/, const Scene& /*scene*/) const { return false; }

    /// What the player has decided since the last call.
    std::vector<Command> takeCommands() { return {}; }
};

}  // namespace cinderpath
