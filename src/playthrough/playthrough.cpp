#include "playthrough/playthrough.h"

#include <algorithm>
#include <stdexcept>

#include "core/input_error.h"
#include "io/map_paths.h"
#include "playthrough/resuming.h"

namespace cinderpath {

Level withHero(Level level, const Catalog& catalog) {
    const Placement hero{
        .name = std::string(heroId), .kind = catalog.findKind(heroId).value(), .at = level.start};
    level.placements.insert(level.placements.begin(), hero);
    return level;
}

bool placesHero(const Level& level) {
    return std::ranges::count(level.placements, heroId, &Placement::name) > 0;
}

Playthrough::VisitedMap::VisitedMap(const Catalog& catalog, Level start, std::uint64_t seed,
                                    std::string itsFile,
                                    const std::optional<Resumption>& resumption)
    : file(std::move(itsFile)),
      level(std::move(start)),
      simulation(catalog, resumption ? arrangedFor(*resumption, level, catalog) : level, seed),
      tracer(simulation) {
    if (resumption) {
        simulation.resume(*resumption);
    }
}

Playthrough::Playthrough(const Catalog& catalog, Level level, std::uint64_t seed,
                         const std::string& source, const std::string& mapFile,
                         std::optional<Resumption> resumption)
    : catalog_(&catalog), seed_(seed), resumption_(std::move(resumption)) {
    visited_.push_back(
        begin(std::move(level), mapFile.empty() ? source : mapFile, source, resumption_));
}

void Playthrough::beginCareer(const CareerStart& start) {
    careerStart_ = start;
    visited_.at(here_)->simulation.beginCareer(start, areaIdOf(file()));
}

void Playthrough::tick(std::span<const Command> commands) {
    VisitedMap& present = *visited_.at(here_);
    present.simulation.tick(commands);
    present.tracer.noteSpawns();
}

void Playthrough::restart() {
    const bool lacksHero = map() != nullptr && !placesHero(level());
    std::unique_ptr<VisitedMap> fresh =
        begin(lacksHero ? withHero(level(), *catalog_) : level(), file(), file());
    visited_.clear();
    visited_.push_back(std::move(fresh));
    here_ = 0;
    resumption_.reset();
    if (careerStart_) {
        beginCareer(*careerStart_);
    }
}

std::unique_ptr<Playthrough::VisitedMap> Playthrough::begin(
    Level level, const std::string& file, const std::string& source,
    const std::optional<Resumption>& resumption) const {
    try {
        return std::make_unique<VisitedMap>(*catalog_, std::move(level), seed_, file, resumption);
    } catch (const std::length_error& error) {
        throw InputError(source, "", error.what());
    }
}

}  // namespace cinderpath
