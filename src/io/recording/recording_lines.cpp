#include "io/recording/recording_lines.h"

#include <fmt/core.h>

#include "content/campaign/campaign.h"
#include "io/json/json_forms.h"
#include "io/overlay/overlay_files.h"
#include "io/recording/command_form.h"
#include "io/recording/level_form.h"
#include "io/recording/resumption_form.h"

namespace cinderpath {
namespace {

std::string jsonLineOf(JsonValue::Object members) {
    return printJson({std::move(members)}) + '\n';
}

/// As text, since a JSON number would lose the last digits of a large one.
JsonValue seedAsJson(std::uint64_t seed) {
    return {std::to_string(seed)};
}

JsonValue describeContent(const ContentFingerprints& content) {
    JsonValue::Object definitions;
    for (const auto& [label, hash] : content) {
        definitions.push_back({label, {printHash(hash)}});
    }
    return {std::move(definitions)};
}

}  // namespace

std::string printHash(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

std::string headerLine(std::string_view build, const ContentFingerprints& content,
                       std::span<const std::string> overlays) {
    JsonValue::Array names;
    for (const std::string& overlay : overlays) {
        names.push_back({nameOfOverlay(overlay)});
    }

    JsonValue::Object members{{"recording", {std::string("cinderpath")}},
                              {"format", {static_cast<double>(recordingFormat)}},
                              {"build", {std::string(build)}},
                              {"content", describeContent(content)}};
    if (!names.empty()) {
        members.push_back({"data", {std::move(names)}});
    }
    return jsonLineOf(std::move(members));
}

std::string mapTakeLine(const MapAddress& map, std::uint64_t fingerprint, Vec2 hero,
                        std::uint64_t seed) {
    return jsonLineOf({{"take", {std::string(map.isInGame ? "game_map" : "map")}},
                       {"source", {map.path}},
                       {"seed", seedAsJson(seed)},
                       {"hero", toExactJson(hero)},
                       {"fingerprint", {printHash(fingerprint)}}});
}

std::string scenarioTakeLine(const std::string& name, const Level& level, const Catalog& catalog,
                             std::uint64_t seed) {
    return jsonLineOf({{"take", {std::string("scenario")}},
                       {"source", {name}},
                       {"seed", seedAsJson(seed)},
                       {"level", describeLevel(level, catalog)}});
}

std::string saveTakeLine(const std::string& file, const std::string& save,
                         std::span<const std::pair<MapAddress, std::uint64_t>> maps) {
    JsonValue::Array described;
    for (const auto& [map, fingerprint] : maps) {
        described.push_back({JsonValue::Object{{"is_in_game", {map.isInGame}},
                                               {"source", {map.path}},
                                               {"fingerprint", {printHash(fingerprint)}}}});
    }
    return jsonLineOf({{"take", {std::string("save")}},
                       {"source", {file}},
                       {"maps", {std::move(described)}},
                       {"save", {save}}});
}

std::string journeyLine(Ticks tick, const std::optional<MapAddress>& map,
                        std::uint64_t fingerprint) {
    const JsonMember when{"tick", {static_cast<double>(tick)}};
    if (!map) {
        return jsonLineOf({when, {"travel", {std::string("first")}}});
    }
    return jsonLineOf({when,
                       {"travel", {std::string(map->isInGame ? "game_map" : "map")}},
                       {"source", {map->path}},
                       {"fingerprint", {printHash(fingerprint)}}});
}

std::string reloadLine(const ContentFingerprints& content) {
    return jsonLineOf({{"reload", describeContent(content)}});
}

std::string resumptionLine(const Resumption& resumption) {
    return jsonLineOf({{"resumes", describeResumption(resumption)}});
}

std::string careerLine(const CareerStart& start, const std::string& area, const Catalog& catalog) {
    const Difficulty& difficulty = catalog.campaign->growth.difficulties.at(start.difficulty);
    return jsonLineOf({{"career",
                        {JsonValue::Object{{"area", {area}},
                                           {"difficulty", {difficulty.id}},
                                           {"level", {static_cast<double>(start.level)}},
                                           {"new_game", {start.isNewGame}}}}}});
}

std::string savedLine(Ticks tick) {
    return jsonLineOf({{"tick", {static_cast<double>(tick)}}, {"saved", {true}}});
}

std::string commandLine(const NamedCommand& command) {
    return jsonLineOf(describeCommand(command));
}

std::string hashLine(Ticks tick, std::uint64_t hash) {
    return fmt::format("{{\"tick\": {}, \"hash\": \"{}\"}}\n", tick, printHash(hash));
}

std::string endLine() {
    return jsonLineOf({{"end", {true}}});
}

}  // namespace cinderpath
