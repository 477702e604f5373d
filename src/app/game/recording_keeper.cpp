#include "app/game/recording_keeper.h"

#include <array>
#include <cerrno>
#include <ctime>

#include <fmt/core.h>
#include <unistd.h>

#include "app/game_files.h"
#include "app/installation.h"
#include "core/input_error.h"
#include "core/shell_words.h"

namespace cinderpath {
namespace {

/// In universal time, so that names keep their order when the clocks go back.
std::string nameOfSitting() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    std::array<char, 32> date{};
    std::strftime(date.data(), date.size(), "%Y-%m-%d_%H%M%S", gmtime_r(&now, &parts));
    return fmt::format("{}_{}", date.data(), getpid());
}

}  // namespace

std::optional<std::filesystem::path> crashesFolder() {
    const std::optional<std::filesystem::path> folder = userFolder(UserFiles::Crashes);
    return folder ? std::optional(*folder / "crashes") : std::nullopt;
}

RecordingKeeper::RecordingKeeper(const std::optional<std::string>& chosen,
                                 const std::optional<std::filesystem::path>& crashes)
    : isChosen_(chosen.has_value()), file_(chosen) {
    if (chosen) {
        announce(*chosen);
    } else if (crashes) {
        try {
            earlierCrash_ = takeNewCrash(*crashes);
            claim_.emplace(*crashes, nameOfSitting());
        } catch (const InputError& error) {
            giveUp(error.what());
        }
    }
}

void RecordingKeeper::beginAfresh(const Catalog& catalog) {
    if (claim_) {
        forgetFile();
        claim_->deleteRecording();
        header_.clear();
        recorder_.emplace(catalog, [this](const std::string& lines) { writeInCaseOfCrash(lines); });
    } else if (!isChosen_) {
        recorder_.reset();
    } else if (!recorder_) {
        recorder_.emplace(catalog, [this](const std::string& lines) { file_->write(lines); });
    }
}

void RecordingKeeper::finish() {
    notice_.reset();
    if (claim_) {
        claim_->withdraw();
    } else if (isChosen_) {
        recorder_->finish();
    }
}

void RecordingKeeper::writeInCaseOfCrash(const std::string& lines) {
    if (!claim_) {
        return;
    }
    if (header_.empty()) {
        header_ = lines;
        return;
    }

    try {
        if (!file_) {
            file_.emplace(claim_->recording());
            file_->write(header_);
            announce(claim_->recording());
        }
        file_->write(lines);
    } catch (const InputError& error) {
        giveUp(error.what());
    }
}

void RecordingKeeper::announce(const std::filesystem::path& file) {
    // The program as it was typed, since it may not be on the PATH.
    whereabouts_ = fmt::format("What was played is recorded. To see it again:\n  {} replay {}{}\n",
                               quotedForShell(program_invocation_name),
                               quotedForShell(file.string()), dataOptions());
    notice_.reset();
    notice_.emplace("cinderpath: the game has crashed. " + whereabouts_);
}

void RecordingKeeper::forgetFile() {
    file_.reset();
    notice_.reset();
    whereabouts_.clear();
}

/// Deleting the recording also gives a full disk back some room for saves.
void RecordingKeeper::giveUp(const std::string& fault) {
    printWarning("a crash would leave no recording: " + fault);
    forgetFile();
    if (claim_) {
        claim_->withdraw();
        claim_.reset();
    }
}

}  // namespace cinderpath
