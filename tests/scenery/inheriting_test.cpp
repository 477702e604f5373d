/// What the picture of an edited map takes over from the last.
#include <gtest/gtest.h>

#include "core/rng.h"
#include "figures/model_library.h"
#include "scenery/dresser.h"
#include "support/models.h"
#include "support/painted_maps.h"

namespace cinderpath {
namespace {

constexpr int coarseDensity = 8;
constexpr int side = 20;

std::string withBall(const std::string& size) {
    return R"({"parts": [{"material": "clay", "ball": )" + size + "}]}";
}

TEST(ModelLibrary, SharesTheMeshesOfModelsThatAreTheSameAndOutlivesTheirAssets) {
    const Assets edited = modelsFrom({{"models/kept.json", withBall("[1, 1, 1]")},
                                      {"models/grown.json", withBall("[2, 2, 2]")}});
    ModelLibrary after(edited);
    {
        const Assets first = modelsFrom({{"models/kept.json", withBall("[1, 1, 1]")},
                                         {"models/grown.json", withBall("[1, 1, 1]")}});
        ModelLibrary before(first);
        const Mesh* kept = before.meshOf("kept");
        const Mesh* grown = before.meshOf("grown");
        after.inherit(before);
        EXPECT_EQ(after.meshOf("kept"), kept);
        EXPECT_NE(after.meshOf("grown"), grown);
    }
    EXPECT_EQ(after.still("kept", {0, 1}, 20).pixels,
              ModelLibrary(edited).still("kept", {0, 1}, 20).pixels);
}

/// Expects each chunk whose recipe is the same to be painted the same, and counts those.
int countKept(const Scenery& first, const Scenery& edited, ModelLibrary& models) {
    Dresser before(first, models, coarseDensity);
    before.prepare();
    Dresser after(edited, models, coarseDensity);
    after.inherit(before);
    Dresser fresh(edited, models, coarseDensity);

    int kept = 0;
    for (const ChunkId chunk : chunksOver(edited, edited.bounds.grown(-0.5))) {
        if (before.recipeFor(chunk) == after.recipeFor(chunk)) {
            const ChunkPicture old = before.paint(chunk);
            const ChunkPicture right = fresh.paint(chunk);
            EXPECT_TRUE(old.ground.pixels == right.ground.pixels &&
                        old.overhang.picture.pixels == right.overhang.picture.pixels)
                << "chunk " << chunk.column << ", " << chunk.row;
            ++kept;
        } else {
            EXPECT_TRUE(after.paint(chunk).ground.pixels == fresh.paint(chunk).ground.pixels);
        }
    }
    return kept;
}

TEST(ChunkRecipe, IsTheSameOnlyWhereAnEditDoesNotShow) {
    constexpr std::string_view symbols = "###..,,~T=o_";
    ModelLibrary models(shippedModels());
    Rng rng(1);
    const auto below = [&rng](std::size_t limit) {
        return static_cast<std::size_t>(rng.next() % limit);
    };

    std::vector<std::string> rows = floorWithWalls(side, {{{2, 2}, {12, 12}}});
    for (int edit = 0; edit < 40; ++edit) {
        const std::string mood =
            edit % 2 == 0 ? "" : R"({"name": "mood", "type": "string", "value": "evening"})";
        const LoadedMap first = loadPainted(rows, "", mood);

        const char symbol = symbols[below(symbols.size())];
        const std::size_t row = below(side - 2);
        const std::size_t column = below(side - 2);
        for (std::size_t cell = 0; cell < 9; cell += 1 + below(2)) {
            rows[row + cell / 3][column + cell % 3] = symbol;
        }

        SCOPED_TRACE(edit);
        EXPECT_GT(countKept(*first.art.scenery, *loadPainted(rows, "", mood).art.scenery, models),
                  0);
    }
}

TEST(Dresser, PaintsChunksTogetherAsItDoesOneByOne) {
    ModelLibrary models(shippedModels());
    const LoadedMap map =
        loadPainted({",,,,,,,,,,,,", ",~~~,,##,oo,", ",~~~..##,__,", "TTTT====TTTT"});
    const std::vector<ChunkId> chunks = chunksOver(*map.art.scenery, map.art.bounds);
    const std::vector<ChunkPicture> pictures =
        Dresser(*map.art.scenery, models, coarseDensity).paintAll(chunks);

    Dresser alone(*map.art.scenery, models, coarseDensity);
    for (std::size_t index = 0; index < chunks.size(); ++index) {
        EXPECT_TRUE(pictures.at(index).ground.pixels == alone.paint(chunks[index]).ground.pixels);
    }
}

TEST(ChunkRecipe, FollowsTheColourOfAFlatPropButOnlyTheOutlineOfOneThatStands) {
    const auto propOf = [](Colour colour, bool isFlat) {
        Bitmap picture = Bitmap::clear(1, 1);
        picture.at(0, 0) = colour;
        return PropOnGround{.picture = std::make_shared<const Bitmap>(picture), .isFlat = isFlat};
    };
    EXPECT_TRUE(propOf({9, 0, 0}, false) == propOf({0, 9, 0}, false));
    EXPECT_FALSE(propOf({9, 0, 0}, true) == propOf({0, 9, 0}, true));
    EXPECT_FALSE(propOf({9, 0, 0}, false) == propOf({9, 0, 0, 0}, false));
}

TEST(ChunkRecipe, FollowsPropsAndTheColoursOfGroundsButNotTheLight) {
    ModelLibrary models(shippedModels());
    const LoadedMap map = loadPainted(floorWithWalls(side, {}));
    const Scenery& first = *map.art.scenery;
    constexpr int all = 25;

    Mood bright = *first.mood;
    bright.ambient = {1, 1, 1};
    Scenery edited = first;
    edited.mood = &bright;
    EXPECT_EQ(countKept(first, edited, models), all);

    const auto standing = std::ranges::find_if(
        first.styles->props, [](const PropStyle& style) { return style.radius > 0; });
    edited.props.push_back({&*standing, {8, 8}});
    EXPECT_LT(countKept(first, edited, models), all);

    const auto styles = std::make_shared<SceneryStyles>(*first.styles);
    styles->grounds[first.grounds.cells[0]].colour = {1, 0, 0};
    edited.styles = styles;
    EXPECT_EQ(countKept(first, edited, models), 0);
}

}  // namespace
}  // namespace cinderpath
