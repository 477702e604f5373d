/// `cinderpath render`, judged by the pixels that it writes.
#include <gmock/gmock.h>

#include "window/running_game.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

/// Forty tiles wide, so that the picture is drawn in more than one piece. A wall stands at the far
/// end, from pixel 1152 to 1216.
std::string hallWith(const std::string& object) {
    return R"({"orientation": "orthogonal", "width": 40, "height": 10, "tilewidth": 32,
        "tileheight": 32, "tilesets": [], "layers": [{"type": "objectgroup", "name": "things",
        "objects": [{"id": 1, "type": "hero", "x": 48, "y": 48, "point": true},
        {"id": 2, "type": "wall", "x": 1152, "y": 96, "width": 64, "height": 192})" +
           object + "]}]}";
}

struct Rendering {
    Rendering(const std::string& map, std::vector<std::string> options) {
        const std::string file = home.folder.path() / "a picture.png";
        options.insert(options.begin(), {"render", map, "-o", file});
        outcome = Program(home.command(options)).wait();
        if (outcome.status == 0) {
            EXPECT_TRUE(image.loadFromFile(file));
        }
    }

    Home home;
    Outcome outcome;
    sf::Image image;
};

bool isErrorRed(sf::Color pixel) {
    return pixel.r > 220 && pixel.g < 100 && pixel.b < 100;
}

TEST(Render, ShowsTheWholeMapInTiledsPixelsAndRingsEachError) {
    const ScratchFolder folder;
    const Rendering clean(folder.write("clean.tmj", hallWith("")), {});
    const Rendering faulty(folder.write("faulty.tmj", hallWith(R"(, {"id": 3, "name": "buried",
        "type": "health_potion", "x": 1184, "y": 200, "point": true})")),
                           {});

    ASSERT_EQ(faulty.outcome.status, 0) << faulty.outcome.errors;
    ASSERT_EQ(faulty.image.getSize(), sf::Vector2u(1280, 320));
    EXPECT_NE(clean.image.getPixel(1184, 270), clean.image.getPixel(1100, 270));
    EXPECT_FALSE(isErrorRed(clean.image.getPixel(1184, 215)));
    EXPECT_TRUE(isErrorRed(faulty.image.getPixel(1184, 215)));
    EXPECT_EQ(clean.outcome.output, "");
    EXPECT_THAT(faulty.outcome.output, HasSubstr("buried"));
}

TEST(Render, TheNavmeshCoversTheFloorAndNotTheWalls) {
    const ScratchFolder folder;
    const std::string map = folder.write("hall.tmj", hallWith(""));
    const Rendering plain(map, {});
    const Rendering meshed(map, {"--navmesh"});

    ASSERT_EQ(meshed.outcome.status, 0) << meshed.outcome.errors;
    EXPECT_NE(meshed.image.getPixel(300, 200), plain.image.getPixel(300, 200));
    EXPECT_NE(meshed.image.getPixel(1100, 200), plain.image.getPixel(1100, 200));
    EXPECT_EQ(meshed.image.getPixel(1184, 200), plain.image.getPixel(1184, 200));
}

// Half a tile is then no whole pixel, and the forest goes on beyond the map.
TEST(Render, AForestedMapCanBeDrawnAtOnePixelATile) {
    const Rendering tiny(sourceFolder() / "maps/camp.tmj", {"--scale", "1"});

    ASSERT_EQ(tiny.outcome.status, 0) << tiny.outcome.errors;
    EXPECT_LT(tiny.image.getSize().x, 100U);
}

TEST(Render, APictureThatWouldBeTooLargeIsRefusedWithTheScaleThatFits) {
    const ScratchFolder folder;
    std::string text = hallWith("");
    text.replace(text.find("40"), 2, "400");
    const Rendering huge(folder.write("long.tmj", text), {"--scale", "26"});

    EXPECT_EQ(huge.outcome.status, 2);
    EXPECT_THAT(huge.outcome.errors, HasSubstr("at most 25"));
}

TEST(Render, NeverWritesOverAPictureThatTheMapUses) {
    const Home home;
    const ScratchFolder folder;
    copy(sourceFolder() / "tests/io/tiled/cases/utf8-bom", folder.path());
    const std::filesystem::path tiles = folder.path() / "t.png";
    const std::uintmax_t size = file_size(tiles);

    const Outcome outcome =
        Program(home.command({"render", folder.path() / "map.tmj", "-o", tiles})).wait();
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("would be overwritten"));
    EXPECT_EQ(file_size(tiles), size);
}

}  // namespace
}  // namespace cinderpath
