#include "app/commands/autoplay_command.h"

#include <algorithm>
#include <iostream>

#include "app/commands/exit_status.h"
#include "app/commands/option_choice.h"
#include "app/game_files.h"
#include "app/windows/autoplay_window.h"
#include "autoplay/read_walkthrough.h"
#include "core/input_error.h"
#include "io/recording/recording_file.h"
#include "playthrough/recording/recorder.h"
#include "view/display.h"

namespace cinderpath {
namespace {

BotChoices choicesIn(const AutoplayOptions& options, const Growth& growth) {
    return {.seed = options.seed,
            .line = options.line ? definitionOfOption("line", *options.line, growth.lines)
                                 : options.seed % growth.lines.size(),
            .difficulty = options.difficulty ? definitionOfOption("difficulty", *options.difficulty,
                                                                  growth.difficulties)
                                             : growth.usualDifficulty,
            .usesGear = !options.hasNoGear,
            .dodges = !options.hasNoDodge};
}

void playOut(BotRun& run, const AutoplayOptions& options) {
    if (!options.isHeadless) {
        const Assets assets = loadAssets();
        loadStrings();
        showAutoplay(run, assets, options.screenshot);
        return;
    }
    while (!run.isOver()) {
        run.tick();
    }
}

}  // namespace

int autoplayCommand(const AutoplayOptions& options) {
    const GameData data = loadGameData();
    const std::filesystem::path folder = gameFolder() / "data" / "campaign";
    if (!data.catalog.campaign) {
        throw InputError(folder.string(), "", "this folder is missing, so there is no act to play");
    }

    const BotChoices choices = choicesIn(options, data.catalog.campaign->growth);
    const Walkthrough walkthrough = loadWalkthrough(folder, dataFolders(), data.catalog);
    if (const auto cause = options.isHeadless ? std::nullopt : whyNoDisplay()) {
        throw InputError("autoplay", "",
                         "there is no display: " + *cause + ". --headless needs none");
    }

    std::optional<RecordingFile> file;
    std::optional<Recorder> recorder;
    if (options.record) {
        file.emplace(*options.record);
        refuseToOverwrite(options.screenshot, *options.record);
        recorder.emplace(data.catalog, [&file](const std::string& lines) { file->write(lines); });
    }

    MapShelf shelf(data.catalog, data.conventions);
    BotSetting setting{data.catalog, walkthrough, shelf, gameFolder() / "maps",
                       recorder ? &*recorder : nullptr};
    if (options.tell) {
        setting.tell = [](const std::string& line) { std::cerr << line << '\n'; };
    }

    BotRun run(std::move(setting), choices);
    playOut(run, options);
    if (recorder) {
        recorder->finish();
    }
    std::cout << run.report(options.json);
    return run.hasWon() ? exitSuccess : exitAnswerIsNo;
}

}  // namespace cinderpath
