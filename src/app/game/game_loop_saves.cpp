/// The part of `GameLoop` that begins a new game, and saves and loads one.
#include <chrono>
#include <random>

#include "app/game/game_loop.h"
#include "app/game_files.h"
#include "core/input_error.h"
#include "core/translation.h"
#include "io/map_paths.h"
#include "io/text_file.h"
#include "io/tiled/load_map.h"
#include "progress/career.h"
#include "ui/menu/save_pages.h"

namespace cinderpath {
namespace {

Place placeOf(const StoryArea& area) {
    return {.map = area.id + ".tmj", .name = area.name};
}

/// A game whose maps are all a designer's own has none.
void describeAct(MenuGame& game, const Campaign& campaign, std::span<const Place> places) {
    std::error_code notThere;
    if (campaign.story.areas.empty() ||
        !std::filesystem::exists(fileOf(placeOf(campaign.story.areas.front())), notThere)) {
        return;
    }

    game.usualDifficulty = campaign.growth.usualDifficulty;
    for (const Difficulty& difficulty : campaign.growth.difficulties) {
        game.difficulties.push_back({difficulty.name, difficulty.description});
    }
    for (std::size_t index = 0; index < places.size(); ++index) {
        const auto isThatPlace = [&](const StoryArea& area) {
            return isSameFile(fileOf(placeOf(area)), fileOf(places[index]));
        };
        if (std::ranges::any_of(campaign.story.areas, isThatPlace)) {
            game.placesOfAct.push_back(index);
        }
    }
}

std::string listOf(const std::vector<std::string>& names) {
    std::string list;
    for (const std::string& name : names) {
        list += (list.empty() ? "" : ", ") + name;
    }
    return list;
}

/// Empty if the game is just as it was saved.
std::string describeChangesTo(const LoadedGame& game) {
    std::vector<std::string> areas;
    areas.reserve(game.changedMaps.size());
    for (const std::string& file : game.changedMaps) {
        areas.push_back(
            translated(nameOfArea(areaIdOf(file), game.playthrough.simulation().catalog())));
    }

    std::string words;
    if (!game.faults.empty()) {
        words = translated(
            "Part of this save is damaged, so these places begin afresh: {places}. You keep your "
            "level, belongings and quests.",
            {{"places", listOf(areas)}});
    } else if (!areas.empty()) {
        words = translated(
            "These places have changed or cannot be read, and begin afresh: {places}. You keep "
            "your level, belongings and quests.",
            {{"places", listOf(areas)}});
    }
    if (!game.losses.empty()) {
        words += words.empty() ? "" : " ";
        words += translated("These are no longer in the game: {things}.",
                            {{"things", listOf(game.losses)}});
    }
    return words;
}

std::string whyNoSave(const Visit& visit) {
    if (!visit.hasCareer()) {
        return translated("There is nothing to save in this place.");
    }
    return visit.isHeroAlive() ? translated("You cannot save between two places.")
                               : translated("You cannot save while you lie dead.");
}

}  // namespace

MenuGame GameLoop::gameForMenu() {
    collectSave(true);

    MenuGame game{.hasCareer = visit_->hasCareer(),
                  .isArena = visit_->playthrough().simulation().state().horde.has_value(),
                  .isStory = visit_->isStory(),
                  .canSave = visit_->canSave(),
                  .hasUnsavedPlay = hasUnsavedPlay_,
                  .savesOnLeaving = visit_->isStory() && visit_->canSave() && !hasAutosaveFailed_};

    const Catalog& catalog = edition_.data->catalog;
    if (catalog.campaign) {
        describeAct(game, *catalog.campaign, edition_.places);
        saves_.describeSlots(game, catalog);
    }
    return game;
}

void GameLoop::beginNewGame(std::size_t difficulty) {
    const Story& story = edition_.data->catalog.campaign->story;
    const std::uint64_t seed = options_->isSeedChosen ? options_->seed : std::random_device()();
    if (travelTo(
            placeOf(story.areas.front()),
            {.career = CareerStart{.difficulty = difficulty, .isNewGame = true}, .seed = seed})) {
        lessons_.restore("");
        beginPlay();
    }
}

void GameLoop::save(std::size_t slot) {
    collectSave(true);
    if (!visit_->canSave()) {
        speakers_.play(InterfaceSound::Refusal);
        sign_ = {.words = whyNoSave(*visit_), .isTrouble = true};
        return;
    }

    const auto now = std::chrono::duration_cast<std::chrono::milliseconds>(
        std::chrono::system_clock::now().time_since_epoch());
    try {
        saves_.write(slot, visit_->save({.lessons = lessons_.given(), .savedAt = now.count()},
                                        recordings_.recorder()));
        hasUnsavedPlay_ = false;
    } catch (const std::exception& error) {
        // Whatever the fault, the game in hand is worth more than this save of it.
        report({slot, error.what()});
    }
}

void GameLoop::autosave() {
    if (visit_->isStory() && visit_->canSave()) {
        save(autosaveSlot);
    }
}

bool GameLoop::saveOnLeaving() {
    collectSave(true);
    if (!hasUnsavedPlay_ || hasAutosaveFailed_) {
        return true;
    }

    autosave();
    collectSave(true);
    return !hasAutosaveFailed_;
}

/// A dead hero cannot be saved, and whoever quits on dying would lose all since the last portal.
void GameLoop::letHeroRise() {
    constexpr Ticks longestDeath = 60 * ticksPerSecond;
    for (Ticks waited = 0; visit_->isStory() && !visit_->isHeroAlive() && waited < longestDeath;
         ++waited) {
        tick({});
    }
}

void GameLoop::collectSave(bool waits) {
    if (const std::optional<WrittenSave> written = saves_.takeOutcome(waits)) {
        report(*written);
    }
}

void GameLoop::report(const WrittenSave& written) {
    if (written.slot == autosaveSlot) {
        hasAutosaveFailed_ = written.fault.has_value();
    }
    if (!written.fault) {
        sign_ = {.words = translated("Saved: {slot}", {{"slot", nameOfSaveSlot(written.slot)}})};
        return;
    }

    hasUnsavedPlay_ = true;
    printWarning("not saved: " + *written.fault);
    speakers_.play(InterfaceSound::Refusal);
    sign_ = {.words = translated("The game was not saved. Your earlier saves are safe. {cause}",
                                 {{"cause", *written.fault}}),
             .isTrouble = true};
}

void GameLoop::quickLoad() {
    const MenuGame game = gameForMenu();
    const SlotCard card = game.slots.empty() ? SlotCard{} : game.slots[quickSaveSlot];
    if (card.state == SlotState::Sound) {
        load(quickSaveSlot, false);
    } else if (card.state == SlotState::Damaged && card.backup) {
        openMenu(Page::Pause);
        obey(menu_.chooseLoad(quickSaveSlot));
    } else {
        speakers_.play(InterfaceSound::Refusal);
        sign_ = {.words = card.state == SlotState::Empty ? translated("There is no quick save yet.")
                                                         : troubleWith(card),
                 .isTrouble = true};
    }
}

void GameLoop::load(std::size_t slot, bool isBackup) {
    collectSave(true);
    const SlotCopies copies = saves_.look(slot);
    const SaveCopy& copy = isBackup ? copies.backup : copies.latest;
    lowerCurtain(nameOfArea(copy.verdict.summary.area, edition_.data->catalog));

    try {
        const FileTime readAt = FileTime::clock::now();
        const auto readMap = [this](const std::string& file) {
            return std::make_shared<const LoadedMap>(loadMapAndWarn(file, *edition_.data));
        };
        std::string text = readBinaryFile(copy.file);
        LoadedGame game =
            PlaythroughArchive::load(copy.file, text, edition_.data->catalog,
                                     finderOfSavedMaps(gameFolder() / "maps", readMap));
        if (!PlaythroughArchive::canSave(game.playthrough)) {
            throw InputError(copy.file.string(), "", "it has no living hero");
        }

        printWarnings(game.faults);
        printWarnings(game.warnings);
        const std::string changes = describeChangesTo(game);
        const std::string lessons = game.notes.lessons;
        replaceVisit(std::make_unique<Visit>(theatre_, std::move(game),
                                             SaveText{copy.file, std::move(text)}, readAt));
        lessons_.restore(lessons);
        sign_ = {.words = changes, .isLong = true};
        beginPlay();
    } catch (const InputError& error) {
        refuseSave(slot, isBackup, error.what());
    }
}

/// Its checksum was right, so the menu has taken it for sound.
void GameLoop::refuseSave(std::size_t slot, bool isBackup, const std::string& fault) {
    printWarning(fault);
    sign_ = {.words = translated("The save could not be loaded. {cause}", {{"cause", fault}}),
             .isTrouble = true};
    if (!menu_.isOpen()) {
        openMenu(Page::Pause);
    }

    MenuGame game = gameForMenu();
    game.slots.at(slot).state = SlotState::Damaged;
    if (isBackup) {
        game.slots[slot].backup.reset();
    }
    menu_.setGame(std::move(game));
    obey(menu_.chooseLoad(slot));
}

}  // namespace cinderpath
