#include "app/commands/sound_command.h"

#include <cmath>

#include "app/commands/exit_status.h"
#include "app/game_files.h"
#include "core/input_error.h"
#include "io/assets/sounds/read_sounds.h"
#include "io/text_file.h"
#include "sound/audition.h"
#include "sound/wave_file.h"

namespace cinderpath {

int soundCommand(const SoundOptions& options) {
    constexpr double shortest = 0.1;
    constexpr double longest = 1200;
    const double seconds = options.seconds.value_or(shortest);
    if (std::isnan(seconds) || seconds < shortest || seconds > longest) {
        throw InputError("--seconds", "", "expected a number from 0.1 to 1200");
    }

    const std::filesystem::path folder = gameFolder() / "assets" / "sounds";
    const Sounds sounds = readSounds(folder, dataFolders());
    const std::optional<SoundId> id = sounds.find(options.name);
    if (!id) {
        throw InputError(folder.string(), "", sounds.describeUnknown(options.name));
    }
    for (const std::filesystem::path& source : contentFolders()) {
        for (const std::filesystem::path& input : jsonFilesUnder(source)) {
            refuseToOverwrite(options.output, input);
        }
    }

    std::ofstream file = openForWriting(options.output);
    file << toWaveFile(audition(sounds, *id, options.seconds));
    flushOrFail(file, options.output);
    return exitSuccess;
}

}  // namespace cinderpath
