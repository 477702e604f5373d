/// The part of `GameLoop` that goes between the title, the menus and the maps.
#include <malloc.h>

#include "app/commands/career_choice.h"
#include "app/game/game_loop.h"
#include "app/game_files.h"
#include "core/input_error.h"
#include "core/translation.h"

namespace cinderpath {
namespace {

/// An index into `places`, if the map is among them and is not the last.
std::optional<std::size_t> placeAfter(const std::string& file, std::span<const Place> places) {
    std::error_code notThere;
    for (std::size_t index = 1; index < places.size(); ++index) {
        if (std::filesystem::equivalent(file, fileOf(places[index - 1]), notThere)) {
            return index;
        }
    }
    return std::nullopt;
}

/// A map's pictures are freed between things that last, so the heap would keep their pages.
void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace

void GameLoop::obey(const MenuResponse& response) {
    if (response.sound) {
        speakers_.play(*response.sound);
    }

    if (response.request == Job::Enter) {
        // By a portal, the hero keeps what it has won.
        const Place& place = edition_.places.at(response.place);
        if ((menu_.root() != Page::Title && visit_->setOffFor(fileOf(place))) ||
            travelTo(place, {.seed = options_->seed}, true)) {
            beginPlay();
        }
    } else if (response.request == Job::NewGame) {
        beginNewGame(response.choice);
    } else if (response.request == Job::Save) {
        save(response.choice);
        menu_.setGame(gameForMenu());
    } else if (response.request == Job::Load || response.request == Job::LoadBackup) {
        load(response.choice, response.request == Job::LoadBackup);
    } else if (response.request == Job::StartOver) {
        visit_->restart();
        recordings_.beginAfresh(edition_.data->catalog);
        curtain_ = 1;
        beginPlay();
    } else if (response.request == Job::ToTitle || response.request == Job::Quit) {
        leaveFor(*response.request);
    }
}

void GameLoop::leaveFor(Job job) {
    if (!saveOnLeaving()) {
        menu_.setGame(gameForMenu());
        return;
    }

    // The player has agreed to lose whatever is still unsaved.
    hasUnsavedPlay_ = false;
    if (job == Job::Quit) {
        isOver_ = true;
    } else {
        travelTo(edition_.places.front(), {.seed = options_->seed});
        showTitle();
    }
}

/// The menu hears the releases of whatever is held, so the hero must let go now.
void GameLoop::openMenu(Page page) {
    visit_->handle(FocusLost{});
    scores_.saveIfChanged();
    menu_.setGame(gameForMenu());

    const bool isWon = !visit_->hasCareer() && visit_->objective().isDone();
    menu_.open(page, isWon ? placeAfter(visit_->file(), edition_.places) : std::nullopt);
}

bool GameLoop::travelTo(const Place& place, VisitStart start, bool usualCareer) {
    const std::string file = fileOf(place);
    const auto chooseCareer = [&](const Level& level) {
        start.career = usualCareer ? usualCareerOn(level, edition_.data->catalog) : start.career;
    };

    lowerCurtain(place.name);
    if (const PlayedMap& present = visit_->maps().present(); file == present.file) {
        chooseCareer(present.map->level);
        if (!present.keepsStart && !start.career && !visit_->hasCareer()) {
            visit_->restart();
            return true;
        }
    }

    try {
        const FileTime readAt = FileTime::clock::now();
        auto map = std::make_shared<const LoadedMap>(loadMapAndWarn(file, *edition_.data));
        chooseCareer(map->level);
        replaceVisit(
            std::make_unique<Visit>(theatre_, PlayedMap{file, std::move(map), readAt}, start));
        return true;
    } catch (const InputError& error) {
        alert_ = error.what();
        printWarning(alert_);
        return false;
    }
}

void GameLoop::lowerCurtain(const std::string& name) {
    curtain_ = 1;
    hasLoaded_ = true;
    governor_ = {};
    alert_.clear();

    drawCurtain(easel_, window_.size(), 1, translated(name));
    easel_.canvas.flush();
    window_.present();
}

void GameLoop::replaceVisit(std::unique_ptr<Visit> visit) {
    visit_ = std::move(visit);
    returnFreedMemory();
    recordings_.beginAfresh(edition_.data->catalog);
    hasUnsavedPlay_ = false;
    hasAutosaveFailed_ = false;
    owesAutosave_ = false;
    if (pointer_) {
        visit_->handle(PointerMoved{*pointer_});
    }
}

void GameLoop::passThroughPortal() {
    isDeparting_ = false;
    hasLoaded_ = true;
    governor_ = {};
    try {
        visit_->travel(recordings_.recorder());
        returnFreedMemory();
        speakers_.enterMap(surroundingsOf(visit_->art()));
        autosave();
    } catch (const InputError& error) {
        const std::string fault = error.what();
        printWarning(fault);
        visit_->view().warn(translated("The portal leads nowhere. {cause}", {{"cause", fault}}),
                            visit_->playthrough().simulation().world().now);
    }
}

void GameLoop::showTitle() {
    isDeparting_ = false;
    openMenu(Page::Title);
    speakers_.enterTitle();
}

void GameLoop::beginPlay() {
    isDeparting_ = false;
    menu_.close();

    // Now, since the first frame is drawn before the first tick, and may be what crashes.
    if (Recorder* recorder = recordings_.recorder()) {
        visit_->beginTake(*recorder);
    }

    visit_->setUsesPad(usesPad_);
    speakers_.enterMap(surroundingsOf(visit_->art()));
}

}  // namespace cinderpath
