#include "view/panels/story_portrait.h"

namespace cinderpath {
namespace {

/// How much of a figure shows each way, in tiles.
constexpr double shownTiles = 0.95;

/// Half turned towards its words.
constexpr Vec2 portraitFacing{0.42, 0.9};

/// The first row that has anything in the middle of the figure, so that a spear is passed over.
int topOfHead(const Bitmap& figure, int halfWidth) {
    const int left = std::max(0, figure.originX - halfWidth);
    const int right = std::min(figure.width, figure.originX + halfWidth);
    for (int y = 0; y < figure.height; ++y) {
        for (int x = left; x < right; ++x) {
            if (figure.at(x, y).alpha > 127) {
                return y;
            }
        }
    }
    return 0;
}

}  // namespace

void SpeakerPortrait::paint(const std::string& model, int side) {
    const Bitmap figure = models_.still(model, portraitFacing, static_cast<int>(side / shownTiles));
    const int left = figure.originX - side / 2;
    const int top = topOfHead(figure, side / 16) - side / 7;

    Bitmap bust = Bitmap::clear(side, side);
    for (int y = std::max(0, -top); y < std::min(side, figure.height - top); ++y) {
        for (int x = std::max(0, -left); x < std::min(side, figure.width - left); ++x) {
            bust.at(x, y) = premultiplied(figure.at(left + x, top + y));
        }
    }
    texture_.create(side, side);
    texture_.update(&bust.pixels.front().red);
    painted_ = {model, side};
}

void SpeakerPortrait::draw(const HudFrame& frame, Entity speaker, const Box& box) {
    const std::string& model = frame.scene.kindOf(speaker).model;
    const int side = std::max(1, static_cast<int>(box.size().x));
    if (painted_ != std::pair(model, side)) {
        paint(model, side);
    }

    Easel& easel = frame.easel;
    const Polygon window = circle(box.centre(), box.size().x * 0.44);
    easel.canvas.convex(window, {34, 22, 24});
    easel.glow(box, faded(palette::ember, 0.6));
    easel.canvas.fillFrom(
        texture_, window, [&box](Vec2 pixel) { return pixel - box.min; }, palette::white);
    easel.pictures.draw("medallion", box);
}

}  // namespace cinderpath
