/// A player at a screen that is not there, whose gestures go through the game's own input code.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "content/options/key_bindings.h"
#include "playthrough/playthrough.h"
#include "scenario/step.h"
#include "ui/input/player_input.h"

namespace cinderpath {

class ScriptedPlayer {
public:
    /// Says why, if no player could have done it.
    std::optional<std::string> perform(const Gesture& gesture, const Playthrough& playthrough);

    /// Call it once before each tick, after that tick's gestures.
    std::vector<Command> takeCommands(const Playthrough& playthrough);

    /// On coming to another map, as in play: what is held has no more effect.
    void letGo(const Playthrough& playthrough);

private:
    std::optional<std::string> pointAt(const PointerGoal& goal, const Playthrough& playthrough);
    std::optional<std::string> strike(const KeyStroke& stroke, const Scene& scene);
    void send(const std::string& key, bool isDown, const Scene& scene);

    PlayerInput input_;
    KeyBindings bindings_;
    std::set<std::string> held_;

    /// Until then there may be no hero, and so no scene.
    bool hasPlayed_ = false;
};

}  // namespace cinderpath
