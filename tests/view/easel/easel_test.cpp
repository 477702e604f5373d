#include "view/easel/easel.h"

#include <SFML/Graphics/RenderTexture.hpp>
#include <gmock/gmock.h>

#include "content/look/assets.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

/// Red on the left, and on the right clear above and blue below.
constexpr std::string_view flag = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">
    <rect width="1" height="2" fill="#f00"/><rect x="1" y="1" width="1" height="1" fill="#00f"/>
    </svg>)";

class Drawing : public testing::Test {
protected:
    Drawing() {
        folder.write("interface/flag.svg", flag);
        target.create(200, 100);
        target.clear(sf::Color::Green);
    }

    sf::Image finish(Easel& easel) {
        easel.canvas.flush();
        target.display();
        return target.getTexture().copyToImage();
    }

    ScratchFolder folder;
    Assets assets{.folder = folder.path(), .fontFolder = buildFolder() / "fonts"};
    sf::RenderTexture target;
};

TEST_F(Drawing, APictureIsSharpAtItsSizeAndMayBeMirrored) {
    Easel easel(target, assets);
    easel.pictures.draw("flag", {{0, 0}, {100, 100}});
    easel.pictures.draw("flag", {{100, 0}, {200, 100}}, {.isMirrored = true});
    const sf::Image image = finish(easel);

    EXPECT_EQ(image.getPixel(49, 10), sf::Color::Red);
    EXPECT_EQ(image.getPixel(50, 10), sf::Color::Green);
    EXPECT_EQ(image.getPixel(50, 50), sf::Color::Blue);
    EXPECT_EQ(image.getPixel(149, 99), sf::Color::Blue);
    EXPECT_EQ(image.getPixel(150, 99), sf::Color::Red);
}

TEST_F(Drawing, WhatWasDrawnSurvivesTheAtlasFillingUp) {
    Easel easel(target, assets);
    easel.pictures.draw("flag", {{0, 0}, {100, 100}});
    for (const double side : {1500, 1600, 1700}) {
        easel.pictures.draw("flag", {{150, 0}, {150 + side, side}});
    }
    easel.canvas.box({{100, 0}, {110, 100}}, {255, 255, 0});
    const sf::Image image = finish(easel);

    EXPECT_EQ(image.getPixel(75, 75), sf::Color::Blue);
    EXPECT_EQ(image.getPixel(105, 50), sf::Color::Yellow);
    EXPECT_EQ(image.getPixel(175, 50), sf::Color::Red);
}

TEST_F(Drawing, SizesThatTheAtlasHasDroppedAreForgotten) {
    Easel easel(target, assets);

    // The atlas has room for only one of these at a time.
    for (int side = 1100; side < 1106; ++side) {
        easel.pictures.draw("flag", {{0, 0}, {1.0 * side, 1.0 * side}});
    }
    EXPECT_LE(easel.pictures.drawingsKept(), 2);
}

TEST_F(Drawing, TextKeepsToItsRoom) {
    Easel easel(target, assets);
    easel.letters.write("A name that goes on, <b>é\n\xff and on", {0, 50},
                        {.size = 30, .align = Align::Left, .room = 120});
    const sf::Image image = finish(easel);

    unsigned lastInked = 0;
    for (unsigned pixel = 0; pixel < 200 * 100; ++pixel) {
        lastInked = image.getPixel(pixel / 100, pixel % 100).r > 128 ? pixel / 100 : lastInked;
    }
    EXPECT_GT(lastInked, 90);
    EXPECT_LE(lastInked, 120);
}

TEST_F(Drawing, APictureThatIsMissingOrBrokenIsNamed) {
    EXPECT_THAT(inputErrorOf([&] {
                    Easel(target, assets).pictures.draw("lost", {{0, 0}, {9, 9}});
                }),
                HasSubstr("interface/lost.svg: this file is missing"));

    folder.write("interface/icons/torn.svg", flag.substr(0, 90));
    EXPECT_THAT(inputErrorOf([&] { const Easel easel(target, assets); }),
                HasSubstr("icons/torn.svg: cannot read this picture"));
}

TEST_F(Drawing, PicturesThatAreReplacedShowAtOnceAndOneThatHasGoneStillDraws) {
    folder.write("interface/gone.svg", flag);
    Easel easel(target, assets);
    easel.pictures.draw("flag", {{0, 0}, {100, 100}});

    std::string blue(flag);
    folder.write("interface/flag.svg", blue.replace(blue.find("#f00"), 4, "#00f"));
    remove(folder.path() / "interface/gone.svg");
    easel.pictures.replaceWith(Pictures(easel.canvas, folder.path() / "interface"));
    easel.pictures.draw("flag", {{0, 0}, {100, 100}});
    easel.pictures.draw("gone", {{100, 0}, {200, 100}});
    const sf::Image image = finish(easel);

    EXPECT_EQ(image.getPixel(10, 10), sf::Color::Blue);
    EXPECT_EQ(image.getPixel(110, 10), sf::Color::Red);
    EXPECT_FALSE(easel.pictures.has("gone"));
}

}  // namespace
}  // namespace cinderpath
