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
#include "ui/scene.h"

namespace cinderpath {

enum class StoryPanel : std::uint8_t { None, Conversation, Waystones, Log, Ending };

/// At most one is open, and none for a hero with no career.
class StoryPanels {
public:
    /// A page of the ending cannot be turned sooner, so that no click of the last fight skips it.
    static constexpr double leastPageSeconds = 1;

    /// Play runs on for this long before the ending, so that the last deed can be seen.
    static constexpr Ticks ticksBeforeEnding = 4 * ticksPerSecond;

    /// It sees each event of play before the hero does. True if the hero is not to see it.
    bool handle(const WindowEvent& event, const KeyBindings& keys, const Scene& scene);

    /// After every tick.
    void observe(const Scene& scene);

    /// Whether a panel hides that pixel of the world.
    bool covers(Vec2 pixel, const Scene& scene) const;

    /// What the player has decided since the last call.
    std::vector<Command> takeCommands();

    /// No tick is to run during the ending, which goes by the clock instead.
    bool holdsTheGame() const { return page_.has_value(); }
    void pass(double seconds);

    /// For a save that is made before the ending has been read to its end.
    bool owesEnding() const { return endingAt_ || page_; }
    void oweEnding() { endingAt_ = 0; }

    /// For another panel to have the room.
    void close(const Scene& scene);

    void openLog(const Scene& scene);

    StoryPanel shown(const Scene& scene) const;

    /// What is shown may go with the next tick.
    bool isClosing() const { return hasDecided_; }

    /// Round what is shown, if anything is.
    std::optional<Box> boxIn(const Scene& scene) const;

    /// An answer, a row of the log, or an area.
    std::size_t focus() const { return focus_; }

    std::optional<QuestId> followed(const Scene& scene) const;

    /// Of the ending. The tally comes after the story's last.
    std::size_t page() const { return page_.value_or(0); }
    double pageSeconds() const { return pageSeconds_; }
    double endingSeconds() const { return endingSeconds_; }

private:
    bool handleKey(std::string_view key, bool isRepeat, const Scene& scene);
    bool handleClick(const Scene& scene);

    /// Those that can have the focus, in order.
    std::vector<std::size_t> choicesIn(const Scene& scene) const;
    std::optional<std::size_t> choiceAt(Vec2 pixel, const Scene& scene) const;
    void moveFocus(bool isOnward, const Scene& scene);
    void choose(const Scene& scene);
    void turnPage(const Scene& scene);
    void decide(const Decision& decision, const Scene& scene);

    bool isLogOpen_ = false;
    std::optional<QuestId> chosen_;

    std::optional<Ticks> endingAt_;
    std::optional<std::size_t> page_;
    double pageSeconds_ = 0;
    double endingSeconds_ = 0;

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
