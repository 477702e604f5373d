#include "app/commands/replay_command.h"

#include <iostream>

#include <fmt/core.h>

#include "app/commands/exit_status.h"
#include "app/game_files.h"
#include "app/windows/replay_window.h"
#include "core/input_error.h"
#include "io/recording/read_recording.h"
#include "io/recording/recording_lines.h"
#include "io/replace_file.h"
#include "scenario/conversion/convert_take.h"
#include "view/display.h"

namespace cinderpath {
namespace {

/// A recording, and the takes that were asked for.
struct Screening {
    const ReplayOptions& options;
    const GameData& data;
    const Recording& recording;
    std::span<const Take> takes;

    std::size_t numberOf(const Take& take) const { return &take - recording.takes.data() + 1; }

    std::string describe(const Take& take, const Divergence& divergence) const {
        return fmt::format("at tick {} ({:.2f} s) of take {} ({}): {}", divergence.tick,
                           toSeconds(divergence.tick), numberOf(take), take.source,
                           divergence.cause);
    }

    /// One that was asked for by its number is judged like any other.
    bool isExcused(const Take& take) const { return !options.take && isOutdated(take); }

    int verify() const;
    int show() const;
    int convert() const;
};

void printChanges(const std::vector<std::string>& changes) {
    for (const std::string& change : changes) {
        std::cout << change << '\n';
    }
}

void printDifference(const std::string& where, const std::vector<std::string>& changes) {
    std::cout << "DIFFERS " << where << '\n';
    printChanges(changes);
    if (changes.empty()) {
        std::cout << "The game and its files are as they were, so either the recording has "
                     "been edited or the simulation is not deterministic.\n";
    }
}

std::optional<Divergence> firstDivergenceIn(const Take& take) {
    Replayer replayer(take);
    while (!replayer.isOver() && !replayer.divergence()) {
        replayer.tick();
    }
    return replayer.divergence();
}

int Screening::verify() const {
    std::vector<std::string> changes = describeChanges(recording, data.catalog);
    std::size_t ticks = 0;
    std::size_t verified = 0;
    std::uint64_t lastHash = 0;
    for (const Take& take : takes) {
        const std::optional<Divergence> divergence = firstDivergenceIn(take);
        if (divergence && isOutdated(take)) {
            changes.push_back(
                fmt::format("Take {} was played on files that a live reload then replaced{}.",
                            numberOf(take), isExcused(take) ? ", and is passed over" : ""));
        }
        if (divergence && isExcused(take)) {
            continue;
        }
        if (divergence) {
            printDifference(describe(take, *divergence), changes);
            return exitAnswerIsNo;
        }

        ++verified;
        ticks += take.hashes.size();
        lastHash = take.hashes.empty() ? lastHash : take.hashes.back();
    }

    if (ticks == 0) {
        throw InputError(
            recording.file, "",
            verified < takes.size()
                ? "no tick was played after its files were edited, so there is nothing to verify"
                : "no tick was finished, so there is nothing to verify");
    }
    std::cout << fmt::format("SAME {} ticks in {} take{}, ending in the hash {}\n", ticks, verified,
                             verified == 1 ? "" : "s", printHash(lastHash));
    printChanges(changes);
    return exitSuccess;
}

int Screening::show() const {
    refuseToOverwrite(options.screenshot, recording.file);
    if (const std::optional<std::string> cause = whyNoDisplay()) {
        throw InputError(
            recording.file, "",
            fmt::format("cannot be shown, because there is no display: {}. --verify needs none",
                        *cause));
    }
    printWarnings(describeChanges(recording, data.catalog));

    const Assets assets = loadAssets();
    loadStrings();
    ReplayWindow window(assets, options.screenshot);

    int status = exitSuccess;
    for (const Take& take : takes) {
        Replayer replayer(take);
        window.show(take, replayer,
                    fmt::format("Replay, take {} of {}", numberOf(take), recording.takes.size()));

        if (replayer.divergence() && !isExcused(take)) {
            std::cout << "DIFFERS " << describe(take, *replayer.divergence()) << '\n';
            status = exitAnswerIsNo;
        }
        if (window.isClosed()) {
            break;
        }
    }
    return status;
}

int Screening::convert() const {
    const std::filesystem::path file = *options.scenario;
    if (std::error_code notThere; exists(file, notThere)) {
        throw InputError(file.string(), "",
                         "this file exists, and would be overwritten; choose another name");
    }
    printWarnings(describeChanges(recording, data.catalog));

    // It is saved before it is tried, since the bug that it reproduces may be a crash.
    const Take& take = takes.back();
    const ConvertedTake converted = convertTake(take, recording.file, file);
    replaceFile(file, converted.text);
    std::cout << fmt::format("Wrote {} from take {} of {}", file.string(), numberOf(take),
                             recording.takes.size())
              << '\n'
              << std::flush;

    std::vector<std::string> faults = tryConversion(converted, file, data);
    if (converted.divergence) {
        faults.push_back("It expects what happens now, which differs from the recording " +
                         describe(take, *converted.divergence));
    }
    for (const std::string& fault : faults) {
        std::cout << fault << '\n';
    }
    if (faults.empty()) {
        std::cout << "It reproduces the recording, and passes.\n";
    }
    if (!dataFolders().empty()) {
        std::cout << "Give 'cinderpath test' the same data:" << dataOptions() << '\n';
    }
    return faults.empty() ? exitSuccess : exitAnswerIsNo;
}

std::span<const Take> chosenTakes(const Recording& recording, std::optional<int> number) {
    if (!number) {
        return recording.takes;
    }
    if (*number < 1 || *number > std::ssize(recording.takes)) {
        throw InputError("--take", "",
                         fmt::format("expected a number from 1 to {}, found {}",
                                     recording.takes.size(), *number));
    }
    return std::span(recording.takes).subspan(*number - 1, 1);
}

}  // namespace

int replayCommand(const ReplayOptions& options) {
    const GameData data = loadGameData();
    const Recording recording = readRecording(options.file, data, gameFolder() / "maps");
    printWarnings(recording.warnings);

    const Screening screening{options, data, recording, chosenTakes(recording, options.take)};
    if (options.scenario) {
        return screening.convert();
    }
    return options.verify ? screening.verify() : screening.show();
}

}  // namespace cinderpath
