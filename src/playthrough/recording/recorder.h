/// Writes a recording as a playthrough runs.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "io/recording/recording_lines.h"
#include "playthrough/playthrough.h"

namespace cinderpath {

struct FoundMap;

/// Begin a take before a playthrough's first tick, and then call `noteCommands` and `noteState`
/// once a tick. The playthrough must last, and not start over, until the next take begins.
class Recorder {
public:
    /// It is handed whole lines, as soon as they are known.
    using Sink = std::function<void(const std::string&)>;

    Recorder(const Catalog& catalog, Sink sink);

    /// For a map with its hero added by `withHero`.
    void beginMap(const Playthrough& playthrough, std::uint64_t seed, const MapAddress& map);

    /// For any level. It is written out in full, so a replay needs no other file.
    void beginScenario(const Playthrough& playthrough, std::uint64_t seed, const std::string& name);

    /// For a game that has just been loaded from the text `save`, with those `maps`. `gameMaps` is
    /// the game's own `maps/`.
    void beginSave(const Playthrough& playthrough, const std::string& file, const std::string& save,
                   std::span<const FoundMap> maps, const std::string& gameMaps);

    /// After the playthrough has been saved, which changes how its bodies go on.
    void noteSave();

    /// After a live reload that has ended a take, or come between two.
    void noteReload(const Catalog& catalog);

    /// After the playthrough has travelled, and before the next commands.
    void noteJourney(const Playthrough& playthrough, const MapAddress& map);

    /// Either before the tick, which keeps them if it crashes, or after it.
    void noteCommands(std::span<const Command> commands);

    /// After the tick.
    void noteState();

    /// Without it, the recording reads as one that a crash has cut short.
    void finish();

private:
    void begin(const Playthrough& playthrough, const std::string& line);
    void startTake(const Playthrough& playthrough);
    void follow(const Playthrough& playthrough);
    void remember(Entity entity);
    std::string nameOf(Entity entity) const;

    Sink sink_;
    const Simulation* simulation_ = nullptr;

    /// The game's clock as the take began, and the ticks of the take since.
    Ticks firstTick_ = 0;
    Ticks tick_ = 0;

    /// Of each name's latest bearer alone, as a replay will find them.
    std::map<Entity, std::string> names_;
};

}  // namespace cinderpath
