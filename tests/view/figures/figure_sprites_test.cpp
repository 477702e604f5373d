#include "view/figures/figure_sprites.h"

#include <SFML/Graphics/Image.hpp>
#include <gmock/gmock.h>

#include "support/models.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

TEST(FigureSprites, ASpriteStandsOnItsOriginAndIsCappedOnAFineScreen) {
    const Stage stage(R"({"name": "hero", "kind": "hero", "at": [5, 7]})");
    ModelLibrary library(shippedModels());
    FigureSprites sprites(library);
    sprites.prepare({stage.simulation, {3840, 2160}, {}}, Quality::Low);

    const FigureSprite sprite = sprites.spriteOf(stage["hero"]).value();
    const sf::Image page = sprite.texture->copyToImage();
    const auto alphaAt = [&](Vec2 offset) {
        const Vec2 texel = sprite.origin + offset * sprite.texelsPerTile;
        return page
            .getPixel(sprite.area.left + static_cast<int>(texel.x),
                      sprite.area.top + static_cast<int>(texel.y))
            .a;
    };
    EXPECT_EQ(sprite.texelsPerTile, 48);
    EXPECT_EQ(alphaAt({0, -1.2}), 255);
    EXPECT_EQ(alphaAt({0.4, -1.8}), 0);
    EXPECT_LT(sprites.muzzleOf(stage["hero"]).value().y, 6.5);

    sprites.forget();
    EXPECT_FALSE(sprites.spriteOf(stage["hero"]));
}

TEST(SpriteAtlas, SpillsOntoAnotherPageForOneFrameAndThenStartsAgain) {
    const auto large = [] {
        return std::make_shared<const Sprite>(Sprite{.bitmap = Bitmap::clear(1000, 1500)});
    };

    SpriteAtlas atlas;
    const SpriteAtlas::Place first = atlas.placeOf(large());
    EXPECT_FALSE(atlas.placeOf(large()).area.intersects(first.area));

    const SharedSprite third = large();
    EXPECT_NE(atlas.placeOf(third).texture, first.texture);
    atlas.beginFrame(false);
    EXPECT_EQ(atlas.placeOf(third).texture, first.texture);
}

}  // namespace
}  // namespace cinderpath
