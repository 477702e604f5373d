/// What each page of the menus holds, and where on the screen.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "content/options/settings.h"
#include "content/place.h"
#include "ui/camera.h"
#include "ui/menu/menu_game.h"

namespace cinderpath {

enum class Page : std::uint8_t {
    Title,
    Places,
    NewGame,
    Pause,
    Save,
    Load,
    Question,
    Options,
    Keys,
    Death,
    Victory,
};

enum class Widget : std::uint8_t { Button, Slider, Chooser, Binding, Slot };

enum class Job : std::uint8_t {
    // What the game must do.
    Enter,
    NewGame,
    Save,
    Load,
    LoadBackup,
    StartOver,
    ToTitle,
    Quit,

    // What the menu does itself.
    Back,
    Agree,
    MorePlaces,
    ShowPlaces,
    ShowNewGame,
    ShowSave,
    ShowLoad,
    ShowOptions,
    ShowKeys,
    ResetKeys,
    Bind,
    MasterVolume,
    MusicVolume,
    EffectsVolume,
    FullScreen,
    Quality,
    InterfaceScale,
    Shake,
    WallKick,
};

struct MenuItem {
    Widget widget{};
    Job job{};
    std::string label;

    /// A sentence for when it has the focus.
    std::string help;

    /// Of its place, difficulty, slot or action.
    std::size_t index = 0;

    /// What it is set to, in words, and for a slider from 0 to 1.
    std::string value;
    double share = 0;

    /// For a slot: the line under its value, and the two on its right.
    SlotState slotState{};
    std::string detail;
    std::string aside;
    std::string asideDetail;

    /// In pixels: all of it, and the part that shows its value.
    Box box;
    Box control;
};

struct MenuPage {
    Page page{};
    double scale = 1;
    std::string heading;

    /// In pixels. The heading is at the top of the panel, which not every page draws.
    Box panel;
    Box footnote;

    std::vector<MenuItem> items;
};

/// Its words have been translated.
struct MenuQuestion {
    std::string heading;
    std::string words;

    /// On the button that agrees.
    std::string answer;
};

/// What the pages tell of the game.
struct MenuContext {
    std::span<const Place> places;
    const Settings& settings;
    const MenuGame& game;
    const MenuQuestion& question;

    /// What "Auto" stands at.
    Quality automaticQuality = Quality::High;

    /// An index into `places`.
    std::optional<std::size_t> nextPlace;

    /// How often more places have been asked for than there is room for at once.
    std::size_t placeTurns = 0;
};

/// `camera` gives the size of the screen and of the interface.
MenuPage layOutPage(Page page, const MenuContext& context, const Camera& camera);

}  // namespace cinderpath
