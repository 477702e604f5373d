/// Whole frames of the world, read back from the screen.
#include "view/world/world_view.h"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <gtest/gtest.h>

#include "art/bitmap.h"
#include "io/assets/read_assets.h"
#include "playthrough/playthrough.h"
#include "support/files.h"
#include "support/maps.h"
#include "support/painted_maps.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

constexpr Vec2 screenSize{640, 360};
constexpr std::string_view start = R"({"id": 1, "name": "start", "x": 10, "y": 10, "point": true})";

const Assets& shippedAssets() {
    static const Assets assets = readAssets(sourceFolder() / "assets");
    return assets;
}

class Snapshot {
public:
    explicit Snapshot(const LoadedMap& map, Ticks ticks = 1, Quality quality = Quality::High) {
        Simulation simulation(shippedData().catalog, withHero(map.level, shippedData().catalog), 0);
        sf::RenderTexture target;
        target.create(static_cast<unsigned>(screenSize.x), static_cast<unsigned>(screenSize.y));

        WorldView view(target, map.art, shippedAssets());
        for (Ticks tick = 0; tick < ticks; ++tick) {
            simulation.tick();
            view.observe(simulation);
        }

        const Scene scene(simulation, screenSize, {});
        view.draw(scene, {}, quality);
        target.display();
        camera_ = scene.camera;
        image_ = target.getTexture().copyToImage();
    }

    /// Of a box in tiles. They must be opaque, or a screenshot would have holes.
    std::vector<Vec3> pixelsIn(const Box& area) const {
        const Box box = camera_.toScreen(area);
        std::vector<Vec3> pixels;
        for (auto y = static_cast<unsigned>(box.min.y); y < box.max.y; ++y) {
            for (auto x = static_cast<unsigned>(box.min.x); x < box.max.x; ++x) {
                const sf::Color pixel = image_.getPixel(x, y);
                EXPECT_EQ(pixel.a, 255);
                pixels.push_back(toVec3({pixel.r, pixel.g, pixel.b}));
            }
        }
        return pixels;
    }

    Vec3 meanIn(const Box& area) const {
        const std::vector<Vec3> pixels = pixelsIn(area);
        Vec3 sum;
        for (const Vec3 pixel : pixels) {
            sum += pixel;
        }
        return sum * (1 / static_cast<float>(pixels.size()));
    }

private:
    Camera camera_;
    sf::Image image_;
};

TEST(WorldView, ABrazierWarmsTheFloorOnItsOwnSideOfAWall) {
    const std::string brazier =
        R"(, {"id": 2, "type": "brazier", "x": 16, "y": 10, "point": true})";
    const Snapshot picture(
        loadPainted(floorWithWalls(24, {{{17, 2}, {18, 20}}}), std::string(start) + brazier));
    const Vec3 near = picture.meanIn({{13, 10}, {14, 11}});
    const Vec3 beyond = picture.meanIn({{18.5, 10}, {19.5, 11}});

    EXPECT_GT(near.x, near.z);
    EXPECT_LT(beyond.x, beyond.z);
    EXPECT_GT(near.x, 3 * beyond.x);
}

TEST(WorldView, ATreeTurnsTranslucentWhileItHidesTheHero) {
    const auto greennessOfCrown = [](const std::string& heroY) {
        const Snapshot picture(loadPainted(floorWithWalls(24, {}), R"(
            {"id": 1, "type": "oak", "x": 10, "y": 11.5, "point": true},
            {"id": 2, "name": "start", "x": 10, "point": true, "y": )" +
                                                                       heroY + "}"));

        // Beside the hero, over the blue-grey floor.
        const Vec3 crown = picture.meanIn({{10.8, 8.2}, {11.2, 9}});
        return (crown.y - crown.z) / crown.y;
    };

    const float opaque = greennessOfCrown("12.5");
    EXPECT_GT(opaque, 0.15);
    EXPECT_LT(greennessOfCrown("10"), opaque / 3);
}

TEST(WorldView, WaterMovesUnlessTheQualityIsLow) {
    const LoadedMap sea = loadPainted(std::vector(24, std::string(24, '~')), start);
    const Box patch{{13, 12}, {14, 13}};
    const auto change = [&](Quality quality) {
        const std::vector<Vec3> first = Snapshot(sea, 1, quality).pixelsIn(patch);
        const std::vector<Vec3> later = Snapshot(sea, 90, quality).pixelsIn(patch);
        float sum = 0;
        for (std::size_t index = 0; index < first.size(); ++index) {
            sum += length(later[index] - first[index]);
        }
        return sum / static_cast<float>(first.size());
    };

    EXPECT_GT(change(Quality::High), 0.005);
    EXPECT_EQ(change(Quality::Low), 0);
}

TEST(WorldView, DrawsTheSameAfterItsPicturesAreReleased) {
    const LoadedMap map = loadPainted(floorWithWalls(24, {{{12, 2}, {13, 20}}}), start);
    const Simulation simulation(shippedData().catalog, withHero(map.level, shippedData().catalog),
                                0);
    sf::RenderTexture target;
    target.create(static_cast<unsigned>(screenSize.x), static_cast<unsigned>(screenSize.y));

    WorldView view(target, map.art, shippedAssets());
    const auto drawn = [&] {
        view.draw(Scene(simulation, screenSize, {}), {}, Quality::High);
        target.display();
        const sf::Image image = target.getTexture().copyToImage();
        const std::size_t bytes = std::size_t{4} * image.getSize().x * image.getSize().y;
        return std::vector<sf::Uint8>(image.getPixelsPtr(), image.getPixelsPtr() + bytes);
    };

    const std::vector<sf::Uint8> first = drawn();
    EXPECT_FALSE(view.shapes().empty());
    view.release();
    EXPECT_TRUE(view.shapes().empty());
    EXPECT_TRUE(drawn() == first);
}

TEST(WorldView, AMapWithTilesOfItsOwnIsFullyLit) {
    const ScratchFolder folder;
    const std::string text = mapText("", "", R"(, "backgroundcolor": "#4080c0")");
    const Snapshot picture(
        loadMap(folder.write("map.tmj", text), shippedData().catalog, shippedData().conventions));

    EXPECT_LT(length(picture.meanIn({{0.1, 2.4}, {0.6, 2.9}}) - toVec3({0x40, 0x80, 0xc0})), 0.001);
}

}  // namespace
}  // namespace cinderpath
