#include "app/game/settings_keeper.h"

#include <utility>

#include "app/game_files.h"
#include "core/input_error.h"
#include "io/settings/settings_file.h"

namespace cinderpath {
namespace {

/// Long enough that a dragged slider is saved once.
constexpr double settlingSeconds = 0.4;

}  // namespace

std::optional<std::filesystem::path> settingsFile() {
    const std::optional<std::filesystem::path> folder = userFolder(UserFiles::Settings);
    return folder ? std::optional(*folder / "settings.json") : std::nullopt;
}

Volumes volumesOf(const Settings& settings) {
    return {settings.masterVolume / 100.0, settings.musicVolume / 100.0,
            settings.effectsVolume / 100.0};
}

SettingsKeeper::SettingsKeeper(std::optional<std::filesystem::path> file,
                               const PlayOptions& options)
    : file_(std::move(file)) {
    try {
        settings_ = file_ ? readSettings(*file_) : Settings{};
    } catch (const InputError& error) {
        report(std::string(error.what()) +
               ". The file is kept, and the default settings are used.");
    }

    settings_.quality = options.quality ? options.quality : settings_.quality;
    settings_.isFullScreen = settings_.isFullScreen && !options.windowSize;
    lastSeen_ = settings_;
    lastTried_ = settings_;
    lastSaved_ = settings_;
}

void SettingsKeeper::update(double seconds) {
    quietSeconds_ = std::exchange(lastSeen_, settings_) == settings_ ? quietSeconds_ + seconds : 0;
    if (quietSeconds_ >= settlingSeconds && std::exchange(lastTried_, settings_) != settings_) {
        saveIfChanged();
    }
}

void SettingsKeeper::saveIfChanged() {
    if (lastSaved_ == settings_ || !file_) {
        return;
    }

    try {
        const auto setAside = writeSettings(*file_, settings_, lastSaved_);
        lastSaved_ = settings_;
        if (setAside) {
            report("The settings that could not be read are now in " + setAside->string());
        } else {
            trouble_.clear();
        }
    } catch (const InputError& error) {
        report(std::string(error.what()) + ". Your changes last only until you quit.");
    }
}

void SettingsKeeper::report(std::string trouble) {
    if (trouble != trouble_) {
        trouble_ = std::move(trouble);
        printWarning(trouble_);
    }
}

}  // namespace cinderpath
