#include <numbers>
#include <regex>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "io/data/read_fire_mode.h"
#include "io/data/read_kind.h"
#include "io/text_file.h"
#include "scenario/run_scenario.h"
#include "support/files.h"
#include "support/maps.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAreArray;

GiveOrder fireAt(Entity actor, Vec2 point) {
    return {.actor = actor, .order = OrderKind::Fire, .point = point};
}

std::string heroWith(std::string_view keys) {
    return fmt::format(
        R"({{"name": "hero", "kind": "dummy", "at": [3, 7], "weapon": {{"damage": 1, {}}}}})",
        keys);
}

TEST(ChainReaction, AThousandKegsGoOffInTurnAndAllAreCreditedToTheShooter) {
    // So far apart that each reaches only the next.
    constexpr int kegs = 1000;
    const std::string row(2 * kegs + 8, '.');
    std::string entities = R"({"name": "hero", "kind": "dummy", "at": [0.5, 1.5],
                               "weapon": {"delivery": "hitscan", "damage": 10, "range": 9}})";
    for (int keg = 0; keg < kegs; ++keg) {
        entities += fmt::format(R"(, {{"name": "keg{}", "kind": "powder_keg", "at": [{}, 1.5]}})",
                                keg, 6 + 2 * keg);
    }

    Scenario scenario = scenarioFrom(fmt::format(
        R"({{"map": ["{0}", "{0}", "{0}"], "seconds": 17, "entities": [{1}],
            "steps": [{{"time": 0, "actor": "hero", "order": "fire", "to": [9, 1.5]}}],
            "expect": [{{"count": {{"event": "died", "source": "hero"}}, "is": 1000}},
                       {{"count": {{"event": "blasted", "entity": "hero"}}, "is": 1000}},
                       {{"eventually": {{"event": "died", "entity": "keg999", "tick": 999}}}}]}})",
        row, entities));

    // With no fuse, each takes one tick.
    Kind quickKeg = scenario.catalog[scenario.level.placements.back().kind];
    quickKeg.prop.value().fuse = 0;
    const KindId quick = scenario.catalog.add(quickKeg);
    for (Placement& keg : std::span(scenario.level.placements).subspan(1)) {
        keg.kind = quick;
    }
    EXPECT_THAT(runScenario(scenario, {}), IsEmpty());
}

TEST(Sweep, AWideShotThatComesInPastACornerMeetsThatCornerFirst) {
    // The line runs into the tip's disc, and would come out through the long side.
    const std::vector<Polygon> spike{{{5, 5}, {15, 5.2}, {15, 5.4}}};
    const Space space(spike);
    const std::optional<Hit> hit = space.sweepWalls({4, 4.9}, {14, 3.9}, 0.5);

    ASSERT_TRUE(hit.has_value());
    EXPECT_NEAR(distance(hit->at, {5, 5}), 0.5, 1e-9);
    EXPECT_LT(hit->at.x, 5);
}

TEST(Spread, FillsItsConeAndNoMoreAndTheSeedDecidesHow) {
    const auto anglesWith = [](std::uint64_t seed) {
        const Stage stage(
            heroWith(R"("delivery": "hitscan", "range": 5, "pellets": 500, "spread": 40)"));
        Simulation simulation(stage.scenario.catalog, stage.scenario.level, seed);
        simulation.tick(std::vector<Command>{fireAt(stage["hero"], {9, 7})});

        std::set<double> degrees;
        for (const Detonated& end : simulation.bus().messages<Detonated>()) {
            degrees.insert(std::atan2(end.at.y - 7, end.at.x - 3) * 180 / std::numbers::pi);
        }
        return degrees;
    };

    const std::set<double> degrees = anglesWith(1);
    ASSERT_EQ(degrees.size(), 500);
    EXPECT_NEAR(*degrees.begin(), -19.5, 0.5);
    EXPECT_NEAR(*degrees.rbegin(), 19.5, 0.5);
    EXPECT_EQ(anglesWith(1), degrees);
    EXPECT_NE(anglesWith(2), degrees);
}

TEST(Interval, ShotsOfOneTickAreSpacedAsTheyWereFired) {
    Stage stage(
        heroWith(R"("delivery": "projectile", "range": 20, "speed": 60, "interval": 0.004)") +
        R"(, {"name": "foe", "kind": "dummy", "at": [20, 7]})");
    stage.run(3, {GiveOrder{stage["hero"], OrderKind::Attack, stage["foe"]}});

    // The first has flown for 0.05 s from the muzzle, and each of the others for 0.004 s less.
    const std::vector<Projectile>& shots = stage.simulation.state().combat.projectiles;
    ASSERT_EQ(shots.size(), 13);
    double x = 3.3 + 60 * 0.05;
    for (const Projectile& shot : shots) {
        EXPECT_NEAR(shot.at.x, x, 1e-9);
        x -= 60 * 0.004;
    }
}

TEST(Lob, FollowsAParabolaFromTheHandToTheGround) {
    Stage stage(heroWith(R"("delivery": "projectile", "range": 9, "speed": 6, "gravity": 20)"));
    stage.run(30, {fireAt(stage["hero"], {9.3, 7})});

    // Halfway through a flight of 1 s: half the hand's height, and g T² / 8.
    EXPECT_NEAR(stage.simulation.state().combat.projectiles.at(0).height, 1.1 / 2 + 20.0 / 8, 1e-9);
}

TEST(Decals, AShotsEndTellsItsIdItsHeightAndTheSurface) {
    Stage stage(
        heroWith(R"("delivery": "hitscan", "range": 40, "bounces": 1, "on_wall": "stick")"));
    stage.run(1, {fireAt(stage["hero"], {9, 1})});

    const MessageBus& bus = stage.simulation.bus();
    ASSERT_EQ(bus.messages<Bounced>().size(), 1);
    ASSERT_EQ(bus.messages<Stuck>().size(), 1);
    const Bounced& bounce = bus.messages<Bounced>().front();
    const Stuck& stuck = bus.messages<Stuck>().front();
    EXPECT_EQ(bounce.normal, (Vec2{0, 1}));
    EXPECT_EQ(stuck.normal, (Vec2{0, -1}));
    EXPECT_EQ(stuck.height, 1.1);
    EXPECT_NE(stuck.shot, ShotId::None);
    EXPECT_EQ(stuck.shot, bounce.shot);
    EXPECT_EQ(bus.messages<Detonated>().front().shot, stuck.shot);
    EXPECT_EQ(bus.messages<Detonated>().front().from, bounce.at);
}

TEST(GuidedShot, IsWhatTheCameraFollowsUntilItBursts) {
    Stage stage(R"({"name": "hero", "kind": "dummy", "at": [3, 7], "weapon": "warhead"})");
    const State& state = stage.simulation.state();
    stage.run(60, {fireAt(state.focus, {20, 7})});
    EXPECT_NE(state.combat.shotGuidedBy(state.focus), nullptr);

    stage.run(1, {BurstShot{state.focus}});
    EXPECT_EQ(state.combat.shotGuidedBy(state.focus), nullptr);
}

TEST(LowCover, IsMarkedByTheClassOfAnObjectOrALayerAndIsNoSolid) {
    const ScratchFolder folder;
    const std::string layers =
        objectLayerText("collision",
                        R"({"type": "Low_Cover", "x": 0, "y": 0, "width": 16, "height": 8})") +
        "," +
        objectLayerText("hedges", R"({"x": 32, "y": 0, "width": 16, "height": 16})",
                        R"(, "class": "low_cover")");
    const Terrain terrain = loadTestMap(folder.write("map.tmj", mapText(layers))).level.terrain;

    EXPECT_THAT(terrain.solids, IsEmpty());
    ASSERT_EQ(terrain.lowCover.size(), 2);
    EXPECT_EQ(boundsOf(terrain.lowCover[0]), (Box{{0, 0}, {1, 0.5}}));
    EXPECT_EQ(boundsOf(terrain.lowCover[1]), (Box{{2, 0}, {3, 1}}));
}

TEST(LowCover, IsMarkedByTheClassOfATile) {
    const ScratchFolder folder;
    const std::string tileset = R"({"firstgid": 1, "name": "t", "tilewidth": 16, "tileheight": 16,
        "tiles": [{"id": 0, "type": "low_cover", "image": "a.png", "imagewidth": 16, "imageheight": 16},
                  {"id": 1, "image": "a.png", "imagewidth": 16, "imageheight": 16}]})";
    const std::string layer = tileLayerText("collision", "1,1,2,0, 0,0,0,0, 0,0,0,0");
    const Terrain terrain =
        loadTestMap(folder.write("map.tmj", mapText(layer, tileset))).level.terrain;

    ASSERT_EQ(terrain.lowCover.size(), 1);
    ASSERT_EQ(terrain.solids.size(), 1);
    EXPECT_EQ(boundsOf(terrain.lowCover[0]), (Box{{0, 0}, {2, 1}}));
}

TEST(WeaponFile, AnImpossibleValueOrMixIsRefusedWithItsPath) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"interval", R"("interval": 0.00001)"},
        {"pellets", R"("pellets": 0)"},
        {"fan", R"("fan": 30)"},
        {"damage_type", R"("damage_type": "acid")"},
        {"inflicts.frozen", R"("inflicts": {"frozen": 1})"},
        {"rings", R"("rings": 3)"},
        {"ring_interval", R"("blast_radius": 1, "ring_interval": 1)"},
        {"top_speed", R"("top_speed": 20)"},
        {"top_speed", R"("acceleration": 1, "top_speed": 9)"},
        {"lifespan", R"("gravity": 9, "lifespan": 1)"},
        {"lifespan", R"("lifespan": 0)"},
        {"acceleration", R"("acceleration": 1, "top_speed": 10)"},
        {"pellets", R"("pellets": 101, "interval": 0.01)"},
        {"guided", R"("guided": true)"},
        {"vehicle_turn_rate", R"("vehicle_turn_rate": 90)"},
        {"health", R"("health": 5)"},
        {"shot_down", R"("radius": 1, "blast_radius": 1, "shot_down": {})"},
        {"combo", R"("radius": 1, "combo": {})"},
        {"combo.damage", R"("radius": 1, "blast_radius": 1, "combo": {"damage": -1})"},
        {"on_touch", R"("on_touch": "bounce")"},
        {"on_wall", R"("on_wall": "pierce")"},
        {"fuse", R"("fuse": 1)"},
        {"arc", R"("arc": 90)"}};

    for (const auto& [path, keys] : faults) {
        const JsonDocument document(
            "test.json",
            R"({"modes": [{"delivery": "projectile", "damage": 1, "range": 5, "speed": 10, )" +
                keys + "}]}");
        EXPECT_THAT(inputErrorOf([&] { readFireMode(document.root()["modes"].element(0)); }),
                    AllOf(HasSubstr("test.json: line 1"), HasSubstr("(modes[0]." + path + ")")));
    }
}

/// What begins the rows of the tables under a heading of `docs/weapons.md`.
std::vector<std::string> keysUnder(const std::string& heading) {
    const std::string page = readTextFile(sourceFolder() / "docs/weapons.md");
    const std::size_t start = page.find("\n## " + heading + "\n");
    const std::string section = page.substr(start, page.find("\n## ", start + 1) - start);

    std::vector<std::string> keys;
    const std::regex row(R"(\n\| `(\w+)` \|[^|\n]+\|[^|\n]+\|)");
    for (std::sregex_iterator match(section.begin(), section.end(), row), end; match != end;
         ++match) {
        keys.push_back((*match)[1]);
    }
    return keys;
}

TEST(WeaponsPage, ListsEveryKeyThatIsReadAndNoOther) {
    const std::span<const std::string_view> keys = fireModeKeys();
    EXPECT_THAT(keysUnder("Keys of a fire mode"),
                UnorderedElementsAreArray(keys.begin(), keys.end()));
    EXPECT_THAT(keysUnder("Props"), UnorderedElementsAreArray(propKeys));
}

}  // namespace
}  // namespace cinderpath
