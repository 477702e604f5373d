/// One sitting with a level: what happens between ticks, such as tracing, travel and starting over.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "content/career_start.h"
#include "content/resumption.h"
#include "io/trace/tracer.h"
#include "sim/simulation.h"

namespace cinderpath {

struct LoadedMap;

/// Reads the map in a file. Throws `InputError`.
using MapLoader = std::function<std::shared_ptr<const LoadedMap>(const std::string&)>;

/// Adds the player's pawn at the level's start.
Level withHero(Level level, const Catalog& catalog);

/// Whether one of its placements has the hero's name.
bool placesHero(const Level& level);

/// It keeps every map that the hero has been in. All that it says is of the one that the hero is
/// in now.
class Playthrough {
public:
    /// The catalog must outlive it. If the level cannot be meshed, throws an `InputError` that
    /// names `source`, the file that the level came from. Portals' paths count from the folder of
    /// `mapFile`, or if that is empty of `source`. A `resumption` puts the level's hero back as it
    /// was before a reload.
    Playthrough(const Catalog& catalog, Level level, std::uint64_t seed, const std::string& source,
                const std::string& mapFile = {}, std::optional<Resumption> resumption = {});

    /// Before the first tick. The level must have a hero, and the catalog a campaign.
    void beginCareer(const CareerStart& start);

    /// Nothing if the hero has no career.
    const std::optional<CareerStart>& careerStart() const { return careerStart_; }

    void tick(std::span<const Command> commands);

    /// The file of the map for which the hero departed in the last tick, if it did.
    std::optional<std::string> destination() const;

    /// Takes those who departed to the map in `file`, which is loaded unless it has been visited.
    /// Call it once the tick has been observed, and before the next one's commands are made, since
    /// no entity keeps its id. If it throws `InputError`, nothing has changed.
    void travel(const std::string& file, const MapLoader& load);

    /// Whether that tick is the first after a journey to this map, where every id means something
    /// else.
    bool arrivesAt(Ticks tick) const { return tick > 0 && simulation().world().enteredAt == tick; }

    /// Back to this map as it began, at tick 0 and with a new hero. The others are forgotten.
    void restart();

    const Simulation& simulation() const { return here().simulation; }
    const Level& level() const { return here().level; }
    const std::string& file() const { return here().file; }

    /// Null for the level on which it began.
    const LoadedMap* map() const { return here().map.get(); }

    /// That with which it began. Starting over drops it.
    const std::optional<Resumption>& resumption() const { return resumption_; }

    /// Counts the maps in the order of their first visits, from 0.
    std::size_t mapNumber() const { return here_; }

    /// What the last tick published.
    std::vector<Event> events() const { return here().tracer.eventsOfTick(); }

    /// Even one that has gone; `Entity{}` if there never was one.
    Entity entityNamed(const std::string& name) const { return here().tracer.entityNamed(name); }

private:
    /// It writes and reads saves, in `saves/`.
    friend class PlaythroughArchive;

    /// It stays where it is made, since the tracer points at the simulation.
    struct VisitedMap {
        VisitedMap(const Catalog& catalog, Level start, std::uint64_t seed, std::string itsFile,
                   const std::optional<Resumption>& resumption);

        std::string file;
        std::shared_ptr<const LoadedMap> map;
        Level level;
        Simulation simulation;
        Tracer tracer;
    };

    const VisitedMap& here() const { return *visited_.at(here_); }

    /// An error names `source`.
    std::unique_ptr<VisitedMap> begin(Level level, const std::string& file,
                                      const std::string& source,
                                      const std::optional<Resumption>& resumption = {}) const;

    const Catalog* catalog_;
    std::uint64_t seed_;
    std::optional<Resumption> resumption_;
    std::optional<CareerStart> careerStart_;

    std::vector<std::unique_ptr<VisitedMap>> visited_;
    std::size_t here_ = 0;
};

}  // namespace cinderpath
