/// The part of `GameLoop` that puts saved files into the running game.
#include <algorithm>
#include <iostream>
#include <utility>

#include <fmt/core.h>

#include "app/game/game_loop.h"
#include "app/game_files.h"
#include "check/check_map.h"
#include "check/repeats.h"
#include "effects/stray_choices.h"
#include "io/json/json_forms.h"
#include "sound/stray_cues.h"
#include "view/picture_file.h"

namespace cinderpath {
namespace {

CheckedMap findingsIn(const std::string& file, const GameData& data) {
    const MapReview review = checkMap(file, data);
    return {file, review.map.art.tilePixels.x, withRepeatsGrouped(review.findings)};
}

/// The painters would put up with a broken picture, or fail on it in the middle of a frame.
void checkSavedPictures(const Reload& reload) {
    for (const PlayedMap& played : reload.maps.all) {
        for (const MapImage& image : played.map->art.images) {
            if (const std::filesystem::path file = image.file; reload.saves.hasAnyOf({&file, 1})) {
                checkPicture(image.file);
            }
        }
    }

    for (const ChangedFile& saved : reload.saves.files) {
        if (reload.saves.has(ContentSort::Interface) && saved.path.extension() == ".svg" &&
            !saved.isGoneOrEmpty) {
            SvgImage(saved.path).draw(1, 1);
        }
    }
}

}  // namespace

void GameLoop::watchFiles(FileTime readAt) {
    std::vector<std::filesystem::path> outputs;
    for (const auto& output : {options_->trace, options_->record, options_->screenshot}) {
        if (output) {
            outputs.emplace_back(*output);
        }
    }
    live_.emplace(SaveWatch(contentFolders(), std::move(outputs), readAt),
                  EditionReaders{loadGameData, loadAssets, loadPlaces}, findingsIn);
}

void GameLoop::warnOfStrayNames() const {
    const Catalog& catalog = edition_.data->catalog;
    const SceneryStyles& scenery = *edition_.data->conventions.scenery;
    printWarnings(describeStrayCues(edition_.assets->sounds.cues, catalog, scenery));
    printWarnings(describeStrayChoices(edition_.assets->effects, catalog, scenery));
}

void GameLoop::takeSavedFiles(double seconds) {
    // A hero who has departed is in neither map.
    if (isDeparting_) {
        return;
    }

    const std::clock_t began = std::clock();
    live_->update(seconds, edition_, visit_->maps(), [&](const Reload& reload) {
        apply(reload);
        unseenReload_ = {describeSaves(reload.saves),
                         std::ranges::max(reload.saves.files, {}, &ChangedFile::savedAt).savedAt,
                         began, reload.beginsAfresh};
    });

    if (unseenReload_) {
        traceOfFiles("reloaded",
                     {{"at", toJson(visit_->placeOfHero())},
                      {"result", {std::string(unseenReload_->beginsAfresh ? "afresh" : "kept")}},
                      {"text", {unseenReload_->files}}});
    }
    if (const std::optional<std::string> fault = live_->takeNewFault()) {
        std::cerr << "not reloaded: " << *fault << '\n';
        traceOfFiles("reload_failed", {{"text", {*fault}}});
    }
}

void GameLoop::apply(const Reload& reload) {
    const Assets& assets = *reload.edition.assets;
    const bool isMapRead = reload.maps.present().map != visit_->maps().present().map;

    // All that can fail comes first.
    checkSavedPictures(reload);
    std::optional<Pictures> pictures;
    if (reload.saves.has(ContentSort::Interface)) {
        pictures.emplace(easel_.canvas, assets.folder + "/interface", assets.pictureFiles);
    }
    if (reload.saves.has(ContentSort::Strings)) {
        loadStrings();
    }
    visit_->reload(reload);

    const bool areAssetsRead = reload.edition.assets != edition_.assets;
    edition_ = reload.edition;
    hasLoaded_ = true;
    if (pictures) {
        easel_.pictures.replaceWith(*pictures);
    }
    if (reload.saves.has(ContentSort::Sounds)) {
        speakers_.replaceSounds(assets.sounds);
        audible_ = edition_.assets;
    }
    if (recordings_.recorder() != nullptr && reload.beginsAfresh) {
        recordings_.recorder()->noteReload(edition_.data->catalog);
    }

    settleMenuAfter(reload);
    if (menu_.root() == Page::Title || menu_.root() == Page::Victory) {
        speakers_.enterTitle();
    } else if (isMapRead || reload.beginsAfresh || reload.saves.has(ContentSort::Sounds)) {
        speakers_.enterMap(surroundingsOf(visit_->art()));
    }

    if (isMapRead) {
        printWarnings(reload.maps.present().map->warnings);
    }
    if (areAssetsRead) {
        warnOfStrayNames();
    }
}

void GameLoop::settleMenuAfter(const Reload& reload) {
    alert_.clear();
    if (reload.beginsAfresh && (menu_.root() == Page::Death || menu_.root() == Page::Victory)) {
        menu_.close();
        resumeSticks();
    }

    if (reload.saves.has(ContentSort::Places) ||
        (reload.beginsAfresh && menu_.root() == Page::Title)) {
        const std::optional<Page> page = menu_.root();
        menu_ = Menu(edition_.places, settingsKeeper_.settings());
        if (page) {
            openMenu(*page);
        }
    }
}

void GameLoop::traceOfFiles(const std::string& event, JsonValue::Object fields) {
    if (trace_ && menu_.root() != Page::Title) {
        fields.insert(fields.begin(),
                      {{"tick", {static_cast<double>(std::max<Ticks>(visit_->now(), 0))}},
                       {"event", {event}},
                       {"entity", {std::string(heroId)}}});
        const Event line{std::move(fields)};
        trace_->write({&line, 1});
    }
}

void GameLoop::reportReload() {
    const std::optional<UnseenReload> seen = std::exchange(unseenReload_, std::nullopt);
    if (seen && options_->timesReloads) {
        const std::chrono::duration<double, std::milli> wait =
            FileTime::clock::now() - seen->savedAt;
        const double work =
            1000.0 * static_cast<double>(std::clock() - seen->processorTime) / CLOCKS_PER_SEC;
        std::cerr << fmt::format(
            "reloaded {}: on the screen {:.0f} ms after the save, for {:.0f} ms of CPU\n",
            seen->files, wait.count(), work);
    }
}

}  // namespace cinderpath
