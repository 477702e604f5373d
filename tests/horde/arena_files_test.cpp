#include <gmock/gmock.h>

#include "horde/arena.h"
#include "io/recording/level_form.h"
#include "io/tiled/load_map.h"
#include "playthrough/recording/hashes.h"
#include "playthrough/saves/archive.h"
#include "support/files.h"
#include "support/maps.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string faultOfHorde(std::string_view from, std::string_view to) {
    return inputErrorOf([&] { catalogWithHorde(withText(smallHorde, from, to)); });
}

std::shared_ptr<const LoadedMap> loadArena(const std::string& file) {
    return std::make_shared<const LoadedMap>(
        loadMap(file, shippedData().catalog, shippedData().conventions));
}

std::shared_ptr<const LoadedMap> plainArena(const std::string& horde, std::string_view objects) {
    const ScratchFolder folder;
    const std::string properties =
        R"(, "properties": [{"name": "horde", "type": "string", "value": ")" + horde + R"("}])";
    return loadArena(
        folder.write("map.tmj", mapText(objectLayerText("things", objects), "", properties)));
}

TEST(HordeFiles, AFaultIsToldWithItsFilePlaceAndCause) {
    EXPECT_THAT(faultOfHorde("cinderling", "squire"),
                AllOf(HasSubstr("small.json"), HasSubstr("monsters[0].kind"),
                      HasSubstr("would not fight the hero")));
    EXPECT_THAT(faultOfHorde(R"("cinderling")", R"("cinderling", "wave": 2)"),
                HasSubstr("must be of wave 1"));
    EXPECT_THAT(faultOfHorde("reaper", "reeper"), HasSubstr("'reaper'"));
    EXPECT_THAT(faultOfHorde(R"("growth": 2)", R"("growth": 0.5)"), HasSubstr("waves.growth"));
}

TEST(ArenaMaps, AnyMapIsOneWithAHordeAndAGate) {
    const std::string gate = R"({"id": 1, "type": "horde_gate", "x": 16, "y": 32, "point": true})";
    EXPECT_THAT(plainArena("Cinder_Ring", gate)->level.arena.value().gates,
                testing::ElementsAre(Vec2{1, 2}));

    using testing::Contains;
    EXPECT_THAT(plainArena("cinder_ring", "")->warnings, Contains(HasSubstr("'horde_gate'")));
    EXPECT_THAT(plainArena("cinder_rink", gate)->warnings, Contains(HasSubstr("'cinder_ring'")));
    EXPECT_THAT(plainArena("", gate)->warnings, Contains(HasSubstr("has no 'horde'")));
}

TEST(ArenaMaps, ARecordingKeepsTheGatesAndTheFingerprintCoversThem) {
    Catalog catalog = catalogWithHorde(smallHorde);
    Level level = smallArena(catalog);
    const JsonDocument written("take", printJson(describeLevel(level, catalog)));
    EXPECT_EQ(readLevel(written.root(), catalog).arena.value().gates, level.arena->gates);

    const std::uint64_t before = fingerprintOf(level, catalog);
    level.arena->gates.pop_back();
    EXPECT_NE(fingerprintOf(level, catalog), before);
}

TEST(ArenaMaps, ACareerThatIsSavedInAWaveGoesOnAlike) {
    const Catalog& catalog = shippedData().catalog;
    const std::string maps = sourceFolder() / "maps";
    const std::string file = maps + "/horde.tmj";
    Playthrough played(catalog, withHero(loadArena(file)->level, catalog), 7, file);
    played.beginCareer({});
    while (played.simulation().state().horde.value().alive < 10) {
        played.tick({});
    }

    LoadedGame loaded = PlaythroughArchive::load("save", PlaythroughArchive::save(played, {}, maps),
                                                 catalog, finderOfSavedMaps(maps, loadArena));
    ASSERT_THAT(loaded.changedMaps, testing::IsEmpty());
    for (int tick = 0; tick < 300; ++tick) {
        played.tick({});
        loaded.playthrough.tick({});
        ASSERT_EQ(hashOf(played.simulation()), hashOf(loaded.playthrough.simulation())) << tick;
    }
}

}  // namespace
}  // namespace cinderpath
