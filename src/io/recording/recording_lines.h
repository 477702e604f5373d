/// The lines that a recording is written in. Each comes with its line break.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "io/recording/recording.h"

namespace cinderpath {

/// How every recording begins.
constexpr std::string_view recordingSignature = R"({"recording": "cinderpath")";

/// Where a map can be found again.
struct MapAddress {
    /// From the game's `maps/` if it is one of those, so that any checkout has it. Else absolute.
    std::string path;
    bool isInGame = false;
};

/// Sixteen hexadecimal digits.
std::string printHash(std::uint64_t hash);

/// Only the last name of each overlay is kept, since it will be somewhere else on another machine.
std::string headerLine(std::string_view build, const ContentFingerprints& content,
                       std::span<const std::string> overlays = {});

std::string mapTakeLine(const MapAddress& map, std::uint64_t fingerprint, Vec2 hero,
                        std::uint64_t seed);
std::string scenarioTakeLine(const std::string& name, const Level& level, const Catalog& catalog,
                             std::uint64_t seed);

/// `maps` are those of the game as it was loaded, each with its fingerprint.
std::string saveTakeLine(const std::string& file, const std::string& save,
                         std::span<const std::pair<MapAddress, std::uint64_t>> maps);

/// With no map, back to the level on which the take began.
std::string journeyLine(Ticks tick, const std::optional<MapAddress>& map,
                        std::uint64_t fingerprint);

/// The files were edited, and these are the definitions from now on.
std::string reloadLine(const ContentFingerprints& content);

// Just after a take's own line.
std::string resumptionLine(const Resumption& resumption);
std::string careerLine(const CareerStart& start, const std::string& area, const Catalog& catalog);

/// The game was saved before this tick.
std::string savedLine(Ticks tick);

std::string commandLine(const NamedCommand& command);
std::string hashLine(Ticks tick, std::uint64_t hash);
std::string endLine();

}  // namespace cinderpath
