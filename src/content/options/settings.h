/// What the player has chosen in the options. It reaches the simulation only within commands.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "content/options/key_bindings.h"
#include "content/options/loot_filter.h"
#include "content/options/quality.h"
#include "content/ways_of_moving.h"

namespace cinderpath {

constexpr int leastInterfacePercent = 75;
constexpr int mostInterfacePercent = 150;

/// For files and the command line: each `Quality` in order, and then the game's own choice.
constexpr std::array<std::string_view, 4> qualityNames{"low", "medium", "high", "auto"};

constexpr std::size_t indexOfQuality(std::optional<Quality> quality) {
    return quality ? static_cast<std::size_t>(*quality) : qualityNames.size() - 1;
}

constexpr std::optional<Quality> qualityAt(std::size_t index) {
    return index + 1 < qualityNames.size() ? std::optional(static_cast<Quality>(index))
                                           : std::nullopt;
}

struct Settings {
    /// In per cent, as are the shake and the interface's scale.
    int masterVolume = 80;
    int musicVolume = 70;
    int effectsVolume = 100;

    bool isFullScreen = false;

    /// With none, the game lowers it when frames run long.
    std::optional<Quality> quality;

    int interfaceScale = 100;
    int shake = 100;
    KickStyle kickStyle = KickStyle::Mirror;
    LootFilter lootFilter;
    KeyBindings keys;

    friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace cinderpath
