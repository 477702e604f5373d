#include "view/map/map_painter.h"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <gmock/gmock.h>

#include "io/json/json_forms.h"
#include "support/files.h"
#include "support/maps.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::uint32_t red = 0xFF0000FF;
constexpr std::uint32_t green = 0x00FF00FF;
constexpr std::uint32_t blue = 0x0000FFFF;

struct Shot {
    /// In tiles. The map's bounds if there is none.
    std::optional<Box> shown;
    double pixelsPerTile = 16;
    double seconds = 0;
    Vec2 hero{-100, -100};
};

sf::Image paint(const MapArt& art, const Shot& shot = {}) {
    const Box shown = shot.shown.value_or(art.bounds);
    sf::RenderTexture target;
    target.create(static_cast<unsigned>(std::lround(shown.size().x * shot.pixelsPerTile)),
                  static_cast<unsigned>(std::lround(shown.size().y * shot.pixelsPerTile)));
    target.setView(sf::View(
        sf::FloatRect(sf::Rect<double>(shown.min.x, shown.min.y, shown.size().x, shown.size().y))));

    const MapPainter painter(art);
    target.clear();
    painter.drawBelow(target, shot.seconds);
    painter.drawAbove(target, shot.seconds, shot.hero);
    target.display();
    return target.getTexture().copyToImage();
}

std::uint32_t colourAt(const sf::Image& image, Vec2 pixel) {
    return image.getPixel(static_cast<unsigned>(pixel.x), static_cast<unsigned>(pixel.y))
        .toInteger();
}

int brightnessAt(const sf::Image& image, unsigned x, unsigned y) {
    const sf::Color colour = image.getPixel(x, y);
    return (colour.r + colour.g + colour.b) / 3;
}

/// Has `sheet.png`, whose tiles 1, 2 and 3 are red, green and blue.
class Painter : public testing::Test {
protected:
    Painter() {
        sf::Image sheet;
        sheet.create(48, 16);
        for (unsigned pixel = 0; pixel < 48 * 16; ++pixel) {
            const std::uint32_t colour = std::array{red, green, blue}.at(pixel % 48 / 16);
            sheet.setPixel(pixel % 48, pixel / 48, sf::Color(colour));
        }
        sheet.saveToFile(folder.path() / "sheet.png");
    }

    MapArt artOf(std::string_view layers, const std::string& tilesetKeys = "",
                 std::string_view mapKeys = "") const {
        const std::string tileset = R"({"firstgid": 1, "image": "sheet.png")" + tilesetKeys + "}";
        return loadTestMap(folder.write("map.tmj", mapText(layers, tileset, mapKeys))).art;
    }

    ScratchFolder folder;
    const std::string allGreen = tileLayerText("floor", "2,2,2,2, 2,2,2,2, 2,2,2,2");
};

TEST_F(Painter, RecordedCasesHaveTheirPixels) {
    const JsonDocument cases(sourceFolder() / "tests/io/tiled/cases/cases.json");
    for (const JsonNode& entry : cases.root()["cases"].elements()) {
        const JsonNode expected = entry["expected"];
        const sf::Image image = paint(loadTestMap(mapCase(entry["name"].text())).art);

        if (entry["name"].text() == "flipped-tile-shapes") {
            for (const JsonNode& point : expected["solid"].elements()) {
                EXPECT_EQ(colourAt(image, readPoint(point)), red) << point.place();
            }
            for (const JsonNode& point : expected["free"].elements()) {
                EXPECT_NE(colourAt(image, readPoint(point)), red) << point.place();
            }
        } else if (expected.find("pixels")) {
            for (const JsonNode& pixel : expected["pixels"].elements()) {
                const sf::Color found(colourAt(image, readPoint(pixel["at"])));
                const JsonValue rgb{
                    JsonValue::Array{toJson(found.r), toJson(found.g), toJson(found.b)}};
                EXPECT_EQ(printJson(rgb), printJson(pixel["rgb"].value()));
            }
        }
    }
}

TEST_F(Painter, NoSeamShowsWhereverTheCameraIs) {
    const MapArt art = artOf(allGreen);
    for (int step = 0; step < 16; ++step) {
        // The worst places are those that put a tile's edge on the centre of a pixel.
        const double pixelsOff = 0.5 + (step - 8) * 0.001;
        const Vec2 corner = Vec2{1, 1} * (0.5 + pixelsOff / 48);
        const sf::Image image =
            paint(art, {.shown = Box{corner, corner + Vec2{3, 2}}, .pixelsPerTile = 48});

        int strays = 0;
        for (unsigned pixel = 0; pixel < 144 * 96; ++pixel) {
            strays += image.getPixel(pixel % 144, pixel / 144).toInteger() == green ? 0 : 1;
        }
        EXPECT_EQ(strays, 0) << "step " << step;
    }
}

TEST_F(Painter, AnimationsLoop) {
    const MapArt art = artOf(allGreen, R"(, "tiles": [{"id": 1, "animation": [
        {"tileid": 0, "duration": 100}, {"tileid": 2, "duration": 300}]}])");

    EXPECT_EQ(colourAt(paint(art, {.seconds = 0.05}), {8, 8}), red);
    EXPECT_EQ(colourAt(paint(art, {.seconds = 0.35}), {8, 8}), blue);
    EXPECT_EQ(colourAt(paint(art, {.seconds = 0.45}), {8, 8}), red);
}

TEST_F(Painter, TheTransparentColourAndOpacityShowWhatIsBehind) {
    const sf::Image image =
        paint(artOf(allGreen + "," + tileLayerText("keyed", "1,3,0,0, 0,0,0,0, 0,0,0,0") + "," +
                        tileLayerText("half", "0,0,3,0, 0,0,0,0, 0,0,0,0", R"(, "opacity": 0.5)"),
                    R"(, "transparentcolor": "#ff0000")"));

    EXPECT_EQ(colourAt(image, {8, 8}), green);
    EXPECT_EQ(colourAt(image, {24, 8}), blue);
    EXPECT_NEAR(image.getPixel(40, 8).g, 127, 2);
    EXPECT_NEAR(image.getPixel(40, 8).b, 128, 2);
}

TEST_F(Painter, ALargeTileIsDrawnWhenItsCellIsOutOfView) {
    const MapArt art =
        artOf(tileLayerText("wide", "1,0,0,0, 0,0,0,0, 0,0,0,0"), R"(, "tilewidth": 48)");

    EXPECT_EQ(colourAt(paint(art, {.shown = Box{{2.25, 0}, {4, 1}}}), {4, 8}), blue);
}

TEST_F(Painter, TheRenderOrderDecidesWhichLargeTileIsInFront) {
    const std::string layer = tileLayerText("wide", "1,1,0,0, 0,0,0,0, 0,0,0,0");
    const std::string wide = R"(, "tilewidth": 48)";

    EXPECT_EQ(colourAt(paint(artOf(layer, wide)), {24, 8}), red);
    EXPECT_EQ(colourAt(paint(artOf(layer, wide, R"(, "renderorder": "left-down")")), {24, 8}),
              green);
}

TEST_F(Painter, TileObjectsAreScaledAndTurnedOverTheBackground) {
    const sf::Image image = paint(artOf(
        objectLayerText("props",
                        R"({"gid": 3, "x": 16, "y": 8, "width": 32, "height": 8, "rotation": 90})"),
        "", R"(, "backgroundcolor": "#ff0000")"));

    EXPECT_EQ(colourAt(image, {20, 38}), blue);
    EXPECT_EQ(colourAt(image, {40, 4}), red);
}

TEST_F(Painter, AnImageLayerRepeatsFromItsOffset) {
    const sf::Image image = paint(
        artOf(R"({"type": "imagelayer", "image": "sheet.png", "offsetx": 16, "repeatx": true})"));

    EXPECT_EQ(colourAt(image, {8, 8}), blue);
    EXPECT_EQ(colourAt(image, {24, 8}), red);
    EXPECT_NE(colourAt(image, {24, 24}), red);
}

TEST_F(Painter, ARoofIsTranslucentNearTheHeroAlone) {
    const sf::Image image =
        paint(artOf(allGreen + "," + tileLayerText("Roof", "1,1,1,1, 1,1,1,1, 1,1,1,1")),
              {.hero = {0.5, 0.5}});

    EXPECT_GT(image.getPixel(8, 8).g, 170);
    EXPECT_GT(image.getPixel(8, 8).r, 30);
    EXPECT_EQ(colourAt(image, {62, 46}), red);
}

TEST_F(Painter, AnImageThatCannotBeReadIsOneQuietWarningAndWallsStillShow) {
    folder.write("sheet.png", "not a picture");
    const MapArt art = artOf(allGreen + "," + tileLayerText("walls", "1,0,0,0, 0,0,0,0, 0,0,0,0"),
                             R"(, "imagewidth": 48)");

    testing::internal::CaptureStderr();
    const MapPainter painter(art);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_THAT(painter.warnings(), ElementsAre(HasSubstr("sheet.png: cannot read it")));

    const sf::Image image = paint(art);
    EXPECT_GT(brightnessAt(image, 8, 8), brightnessAt(image, 24, 8) + 50);
}

TEST_F(Painter, AnImageSmallerThanItsTilesetSaysIsAWarning) {
    const MapPainter painter(artOf(tileLayerText("floor", "4,0,0,0, 0,0,0,0, 0,0,0,0"),
                                   R"(, "imagewidth": 64, "imageheight": 16)"));

    EXPECT_THAT(painter.warnings(), ElementsAre(HasSubstr("smaller than its tileset says")));
}

TEST_F(Painter, SolidsAreFilledInOnlyWhereTheArtShowsFloor) {
    const std::string notch = objectLayerText("collision", R"({"x": 0, "y": 0, "polygon": [
        {"x": 0, "y": 0}, {"x": 32, "y": 0}, {"x": 32, "y": 16}, {"x": 16, "y": 16},
        {"x": 16, "y": 32}, {"x": 0, "y": 32}]})");

    const sf::Image bare = paint(artOf(allGreen + "," + notch));
    EXPECT_NE(colourAt(bare, {24, 8}), green);
    EXPECT_NE(colourAt(bare, {8, 24}), green);
    EXPECT_EQ(colourAt(bare, {20, 20}), green);

    const std::string painted = tileLayerText("floor", "1,1,2,2, 1,2,2,2, 2,2,2,2");
    EXPECT_EQ(colourAt(paint(artOf(painted + "," + notch)), {24, 8}), red);
}

}  // namespace
}  // namespace cinderpath
