#include "figures/contact_sheet.h"

#include <algorithm>
#include <array>

#include "content/look/clip_names.h"

namespace cinderpath {
namespace {

constexpr int framesPerRow = 12;
constexpr int facingsPerRow = 8;
constexpr int labelRoom = sheetLabelSize + 9;
constexpr int spriteMargin = 10;
constexpr int leastWidth = 240;
constexpr Colour background{66, 63, 66};
constexpr Colour groundMark{98, 94, 96};

/// An eighth of a turn apart, from a yaw of 0.
constexpr std::array compass{"south", "south-west", "west", "north-west",
                             "north", "north-east", "east", "south-east"};
constexpr int east = 6;
constexpr int southEast = 7;

struct Row {
    std::string label;
    std::vector<Bitmap> sprites;
};

/// How far sprites reach from their ground points, in pixels.
struct Extent {
    int left = 0;
    int right = 0;
    int up = 0;
    int down = 0;

    explicit Extent(const Row& row) {
        for (const Bitmap& sprite : row.sprites) {
            left = std::max(left, sprite.originX);
            right = std::max(right, sprite.width - sprite.originX);
            up = std::max(up, sprite.originY);
            down = std::max(down, sprite.height - sprite.originY);
        }
    }
};

Pose poseIn(const Figure& figure, const std::string& name, int frame) {
    const Clip* clip = figure.action(name);
    if (clip->loops) {
        Playing stance = figure.stance(name);
        stance.phase = static_cast<float>(frame) / framesPerRow;
        return {.stance = stance};
    }

    // The middle frame is the strike itself.
    constexpr int middle = framesPerRow / 2;
    const float phase =
        frame < middle ? clip->strike * static_cast<float>(frame) / middle
                       : blend(clip->strike, 1.0F,
                               static_cast<float>(frame - middle) / (framesPerRow - 1 - middle));
    const Playing once{.clip = clip, .phase = phase};
    Pose pose{.stance = figure.stance("ready")};
    (name == "hit" ? pose.flinch : pose.action) = once;
    return pose;
}

/// Over a line that shows where the ground is.
void paste(const Bitmap& sprite, int groundX, int groundY, Bitmap& sheet) {
    for (int y = 0; y < sprite.height; ++y) {
        for (int x = 0; x < sprite.width; ++x) {
            const Colour over = sprite.at(x, y);
            Colour& under = sheet.at(groundX - sprite.originX + x, groundY - sprite.originY + y);
            const Vec3 ground = toVec3(y == sprite.originY ? groundMark : under);
            under = toColour(blend(ground, toVec3(over), static_cast<float>(over.alpha) / 255));
        }
    }
}

ContactSheet layOut(const std::vector<Row>& rows) {
    int width = leastWidth;
    int height = 0;
    for (const Row& row : rows) {
        const Extent extent(row);
        const int pitch = extent.left + extent.right + 2 * spriteMargin;
        width = std::max(width, pitch * static_cast<int>(row.sprites.size()));
        height += labelRoom + extent.up + extent.down;
    }

    ContactSheet sheet{.picture = Bitmap::clear(width, height)};
    std::ranges::fill(sheet.picture.pixels, background);

    int top = 0;
    for (const Row& row : rows) {
        const Extent extent(row);
        const int pitch = width / static_cast<int>(row.sprites.size());
        int groundX = (pitch + extent.left - extent.right) / 2;
        for (const Bitmap& sprite : row.sprites) {
            paste(sprite, groundX, top + labelRoom + extent.up, sheet.picture);
            groundX += pitch;
        }
        sheet.labels.push_back({row.label, 6, top + sheetLabelSize + 4});
        top += labelRoom + extent.up + extent.down;
    }
    return sheet;
}

}  // namespace

std::vector<std::string> clipNamesOf(const Figure& figure) {
    std::vector<std::string> names;
    for (const std::string_view name : clipNames) {
        if (figure.action(name) != nullptr) {
            names.emplace_back(name);
        }
    }
    return names;
}

ContactSheet makeContactSheet(ModelLibrary& library, const Figure& figure,
                              const std::optional<std::string>& clip, float pixelsPerTile) {
    constexpr float eighthTurn = 45;
    std::vector<Row> rows;
    const auto addFrames = [&](const std::string& name, int facing) {
        Row& row = rows.emplace_back(Row{.label = name + ", facing " + compass.at(facing)});
        for (int frame = 0; frame < framesPerRow; ++frame) {
            Pose pose = poseIn(figure, name, frame);
            pose.yaw = eighthTurn * static_cast<float>(facing);
            row.sprites.push_back(library.draw(figure, pose, pixelsPerTile));
        }
    };

    if (clip) {
        for (int facing = 0; facing < facingsPerRow; ++facing) {
            addFrames(*clip, facing);
        }
        return layOut(rows);
    }

    rows.push_back({.label = figure.model().name + ", turning"});
    for (int facing = 0; facing < facingsPerRow; ++facing) {
        const Pose pose{.yaw = eighthTurn * static_cast<float>(facing),
                        .stance = figure.stance("ready")};
        rows.back().sprites.push_back(library.draw(figure, pose, pixelsPerTile));
    }
    for (const std::string& name : clipNamesOf(figure)) {
        const Clip* plain = figure.stance(name).clip;
        addFrames(name, plain != nullptr && plain->stride > 0 ? east : southEast);
    }
    return layOut(rows);
}

}  // namespace cinderpath
