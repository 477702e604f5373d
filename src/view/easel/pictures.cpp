#include "view/easel/pictures.h"

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/input_error.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

constexpr Vec2 softSize{192, 192};

/// Sets the keys of pictures apart from those of letters.
constexpr std::uint64_t pictureMark = std::uint64_t{1} << 63U;

std::array<Vec2, 6> trianglesOf(const Box& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, box.min, box.max, {box.min.x, box.max.y}};
}

bool isUnseen(const Box& area, const PictureStyle& style) {
    return area.size().x < 1 || area.size().y < 1 || style.zoom <= 0 || style.tint.alpha == 0;
}

/// Large pictures such as frames are mostly clear, and clear pixels cost as much to fill as any.
std::vector<Box> coverOf(const Bitmap& bitmap) {
    const int side = std::max(12, std::min(bitmap.width, bitmap.height) / 12);
    const auto isInked = [&](int x, int top, int bottom) {
        for (int y = top; y < bottom; ++y) {
            if (bitmap.at(x, y).alpha > 1) {
                return true;
            }
        }
        return false;
    };

    std::vector<Box> boxes;
    for (int top = 0; top < bitmap.height; top += side) {
        const int bottom = std::min(bitmap.height, top + side);
        for (int x = 0; x < bitmap.width; ++x) {
            if (!isInked(x, top, bottom)) {
                continue;
            }
            if (boxes.empty() || boxes.back().min.y != top || x - boxes.back().max.x > side) {
                boxes.push_back({{1.0 * x, 1.0 * top}, {}});
            }
            boxes.back().max = {x + 1.0, 1.0 * bottom};
        }
    }
    return boxes;
}

}  // namespace

Pictures::Pictures(Canvas& canvas, std::string folder, const PictureFiles& ownFiles)
    : canvas_(&canvas), folder_(std::move(folder)) {
    // First, since a name that is taken keeps its picture.
    for (const auto& [name, file] : ownFiles) {
        pictures_.emplace(name, Picture{SvgImage(file), pictures_.size()});
    }

    try {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_)) {
            const std::filesystem::path& file = entry.path();
            if (file.extension() == ".svg" && !file.filename().string().starts_with('.')) {
                pictures_.emplace(file.lexically_relative(folder_).replace_extension().string(),
                                  Picture{SvgImage(file.string()), pictures_.size()});
            }
        }
    } catch (const std::filesystem::filesystem_error& error) {
        throw InputError(folder_, "", "cannot list it: " + error.code().message());
    }
}

void Pictures::replaceWith(const Pictures& fresh) {
    // New numbers make new keys, so the atlas gives back none of the old drawings.
    std::uint64_t number = 0;
    for (auto& [name, picture] : pictures_) {
        picture.isGone = true;
        number = std::max(number, picture.number);
    }
    for (const auto& [name, picture] : fresh.pictures_) {
        pictures_.insert_or_assign(name, Picture{picture.image, ++number});
    }
}

void Pictures::draw(std::string_view name, const Box& box, const PictureStyle& style) {
    const Box area = onWholePixels(box);
    if (isUnseen(area, style)) {
        return;
    }

    const Drawing drawing = drawingOf(name, style.isSoft ? softSize : area.size());
    const Vec2 size = drawing.patch.source.size();
    const Vec2 stretch{area.size().x / size.x * (style.isMirrored ? -1 : 1),
                       area.size().y / size.y};
    const Vec2 across = rotated({style.zoom, 0}, style.turn);

    std::vector<Vec2> triangles;
    for (const Box& part : drawing.cover) {
        for (const Vec2 corner : trianglesOf(part)) {
            const Vec2 offset = corner - size / 2;
            triangles.push_back(area.centre() + across * (offset.x * stretch.x) +
                                rightOf(across) * (offset.y * stretch.y));
        }
    }
    drawWithin(name, area, triangles, style);
}

void Pictures::drawWithin(std::string_view name, const Box& box, std::span<const Vec2> triangles,
                          const PictureStyle& style) {
    const Box area = onWholePixels(box);
    const Vec2 size = area.size();
    if (isUnseen(area, style)) {
        return;
    }

    const Box source = drawingOf(name, style.isSoft ? softSize : size).patch.source;
    const Vec2 stretch{source.size().x / size.x * (style.isMirrored ? -1 : 1),
                       source.size().y / size.y};
    Colour tint = premultiplied(style.tint);
    tint.alpha = style.isLight ? 0 : tint.alpha;
    canvas_->setSmoothing(style.turn != 0 || style.zoom != 1 || source.size() != size);

    const Vec2 across = rotated({1 / style.zoom, 0}, style.turn);
    for (const Vec2 corner : triangles) {
        const Vec2 offset{dot(corner - area.centre(), across),
                          cross(across, corner - area.centre())};
        canvas_->addTextured(
            corner, source.centre() + Vec2{offset.x * stretch.x, offset.y * stretch.y}, tint);
    }
}

void Pictures::drawPanel(std::string_view name, const Box& box, double corner, Colour tint) {
    const Box area = onWholePixels(box);
    const Vec2 third = onWholePixel({corner, corner});
    const Box source = drawingOf(name, third * 3).patch.source;
    const std::array points{area.min, area.min + third, area.max - third, area.max};
    const std::array texels{source.min, source.min + third, source.max - third, source.max};

    canvas_->setSmoothing(false);
    for (std::size_t part = 0; part < 9; ++part) {
        const auto cellOf = [column = part % 3, row = part / 3](const std::array<Vec2, 4>& lines) {
            return trianglesOf({{lines.at(column).x, lines.at(row).y},
                                {lines.at(column + 1).x, lines.at(row + 1).y}});
        };
        const std::array<Vec2, 6> to = cellOf(points);
        const std::array<Vec2, 6> from = cellOf(texels);
        for (std::size_t index = 0; index < to.size(); ++index) {
            canvas_->addTextured(to.at(index), from.at(index), premultiplied(tint));
        }
    }
}

Pictures::Drawing Pictures::drawingOf(std::string_view name, Vec2 size) {
    const auto found = pictures_.find(name);
    if (found == pictures_.end()) {
        throw InputError(folder_ + "/" + std::string(name) + ".svg", "",
                         "this file is missing, and the interface needs it");
    }

    const int width = std::clamp(static_cast<int>(size.x), 1, Atlas::longestSide);
    const int height = std::clamp(static_cast<int>(size.y), 1, Atlas::longestSide);
    const Picture& picture = found->second;
    const std::uint64_t key = pictureMark | picture.number << 32U |
                              static_cast<std::uint64_t>(width) << 16U |
                              static_cast<std::uint64_t>(height);
    const Patch patch = canvas_->patchFor(key, [&] {
        std::erase_if(covers_,
                      [this](const auto& entry) { return !canvas_->hasPatch(entry.first); });

        Bitmap bitmap = picture.image.draw(width, height);
        covers_[key] = coverOf(bitmap);
        return bitmap;
    });
    return {patch, covers_.at(key)};
}

}  // namespace cinderpath
