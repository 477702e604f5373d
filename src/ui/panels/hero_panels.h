/// The bag, the character, the skills, the shop and the stash: which are open, what the pointer
/// carries, and what its clicks decide. The hero must have a career.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "content/options/loot_filter.h"
#include "content/sound/interface_sound.h"
#include "control/command.h"
#include "ui/panels/panel_layout.h"

namespace cinderpath {

/// It stays where it is until it is put down.
struct Lifted {
    std::variant<ItemPlace, SkillId> what;

    /// The spot that it was lifted from, and the pixel that was pressed.
    PanelSpot source;
    Vec2 pressedAt;

    /// For an item, so that it is let go of if another comes to be in its place.
    KindId kind{};

    /// The button is still down, and the pointer has gone far enough for that to be a drag.
    bool isHeld = true;
    bool hasMoved = false;
};

class HeroPanels {
public:
    explicit HeroPanels(std::optional<Vec2> pointer) : pointer_(pointer) {}

    /// False if the action opens none of them.
    bool toggle(Action action, const Scene& scene);

    /// Puts back what is lifted, or else shuts them all. False if there was nothing to do.
    bool back(const Scene& scene);

    void closeAll(const Scene& scene);
    void putBack() { lifted_.reset(); }

    void pointAt(Vec2 pixel, const Scene& scene);

    /// The left button and the right. Each press gives false if the click is the hero's.
    bool press(LootFilter& filter, const Scene& scene);
    void release(const Scene& scene);
    bool pressOther(const Scene& scene);

    /// A skill's key, pressed over a skill. False if it is over none.
    bool placeSkillIn(std::size_t slot, const Scene& scene);

    /// After every tick.
    void observe(const Scene& scene);

    bool isOpen(const Scene& scene) const;
    PanelLayout layout(const Scene& scene) const;
    const std::optional<Vec2>& pointer() const { return pointer_; }
    const std::optional<Lifted>& lifted() const { return lifted_; }

    std::vector<Command> takeCommands();
    std::optional<InterfaceSound> takeSound();

    /// Whether the button of the quest log has been clicked since the last call.
    bool takeCallForQuests();

private:
    LeftPanel shownLeft(const Scene& scene) const;
    void takeLeave(const Scene& scene);
    void decide(const Decision& decision, const Scene& scene);
    bool pressOn(const PanelSpot& spot, LootFilter& filter, const Scene& scene);
    bool pressSkillSlot(const PanelSpot& spot, const Scene& scene);
    void pressItem(const PanelSpot& spot, const Scene& scene);
    void putDown(const Scene& scene);

    /// The player's choice. A shop or a stash takes its place, and brings the bag with it.
    LeftPanel left_ = LeftPanel::None;
    bool showsBag_ = false;

    bool wasMeeting_ = false;
    bool callsForQuests_ = false;
    std::optional<Vec2> pointer_;
    std::optional<Lifted> lifted_;
    std::vector<Command> commands_;
    std::optional<InterfaceSound> sound_;
};

}  // namespace cinderpath
