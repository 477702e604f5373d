/// What each page of the menus holds, and where on the screen.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "content/place.h"
#include "content/settings.h"
#include "ui/camera.h"

namespace cinderpath {

enum class Page : std::uint8_t { Title, Pause, Options, Keys, Death, Victory };

enum class Widget : std::uint8_t { Button, Slider, Chooser, Binding };

enum class Job : std::uint8_t {
    // What the game must do.
    Enter,
    StartOver,
    ToTitle,
    Quit,

    // What the menu does itself.
    Back,
    MorePlaces,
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

    /// Which place to enter, or which action to bind.
    std::size_t index = 0;

    /// What it is set to, in words, and for a slider from 0 to 1.
    std::string value;
    double share = 0;

    /// In pixels: all of it, and the part that shows its value.
    Box box;
    Box control;
};

struct MenuPage {
    Page page{};
    double scale = 1;

    /// In pixels. The heading is at the top of the panel, which not every page draws.
    Box panel;
    Box footnote;

    std::vector<MenuItem> items;
};

/// What the pages tell of the game.
struct MenuContext {
    std::span<const Place> places;
    const Settings& settings;

    /// What "Auto" stands at.
    Quality automaticQuality = Quality::High;

    /// An index into `places`.
    std::optional<std::size_t> nextPlace;

    /// How often the title has been asked for more places than it has room for at once.
    std::size_t placeTurns = 0;
};

/// `camera` gives the size of the screen and of the interface.
MenuPage layOutPage(Page page, const MenuContext& context, const Camera& camera);

}  // namespace cinderpath
