#include "io/tiled/meaning/pawn_details.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/data/passage_links.h"
#include "io/data/placement_form.h"
#include "io/data/read_script.h"
#include "io/tiled/meaning/dressing.h"
#include "io/tiled/meaning/marks.h"
#include "io/tiled/meaning/names.h"
#include "io/tiled/meaning/object_roles.h"

namespace cinderpath {
namespace {

/// A waypoint gives all of its corners, and anything else its middle.
NamedPlaces placesOf(const TiledMap& map) {
    NamedPlaces places;
    for (const TiledLayer& layer : map.layers) {
        for (const TiledObject& object : layer.objects) {
            if (object.name.empty()) {
                continue;
            }

            std::vector<Vec2>& points = places[object.name];
            if (lowerCase(object.className) == waypointClass) {
                std::ranges::copy(object.outline.points, std::back_inserter(points));
            } else {
                points.push_back(object.box().centre());
            }
        }
    }
    return places;
}

/// Tiled writes a property that is not set as empty text.
std::optional<JsonNode> findSetProperty(const Properties& properties, std::string_view name) {
    const std::optional<JsonNode> node = findProperty(properties, name);
    return node && node->isText() && node->text().empty() ? std::nullopt : node;
}

std::optional<JsonNode> findScript(const TiledObject& object, const TiledMap& map,
                                   MapFiles& files) {
    const std::optional<JsonNode> tag = findSetProperty(object.properties, "tag");
    if (!tag) {
        return std::nullopt;
    }

    const std::optional<JsonNode> file =
        findSetProperty(PropertyReader(map.node.file(), files).of(map.node), "scripts");
    if (!file) {
        const std::string cause = fmt::format(
            "{} has a tag, but the map has no 'scripts' property to name the file that has its "
            "script",
            describe(object));
        if (usesPalette(map)) {
            tag->fail(cause);
        }
        files.warn(*tag, cause);  // another game's tags mean something else
        return std::nullopt;
    }
    return scriptTagged(*tag, files.follow(*file, "file of scripts"));
}

void readStart(const Properties& properties, const Kind& kind, MapFiles& files,
               Placement& placement) {
    if (const std::optional<JsonNode> facing = findSetProperty(properties, "facing")) {
        // A map that was made for another game has words of its own for this.
        if (facing->isText() && std::ranges::count(compassNames, facing->text()) == 0) {
            files.warn(*facing, describeUnknown("facing", facing->text(), compassNames));
        } else if (facing->isText()) {
            placement.facing = readFacing(*facing);
        }
    }
    if (const std::optional<JsonNode> asleep = findSetProperty(properties, "asleep")) {
        placement.isAsleep = readIsAsleep(*asleep, kind);
    }
}

/// The other end is named, or picked in Tiled.
void readLink(const Properties& properties, std::span<const TiledObject* const> objects,
              const Level& level, Placement& placement) {
    if (const std::optional<JsonNode> map = findSetProperty(properties, "map")) {
        placement.map = map->text();
    }

    const std::optional<JsonNode> end = findSetProperty(properties, "leads_to");
    if (end && end->isText()) {
        placement.leadsTo = end->text();
    } else if (end && end->number() != 0) {
        const auto found = std::ranges::find(objects, end->number(), &TiledObject::id);
        if (found == objects.end()) {
            end->fail(fmt::format("object {} is not a ladder or a portal", end->number()));
        }
        placement.leadsTo = level.placements[found - objects.begin()].name;
    }
}

}  // namespace

void readPawnDetails(const TiledMap& map, std::span<const TiledObject* const> objects,
                     const Catalog& catalog, MapFiles& files, Level& level) {
    const NamedPlaces places = placesOf(map);
    std::vector<JsonNode> scripts;
    std::vector<JsonNode> signals;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const TiledObject& object = *objects[index];
        Placement& placement = level.placements[index];
        const Kind& kind = catalog[placement.kind];
        if (kind.isPassage()) {
            readLink(object.properties, objects, level, placement);
            if (const auto fault = faultInLink(placement, level, catalog)) {
                object.node.fail(fmt::format("{}: {}", describe(object), *fault));
            }
        }
        if (kind.pawn) {
            readStart(object.properties, kind, files, placement);
        }
        if (!kind.pawn || kind.prop) {
            continue;
        }

        if (const auto signal = findSetProperty(object.properties, "dormant_until")) {
            placement.dormantUntil = signals.emplace_back(*signal).text();
        }
        if (const std::optional<JsonNode> script = findScript(object, map, files)) {
            placement.script = readScript(scripts.emplace_back(*script), places);
        }
    }

    // One script may wait for what another gives.
    for (const JsonNode& script : scripts) {
        checkScriptNames(script, level, catalog);
    }
    for (const JsonNode& signal : signals) {
        checkSignalName(signal, level, catalog);
    }
}

}  // namespace cinderpath
