#include "app/game/save_keeper.h"

#include <algorithm>
#include <csignal>

#include "app/game_files.h"
#include "content/campaign/campaign.h"
#include "core/input_error.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

std::string fileNameOf(std::size_t slot) {
    if (slot >= firstNumberedSlot) {
        return "slot-" + std::to_string(slot - firstNumberedSlot + 1);
    }
    if (slot == setAsideSlot) {
        return "set-aside";
    }
    return slot == autosaveSlot ? "auto" : "quick";
}

template <typename Definition>
std::string nameAmong(const std::vector<Definition>& definitions, const std::string& id) {
    const auto found = std::ranges::find(definitions, id, &Definition::id);
    return found != definitions.end() ? found->name : id;
}

SaveCard cardOfSave(const SaveSummary& summary, const Catalog& catalog) {
    SaveCard card{.area = nameOfArea(summary.area, catalog),
                  .difficulty = catalog.campaign ? nameAmong(catalog.campaign->growth.difficulties,
                                                             summary.difficulty)
                                                 : summary.difficulty,
                  .level = summary.level,
                  .secondsPlayed = toSeconds(summary.played)};
    const std::time_t seconds = summary.savedAt / 1000;
    localtime_r(&seconds, &card.date);
    return card;
}

SlotState stateOf(const SlotCopies& copies) {
    switch (copies.latest.verdict.health) {
        case SaveHealth::Missing:
            return SlotState::Empty;
        case SaveHealth::Sound:
            return SlotState::Sound;
        case SaveHealth::Damaged:
            return SlotState::Damaged;
        default:
            return SlotState::Newer;
    }
}

/// One that is damaged goes by its file's date, so that Continue does not pass over it in silence.
std::int64_t writingTimeOf(const SaveCopy& copy) {
    if (copy.isSound()) {
        return copy.verdict.summary.savedAt;
    }

    std::error_code unknown;
    const fs::file_time_type time = fs::last_write_time(copy.file, unknown);
    return unknown ? 0
                   : std::chrono::duration_cast<std::chrono::milliseconds>(
                         std::chrono::file_clock::to_sys(time).time_since_epoch())
                         .count();
}

}  // namespace

std::optional<fs::path> savesFolder() {
    const std::optional<fs::path> folder = userFolder(UserFiles::Saves);
    return folder ? std::optional(*folder / "saves") : std::nullopt;
}

std::string nameOfArea(const std::string& id, const Catalog& catalog) {
    return catalog.campaign ? nameAmong(catalog.campaign->story.areas, id) : id;
}

SaveKeeper::SaveKeeper(const std::optional<fs::path>& folder) {
    if (folder) {
        folder_.emplace(*folder);
    }

    // A limit on the size of files is then an error to report, and does not end the game.
    std::signal(SIGXFSZ, SIG_IGN);
}

void SaveKeeper::write(std::size_t slot, std::string text) {
    writing_ = std::async(std::launch::async, [folder = folder_, slot, save = std::move(text)] {
        if (!folder) {
            return WrittenSave{slot, "there is no home folder; set XDG_DATA_HOME"};
        }
        try {
            if (slot == autosaveSlot) {
                folder->setAside(fileNameOf(slot), save, fileNameOf(setAsideSlot));
            }
            folder->write(fileNameOf(slot), save);
            return WrittenSave{slot};
        } catch (const InputError& error) {
            return WrittenSave{slot, error.what()};
        }
    });
}

std::optional<WrittenSave> SaveKeeper::takeOutcome(bool waits) {
    if (!writing_.valid() ||
        (!waits && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)) {
        return std::nullopt;
    }
    return writing_.get();
}

SlotCopies SaveKeeper::look(std::size_t slot) const {
    return folder_ ? folder_->look(fileNameOf(slot)) : SlotCopies{};
}

void SaveKeeper::describeSlots(MenuGame& game, const Catalog& catalog) const {
    std::int64_t latest = -1;
    for (std::size_t slot = 0; slot < saveSlotCount; ++slot) {
        const SlotCopies copies = look(slot);
        SlotCard& card = game.slots.emplace_back(SlotCard{.state = stateOf(copies)});
        if (copies.latest.isSound()) {
            card.latest = cardOfSave(copies.latest.verdict.summary, catalog);
        }
        if (copies.backup.isSound()) {
            card.backup = cardOfSave(copies.backup.verdict.summary, catalog);
        }

        const bool canGoOn =
            card.state == SlotState::Sound || (card.state == SlotState::Damaged && card.backup);
        if (const std::int64_t time = canGoOn ? writingTimeOf(copies.latest) : -1; time > latest) {
            latest = time;
            game.latestSlot = slot;
        }
    }
}

}  // namespace cinderpath
