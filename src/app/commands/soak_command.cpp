#include "app/commands/soak_command.h"

#include <algorithm>
#include <iostream>

#include <fmt/core.h>

#include "app/commands/exit_status.h"
#include "app/commands/progress_line.h"
#include "app/game_files.h"
#include "core/input_error.h"
#include "io/text_file.h"
#include "soak/soak_round.h"

namespace cinderpath {
namespace {

constexpr int ordersOnAMap = 100;

/// More failing maps than this would mostly show the same fault again.
constexpr int faultLimit = 10;

struct SoakTally {
    int orders = 0;
    int maps = 0;
    int faults = 0;
    Ticks ticks = 0;
    std::array<int, orderResultNames.size()> results{};

    void add(const RoundOutcome& round) {
        orders += round.orders;
        ++maps;
        faults += round.fault ? 1 : 0;
        ticks += round.ticks;
        std::ranges::transform(results, round.results, results.begin(), std::plus());
    }

    void print() const {
        std::cout << fmt::format("{} orders on {} maps in {} ticks\n", orders, maps, ticks);
        for (std::size_t result = 0; result < results.size(); ++result) {
            std::cout << fmt::format("{:>9} {}\n", results.at(result), orderResultNames.at(result));
        }
        std::cout << fmt::format("{} maps passed, {} failed\n", maps - faults, faults);
    }
};

/// A file from an earlier run may have been edited since, so it is never replaced.
std::filesystem::path keep(const std::string& scenario, const std::string& stem,
                           const std::filesystem::path& folder) {
    std::filesystem::path file = folder / (stem + ".json");
    for (int copy = 2; std::filesystem::exists(file); ++copy) {
        file = folder / fmt::format("{}.{}.json", stem, copy);
    }

    std::ofstream stream = openForWriting(file);
    stream << scenario;
    flushOrFail(stream, file);
    return file;
}

}  // namespace

int soakCommand(const SoakOptions& options) {
    if (std::error_code error; !std::filesystem::is_directory(options.folder, error)) {
        throw InputError(options.folder, "", "there is no such folder to keep failures in");
    }
    const GameData data = loadGameData();

    Rng seeds(options.seed);
    SoakTally tally;
    ProgressLine progress(true);
    while (tally.orders < options.orders && tally.faults < faultLimit) {
        progress.show(fmt::format("{} of {} orders", tally.orders, options.orders), "");
        const RoundOutcome round =
            playRound({.seed = seeds.next(),
                       .orders = std::min(ordersOnAMap, options.orders - tally.orders),
                       .patience = options.patience * ticksPerSecond},
                      data);
        tally.add(round);
        progress.clear();

        if (round.fault) {
            std::cout << fmt::format("FAIL map {}: {}\n", tally.maps, *round.fault) << std::flush;
            const std::filesystem::path file =
                keep(round.scenario, fmt::format("soak-{}-{}", options.seed, tally.maps),
                     options.folder);
            std::cout << "  to repeat it, give this file to `cinderpath test" << dataOptions()
                      << "`: " << file.string() << '\n'
                      << std::flush;
        }
    }

    tally.print();
    return tally.faults == 0 ? exitSuccess : exitAnswerIsNo;
}

}  // namespace cinderpath
