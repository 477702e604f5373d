/// All the panels of a career. They hear the player before the hero does, and play goes on behind
/// them. For a hero with no career they do nothing.
#pragma once

#include <optional>
#include <vector>

#include "content/options/settings.h"
#include "content/sound/interface_sound.h"
#include "ui/input/pad_chords.h"
#include "ui/panels/hero_panels.h"
#include "ui/panels/story_panels.h"

namespace cinderpath {

class Panels {
public:
    /// What is left of a key or a stick for the hero, the pause and the menu. Any other event comes
    /// back as it is. The loot filter is all that it changes in the settings.
    std::optional<WindowEvent> filter(const WindowEvent& event, Settings& settings,
                                      const Scene& scene);

    /// It takes note of the pointer and of lost focus, which it must hear under a menu too.
    void notice(const InputEvent& event, const KeyBindings& bindings, const Scene& scene);

    /// Once a frame, even in a pause.
    void update(double seconds, bool usesPad, const Scene& scene);

    /// After every tick.
    void observe(const Scene& scene);

    /// For when the hero is another entity: what was held or decided is dropped.
    void letGo();

    /// For when the game starts over or is loaded: every panel is shut too.
    void startOver();

    /// The pointer is on a panel or is carrying something, so the world is not to see it.
    bool holdsPointer(const Scene& scene) const;

    /// The loot filter is lifted for now.
    bool showsAllLoot() const { return showsAllLoot_; }

    bool hasCommands() const { return !commands_.empty(); }
    std::vector<Command> takeCommands();
    std::optional<InterfaceSound> takeSound();

    const HeroPanels& hero() const { return hero_; }
    const StoryPanels& story() const { return story_; }
    StoryPanels& story() { return story_; }

    /// Those of the hero's panels that are open.
    std::vector<Box> heroBoxes(const Scene& scene) const;

    /// A gamepad is moving the pointer, and not the hero.
    bool isPadPointing() const { return isPadPointing_; }

private:
    // Each is true if the hero is not to see the event.
    bool takeKey(const KeyChanged& change, Settings& settings, const Scene& scene);
    bool takeHeroKey(const KeyChanged& change, Settings& settings, const Scene& scene);
    bool takePress(std::string_view key, Settings& settings, const Scene& scene);
    bool takeStick(const StickMoved& stick, const KeyBindings& bindings, const Scene& scene);

    void followHands(bool usesPad, const Scene& scene);
    void followStory(double seconds, const Scene& scene);
    void gatherCommands();

    HeroPanels hero_{std::nullopt};
    StoryPanels story_;
    PadChords chords_;

    /// The mouse's, and the left stick's tilt.
    std::optional<Vec2> pointer_;
    Vec2 tilt_;

    bool usesPad_ = false;
    bool isPadPointing_ = false;
    bool showsAllLoot_ = false;
    bool wasStoryShown_ = false;
    std::optional<InterfaceSound> storySound_;
    std::vector<Command> commands_;
};

}  // namespace cinderpath
