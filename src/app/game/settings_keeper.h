/// The player's settings for one run of the game: read at the start, and saved as they change.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/commands/play_command.h"
#include "content/options/settings.h"
#include "sound/cue.h"

namespace cinderpath {

/// `cinderpath/settings.json` under `XDG_CONFIG_HOME`, or else `~/.config`. Nothing with no home.
std::optional<std::filesystem::path> settingsFile();

Volumes volumesOf(const Settings& settings);

/// No fault of the file stops the game. Each is printed, and kept for the menus to show.
class SettingsKeeper {
public:
    /// With no file, the settings are the defaults and last for this run alone. What the
    /// command line asks for holds until the player changes it, and is not saved.
    SettingsKeeper(std::optional<std::filesystem::path> file, const PlayOptions& options);

    Settings& settings() { return settings_; }

    /// Call it once a frame. It saves when the settings have been left alone for a moment.
    void update(double seconds);

    void saveIfChanged();

    /// Empty if all is well.
    const std::string& trouble() const { return trouble_; }

private:
    void report(std::string trouble);

    std::optional<std::filesystem::path> file_;
    Settings settings_;
    Settings lastSeen_;
    Settings lastTried_;
    Settings lastSaved_;
    double quietSeconds_ = 0;
    std::string trouble_;
};

}  // namespace cinderpath
