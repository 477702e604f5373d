/// How pits look, and what they light, in a mood that makes them molten.
#include <gtest/gtest.h>

#include "content/look/terrain_art.h"
#include "figures/model_library.h"
#include "scenery/dresser.h"
#include "scenery/light/lighting.h"
#include "scenery/light/melt_lamps.h"
#include "support/painted_maps.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

constexpr int meltDensity = 24;
constexpr Glow orange{.colour = {2, 0.7F, 0.15F}, .radius = 4};
constexpr Glow green{.colour = {0.3F, 2, 0.3F}, .radius = 4};

const std::vector<std::string> onePit{"......", "oooo..", "oooo..", "oooo..", "oooo..", "......"};

/// A map in the default mood, but for what is in its pits.
struct Foundry {
    Foundry(const std::vector<std::string>& rows, std::optional<Glow> melt)
        : scenery(*loadPainted(rows).art.scenery), mood(*scenery.mood) {
        mood.melt = melt;
        scenery.mood = &mood;
    }

    /// The mean along the first chunk, `y` tiles down.
    Vec3 colourOfRow(double y) {
        const Bitmap ground = Dresser(scenery, models, meltDensity).paint({0, 0}).ground;
        Vec3 sum;
        for (int x = 0; x < ground.width; ++x) {
            sum += toVec3(ground.at(x, static_cast<int>(y * meltDensity)));
        }
        return sum * (1 / static_cast<float>(ground.width));
    }

    Vec3 lightAt(Vec2 point) const {
        Lighting lighting(scenery);
        lighting.update(scenery.bounds, 0, {}, {});
        return lighting.onFloorAt(point);
    }

    ChunkRecipe recipe() { return Dresser(scenery, models, meltDensity).recipeFor({0, 0}); }

    Scenery scenery;
    Mood mood;
    Assets assets;
    ModelLibrary models{assets};
};

TEST(Melt, GlowsInItsOwnColourWhereAPitWouldBeDark) {
    EXPECT_LT(Foundry(onePit, std::nullopt).colourOfRow(3).x, 0.15);

    const Vec3 fire = Foundry(onePit, orange).colourOfRow(3);
    EXPECT_GT(fire.x, 0.5);
    EXPECT_GT(fire.x, 1.5 * fire.y);

    const Vec3 venom = Foundry(onePit, green).colourOfRow(3);
    EXPECT_GT(venom.y, 1.5 * venom.x);
}

TEST(Melt, LiesBelowADarkFaceSoThatThePitIsStillAHole) {
    Foundry foundry(onePit, orange);

    EXPECT_LT(foundry.colourOfRow(1.2).x, 0.5 * foundry.colourOfRow(3).x);
}

TEST(Melt, ShowsInAPitOfOneCell) {
    Foundry foundry({"......", "oooooo", "......", "......"}, orange);

    EXPECT_GT(foundry.colourOfRow(1.7).x, 0.45);
}

TEST(Melt, LightsItsBanksButNotPastAWallOrFarAway) {
    const std::vector<std::string> rows(8, "...#oo........");
    const Foundry cold(rows, std::nullopt);
    const Foundry hot(rows, orange);

    EXPECT_GT(hot.lightAt({6.5, 4}).x, cold.lightAt({6.5, 4}).x + 0.4);
    EXPECT_EQ(hot.lightAt({2.5, 4}), cold.lightAt({2.5, 4}));
    EXPECT_EQ(hot.lightAt({12, 4}), cold.lightAt({12, 4}));
}

TEST(Melt, ALakeHasLampsOnlyAlongItsBanks) {
    std::vector<std::string> rows(20, ".." + std::string(16, 'o') + "..");
    rows.front() = rows.back() = std::string(20, '.');
    const Foundry foundry(rows, orange);

    const std::vector<Lamp> lamps = lampsOfMelt(foundry.scenery);
    EXPECT_GT(lamps.size(), 20);
    for (const Lamp& lamp : lamps) {
        EXPECT_TRUE(foundry.scenery.isPitAt(lamp.at));
        EXPECT_FALSE((Box{{4, 3}, {16, 17}}.contains(lamp.at)));
    }
}

TEST(Melt, AChunkIsPaintedAgainForANewColourButNotForAStrongerLight) {
    const Glow stronger{.colour = orange.colour * 2, .radius = 6};
    const ChunkRecipe before = Foundry(onePit, orange).recipe();

    EXPECT_TRUE(Foundry(onePit, stronger).recipe() == before);
    EXPECT_FALSE(Foundry(onePit, green).recipe() == before);
    EXPECT_FALSE(Foundry(onePit, std::nullopt).recipe() == before);
}

TEST(Melt, ComesFromTheMapsMood) {
    const auto isMolten = [](const std::string& mood) {
        const std::string property =
            R"({"name": "mood", "type": "string", "value": ")" + mood + R"("})";
        return loadPainted(onePit, "", property).art.scenery->mood->melt.has_value();
    };

    EXPECT_TRUE(isMolten("ashfall"));
    EXPECT_TRUE(isMolten("furnace"));
    EXPECT_FALSE(isMolten("crypt"));
}

TEST(Melt, IsLeftOutOfThePlainLightOfBareTerrain) {
    const auto styles = std::make_shared<SceneryStyles>(*shippedData().conventions.scenery);
    for (Mood& mood : styles->moods) {
        mood.melt = orange;
    }

    const Terrain terrain{.bounds = {{0, 0}, {4, 4}}};
    EXPECT_FALSE(artOfTerrain(terrain, styles).scenery->mood->melt.has_value());
}

}  // namespace
}  // namespace cinderpath
