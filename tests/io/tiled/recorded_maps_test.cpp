#include <gmock/gmock.h>

#include "io/json/json_forms.h"
#include "io/tiled/inspect_map.h"
#include "nav/outlines.h"
#include "support/files.h"
#include "support/maps.h"

namespace cinderpath {
namespace {

using testing::IsSupersetOf;

std::string printed(const JsonNode& node) {
    return printJson(node.value());
}

std::vector<std::string> printedMembers(const JsonNode& object) {
    std::vector<std::string> members;
    for (const auto& [key, value] : object.members()) {
        members.push_back(std::string(key) + "=" + printed(value));
    }
    return members;
}

bool inspectsAsSolid(const LoadedMap& map, const JsonNode& point) {
    const JsonDocument report("report", printJson(inspectMap(map, std::array{readPoint(point)})));
    return report.root()["at"].element(0)["solid"].boolean();
}

void expectCountAndBounds(const LoadedMap& map, const JsonNode& expected) {
    if (expected.find("nonempty_tiles")) {
        EXPECT_EQ(map.tileCount, expected["nonempty_tiles"].number());
    }
    if (const std::optional<JsonNode> sides = expected.find("bounds_tiles")) {
        EXPECT_EQ(map.level.terrain.bounds,
                  (Box{{sides->element(0).number(), sides->element(1).number()},
                       {sides->element(2).number(), sides->element(3).number()}}));
    }
}

void expectObjects(const LoadedMap& map, const JsonNode& expected) {
    const JsonDocument report("report", printJson(inspectMap(map, {})));
    std::size_t index = 0;
    for (const JsonNode& object : expected.elementsUnder("objects")) {
        const JsonNode found = report.root()["objects"].element(index++);
        for (const auto& [key, value] : object.members()) {
            if (key == "properties") {
                EXPECT_THAT(printedMembers(found[key]), IsSupersetOf(printedMembers(value)));
            } else {
                EXPECT_EQ(printed(found[key]), printed(value));
            }
        }
    }
}

TEST(RecordedMaps, EveryFormatCaseHasItsRecordedValues) {
    const JsonDocument cases(sourceFolder() / "tests/io/tiled/cases/cases.json");
    for (const JsonNode& entry : cases.root()["cases"].elements()) {
        SCOPED_TRACE(entry["name"].text());
        const std::filesystem::path file = mapCase(entry["name"].text());
        const LoadedMap map = loadTestMap(file);

        // The painter's tests check the pixels.
        const JsonNode expected = entry["expected"];
        expected.allowOnly(
            {"nonempty_tiles", "bounds_tiles", "objects", "solid", "free", "images", "pixels"});

        expectCountAndBounds(map, expected);
        expectObjects(map, expected);
        for (const JsonNode& point : expected.elementsUnder("solid")) {
            EXPECT_TRUE(inspectsAsSolid(map, point)) << printed(point);
        }
        for (const JsonNode& point : expected.elementsUnder("free")) {
            EXPECT_FALSE(inspectsAsSolid(map, point)) << printed(point);
        }
        for (const JsonNode& image : expected.elementsUnder("images")) {
            EXPECT_THAT(map.art.images,
                        testing::ElementsAre(MapImage{.file = file.parent_path() / image.text()}));
        }
    }
}

void expectStartAndWalls(const LoadedMap& map, const JsonNode& expected) {
    const Terrain& terrain = map.level.terrain;
    const double pixelsPerTile = expected["tile_width"].number();
    EXPECT_LT(distance(*nearestStandingPoint(terrain, map.level.start, 0.29), map.level.start),
              1e-9);

    if (expected.find("authored_start")) {
        const bool fits = expected["authored_start_clearance_px"].number() > 0.3 * pixelsPerTile;
        const Vec2 authored = readPoint(expected["authored_start"]) / pixelsPerTile;
        EXPECT_LT(distance(map.level.start, authored), fits ? 0.001 : 0.5);
    }
    if (expected.find("wall")) {
        EXPECT_TRUE(inspectsAsSolid(map, expected["wall"]));
        EXPECT_FALSE(inspectsAsSolid(map, expected["start"]));
        EXPECT_FALSE(inspectsAsSolid(map, expected["goal"]));
    }
}

TEST(RecordedMaps, OtherPeoplesMapsLoadAsTheirAuthorsMeant) {
    if (!corpusFolder()) {
        GTEST_SKIP() << "CINDERPATH_CORPUS is not set";
    }

    const std::filesystem::path folder = *corpusFolder() / "tiled-maps";
    const JsonDocument manifest(folder / "manifest.json");
    for (const JsonNode& entry : manifest.root()["maps"].elements()) {
        SCOPED_TRACE(entry["name"].text());
        const LoadedMap map = loadTestMap(folder / entry["path"].text());

        const JsonNode expected = entry["expected"];
        EXPECT_EQ(map.art.tilePixels,
                  (Vec2{expected["tile_width"].number(), expected["tile_height"].number()}));
        EXPECT_EQ(map.objects.size(), expected["objects"].number());
        EXPECT_LE(map.warnings.size(), entry["missing_images"].elements().size())
            << testing::PrintToString(map.warnings);
        expectCountAndBounds(map, expected);
        expectStartAndWalls(map, expected);
    }
}

}  // namespace
}  // namespace cinderpath
