#include "playthrough/recording/recorder.h"

#include <cassert>

#include "io/recording/recording_file.h"
#include "io/tiled/load_map.h"
#include "playthrough/recording/build_fingerprint.h"
#include "playthrough/recording/command_parts.h"
#include "playthrough/recording/hashes.h"
#include "playthrough/saves/archive.h"

namespace cinderpath {

Recorder::Recorder(const Catalog& catalog, Sink sink) : sink_(std::move(sink)) {
    sink_(headerLine(buildFingerprint(), fingerprintsOf(catalog), catalog.overlays));
}

void Recorder::beginMap(const Playthrough& playthrough, std::uint64_t seed, const MapAddress& map) {
    const Level& level = playthrough.level();
    const std::uint64_t fingerprint = fingerprintOf(level, playthrough.simulation().catalog());
    begin(playthrough, mapTakeLine(map, fingerprint, level.start, seed));
}

void Recorder::beginScenario(const Playthrough& playthrough, std::uint64_t seed,
                             const std::string& name) {
    begin(playthrough,
          scenarioTakeLine(name, playthrough.level(), playthrough.simulation().catalog(), seed));
}

void Recorder::beginSave(const Playthrough& playthrough, const std::string& file,
                         const std::string& save, std::span<const FoundMap> maps,
                         const std::string& gameMaps) {
    std::vector<std::pair<MapAddress, std::uint64_t>> described;
    described.reserve(maps.size());
    for (const FoundMap& found : maps) {
        described.emplace_back(addressOf(found.file, gameMaps),
                               fingerprintOf(found.map->level, playthrough.simulation().catalog()));
    }

    startTake(playthrough);
    sink_(saveTakeLine(file, save, described));
}

void Recorder::noteSave() {
    sink_(savedLine(tick_));
}

void Recorder::noteReload(const Catalog& catalog) {
    sink_(reloadLine(fingerprintsOf(catalog)));
}

void Recorder::noteJourney(const Playthrough& playthrough, const MapAddress& map) {
    follow(playthrough);
    const LoadedMap* loaded = playthrough.map();
    sink_(loaded == nullptr
              ? journeyLine(tick_, std::nullopt, 0)
              : journeyLine(tick_, map, fingerprintOf(loaded->level, simulation_->catalog())));
}

void Recorder::noteCommands(std::span<const Command> commands) {
    for (Command command : commands) {
        const Entity* target = targetOf(command);
        sink_(commandLine({.tick = tick_,
                           .command = command,
                           .subject = nameOf(subjectOf(command)),
                           .target = target == nullptr ? "" : nameOf(*target)}));
    }
}

void Recorder::noteState() {
    assert(simulation_->world().now == firstTick_ + tick_ && "a tick was not recorded");
    for (const Spawned& spawn : simulation_->bus().messages<Spawned>()) {
        remember(spawn.entity);
    }
    sink_(hashLine(tick_++, hashOf(*simulation_)));
}

void Recorder::finish() {
    sink_(endLine());
}

void Recorder::begin(const Playthrough& playthrough, const std::string& line) {
    startTake(playthrough);
    std::string lines = line;
    if (playthrough.resumption()) {
        lines += resumptionLine(*playthrough.resumption());
    }
    if (const std::optional<CareerStart>& start = playthrough.careerStart()) {
        lines += careerLine(*start, simulation_->state().area.id, simulation_->catalog());
    }
    sink_(lines);
}

void Recorder::startTake(const Playthrough& playthrough) {
    follow(playthrough);
    firstTick_ = simulation_->world().now + 1;
    tick_ = 0;
}

void Recorder::follow(const Playthrough& playthrough) {
    simulation_ = &playthrough.simulation();
    names_.clear();
    for (const auto& [entity, identity] : simulation_->world().identities) {
        names_[entity] = identity.name;
    }
}

void Recorder::remember(Entity entity) {
    const std::string& name = simulation_->world().identities.at(entity).name;
    std::erase_if(names_, [&name](const auto& known) { return known.second == name; });
    names_[entity] = name;
}

/// Nobody stands in for one whose name has passed to another: both are gone.
std::string Recorder::nameOf(Entity entity) const {
    const auto found = names_.find(entity);
    return found == names_.end() ? "" : found->second;
}

}  // namespace cinderpath
