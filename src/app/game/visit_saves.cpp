/// The part of `Visit` that is saved, loaded and recorded.
#include <utility>

#include "app/game/visit.h"
#include "app/game_files.h"
#include "io/recording/recording_file.h"

namespace cinderpath {
namespace {

MapsInPlay mapsOf(const LoadedGame& game, FileTime readAt) {
    MapsInPlay maps{.number = game.playthrough.mapNumber()};
    for (const FoundMap& found : game.maps) {
        maps.all.push_back({found.file, found.map, readAt});
    }
    return maps;
}

}  // namespace

Visit::Visit(const Theatre& theatre, LoadedGame game, SaveText text, FileTime readAt)
    : theatre_(theatre),
      data_(theatre.edition.data),
      start_{game.playthrough.careerStart(), game.seed},
      maps_(mapsOf(game, readAt)),
      playthrough_(std::move(game.playthrough)),
      shown_(maps_.all.size()),
      explored_(std::move(game.notes.explored)),
      driver_([this](double tickShare) { return scene(tickShare); }),
      origin_(Origin{std::move(text), std::move(game.maps)}) {
    showLoaded(maps_.number, nullptr);
    noteKit();
    if (game.notes.owesEnding) {
        panels().story().ending().owe();
    }
}

bool Visit::canSave() const {
    return hasCareer() && PlaythroughArchive::canSave(playthrough_);
}

std::string Visit::save(SaveNotes notes, Recorder* recorder) {
    for (std::size_t number = 0; number < shown_.size(); ++number) {
        notes.explored.push_back(shown_[number] ? shown_[number]->view.minimap().uncovered()
                                                : explored_.at(number));
    }

    notes.owesEnding = panels().story().ending().isOwed();

    if (recorder != nullptr) {
        beginTake(*recorder);
        recorder->noteSave();
    }
    return PlaythroughArchive::save(playthrough_, notes, gameFolder() / "maps");
}

void Visit::beginTake(Recorder& recorder) {
    if (std::exchange(isTakeBegun_, true)) {
        return;
    }

    const std::filesystem::path gameMaps = gameFolder() / "maps";
    if (origin_) {
        recorder.beginSave(playthrough_, origin_->save.file, origin_->save.text, origin_->maps,
                           gameMaps);
    } else {
        recorder.beginMap(playthrough_, start_.seed, addressOf(file(), gameMaps));
    }
}

void Visit::showLoaded(std::size_t number, const ShownMap* before) {
    auto picture = std::make_unique<ShownMap>(theatre_, maps_.all.at(number).map,
                                              theatre_.edition.assets, before);
    picture->view.minimap().uncover(explored_.at(number));
    shown_.at(number) = std::move(picture);
}

/// A reload may renumber every id, so the career goes by way of a save.
Visit::Reloaded Visit::reloaded(const PlayedMap& played, const Catalog& catalog) const {
    if (!hasCareer()) {
        return {playthroughOf(played, catalog,
                              resumptionOf(playthrough_, kit_, played.map->level, catalog))};
    }

    SaveText save{played.file,
                  PlaythroughArchive::saveForReload(playthrough_, kit_.at, gameFolder() / "maps")};
    LoadedGame game = PlaythroughArchive::load(save.file, save.text, catalog,
                                               [&played](const SavedMap& /*saved*/) {
                                                   return FoundMap{played.file, played.map};
                                               });
    return {std::move(game.playthrough), Origin{std::move(save), std::move(game.maps)}};
}

}  // namespace cinderpath
