/// The part of `GameLoop` that goes between the title, the menus and the maps.
#include "app/game_files.h"
#include "app/game_loop.h"
#include "core/input_error.h"
#include "view/menu/menu_painter.h"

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

}  // namespace

void GameLoop::obey(const MenuResponse& response) {
    if (response.sound) {
        speakers_.play(*response.sound);
    }

    if (response.request == Job::Enter) {
        // By a portal, the hero keeps what it has won.
        const Place& place = edition_.places.at(response.place);
        if ((menu_.root() != Page::Title && visit_->setOffFor(fileOf(place))) || travelTo(place)) {
            beginPlay();
        }
    } else if (response.request == Job::StartOver) {
        visit_->restart();
        curtain_ = 1;
        beginPlay();
    } else if (response.request == Job::ToTitle) {
        travelTo(edition_.places.front());
        showTitle();
    } else if (response.request == Job::Quit) {
        isOver_ = true;
    }
}

/// The menu hears the releases of whatever is held, so the hero must let go now.
void GameLoop::openMenu(Page page) {
    visit_->handle(FocusLost{});
    menu_.open(page, visit_->objective().isDone() ? placeAfter(visit_->file(), edition_.places)
                                                  : std::nullopt);
}

bool GameLoop::travelTo(const Place& place) {
    const std::string file = fileOf(place);
    curtain_ = 1;
    hasLoaded_ = true;
    governor_ = {};
    travelFault_.clear();
    if (file == visit_->file() && !visit_->maps().present().keepsStart) {
        visit_->restart();
        return true;
    }

    drawCurtain(easel_, window_.size(), 1, place.name);
    easel_.canvas.flush();
    window_.present();

    try {
        const FileTime readAt = FileTime::clock::now();
        auto map = std::make_shared<const LoadedMap>(loadMapAndWarn(file, *edition_.data));
        visit_ = std::make_unique<Visit>(theatre_, PlayedMap{file, std::move(map), readAt});
    } catch (const InputError& error) {
        travelFault_ = error.what();
        printWarnings({&travelFault_, 1});
        return false;
    }

    if (pointer_) {
        visit_->handle(PointerMoved{*pointer_});
    }
    return true;
}

void GameLoop::passThroughPortal() {
    isDeparting_ = false;
    hasLoaded_ = true;
    governor_ = {};
    try {
        visit_->travel(recorder_ ? &*recorder_ : nullptr);
        speakers_.enterMap(surroundingsOf(visit_->art()));
    } catch (const InputError& error) {
        const std::string fault = error.what();
        printWarnings({&fault, 1});
        visit_->view().warn("The portal leads nowhere. " + fault,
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
    visit_->setUsesPad(usesPad_);
    speakers_.enterMap(surroundingsOf(visit_->art()));
}

}  // namespace cinderpath
