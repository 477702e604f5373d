/// The panels of the story: a conversation, the quest log, the chart of waystones and the ending.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/options/key_bindings.h"
#include "control/command.h"
#include "ui/input/gamepad.h"
#include "ui/input/window_event.h"
#include "ui/panels/ending_pages.h"
#include "ui/scene.h"

namespace cinderpath {

enum class StoryPanel : std::uint8_t { None, Conversation, Waystones, Log, Ending };

/// At most one is open, and none for a hero with no career.
class StoryPanels {
public:
    /// It sees each event of play before the hero does. True if the hero is not to see it.
    bool handle(const WindowEvent& event, const KeyBindings& keys, const Scene& scene);

    /// After every tick.
    void observe(const Scene& scene);

    /// Whether a panel hides that pixel of the world.
    bool covers(Vec2 pixel, const Scene& scene) const;

    /// What the player has decided since the last call.
    std::vector<Command> takeCommands();

    /// No tick is to run during the ending, which goes by the clock instead.
    bool holdsTheGame() const { return ending_.isShown(); }

    const EndingPages& ending() const { return ending_; }
    EndingPages& ending() { return ending_; }

    /// For another panel to have the room.
    void close(const Scene& scene);

    StoryPanel shown(const Scene& scene) const;

    /// What is shown may go with the next tick.
    bool isClosing() const { return hasDecided_; }

    /// Round what is shown, if anything is.
    std::optional<Box> boxIn(const Scene& scene) const;

    /// An answer, a row of the log, or an area.
    std::size_t focus() const { return focus_; }

    std::optional<QuestId> followed(const Scene& scene) const;

private:
    void openLog(const Scene& scene);
    bool handleKey(std::string_view key, bool isRepeat, const Scene& scene);
    bool handleClick(const Scene& scene);

    /// Those that can have the focus, in order.
    std::vector<std::size_t> choicesIn(const Scene& scene) const;
    std::optional<std::size_t> choiceAt(Vec2 pixel, const Scene& scene) const;
    void moveFocus(bool isOnward, const Scene& scene);
    void choose(const Scene& scene);
    void decide(const Decision& decision, const Scene& scene);

    bool isLogOpen_ = false;
    std::optional<QuestId> chosen_;
    EndingPages ending_;

    std::size_t focus_ = 0;
    Vec2 pointer_;
    PadMenuKeys padKeys_;

    /// Whom the hero was meeting a tick ago.
    Entity met_;

    /// Since the last tick. A second choice would answer a speech that the player has not seen.
    bool hasDecided_ = false;

    std::vector<Command> commands_;
};

}  // namespace cinderpath
