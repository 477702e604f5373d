/// The commands that a player's mouse and keys can give, and no others. All of the bot's go through
/// here, and all are the hero's.
#pragma once

#include <utility>
#include <vector>

#include "autoplay/outlook.h"

namespace cinderpath {

/// An order that the hero is carrying out already is not given again.
class BotHands {
public:
    explicit BotHands(const Outlook& view) : view_(&view) {}

    void goTo(Vec2 point) { give({.order = OrderKind::MoveTo, .point = point}); }
    void pickUp(Entity item) { give({.order = OrderKind::PickUp, .target = item}); }
    void interact(Entity thing) { give({.order = OrderKind::Interact, .target = thing}); }
    void attack(Entity target, std::uint8_t mode = 0);

    /// With a `direction`, on the move.
    void fire(Vec2 point, std::uint8_t mode = 0, Vec2 direction = {});

    void steer(Vec2 direction);
    void dodge(Vec2 toward);
    void stop();

    void takeStance(Stance stance);
    void useSlot(std::size_t slot);
    void dismount();
    void steerShot(Vec2 point);
    void decide(const Decision& decision);

    std::vector<Command> takeCommands() { return std::exchange(commands_, {}); }

private:
    void give(GiveOrder order);

    const Outlook* view_;
    std::vector<Command> commands_;
};

}  // namespace cinderpath
