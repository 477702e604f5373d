/// Takes a player's input frame by frame, and hands it out as commands tick by tick.
#pragma once

#include <functional>
#include <span>

#include "ui/input/player_input.h"
#include "ui/tick_pacer.h"

namespace cinderpath {

class PlayDriver {
public:
    /// Gives the scene at that share of a tick.
    using SceneSource = std::function<Scene(double)>;

    /// Runs one tick. False if no more should run in this frame.
    using TickRunner = std::function<bool(std::span<const Command>)>;

    explicit PlayDriver(SceneSource sceneAt) : sceneAt_(std::move(sceneAt)) {}

    /// What it orders waits for the next tick, however long a pause lasts.
    void handle(const InputEvent& event) { input_.handle(event, shownScene()); }

    void setUsesPad(bool usesPad) { input_.setUsesPad(usesPad); }

    void setPointerCovered(bool isCovered) { input_.setPointerCovered(isCovered); }

    void setKickStyle(KickStyle style) { input_.setKickStyle(style); }

    /// Runs the ticks that are due after `seconds` more.
    void advance(double seconds, const TickRunner& tick);

    /// For when the level starts over: it drops the last hero's orders, and the pause and speed.
    void startOver();

    /// For when the level is reloaded: it drops the orders that wait, whose entities are no more.
    /// The pause, the speed and whatever is held stay.
    void dropOrders() { input_.takeCommands(sceneAt_(1)); }

    /// What the player sees now.
    Scene shownScene() const { return input_.framed(sceneAt_(pacer_.share())); }

    const PlayerInput& input() const { return input_; }
    TickPacer& pacer() { return pacer_; }

private:
    SceneSource sceneAt_;
    PlayerInput input_;
    TickPacer pacer_;
};

}  // namespace cinderpath
