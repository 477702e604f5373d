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

/// On whole pixels, and of one size wherever it is.
Box snapped(const Box& box) {
    return {onWholePixel(box.min), onWholePixel(box.min) + onWholePixel(box.size())};
}

}  // namespace

Pictures::Pictures(Canvas& canvas, std::string folder)
    : canvas_(&canvas), folder_(std::move(folder)) {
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

void Pictures::draw(std::string_view name, const Box& box, const PictureStyle& style) {
    const Box area = snapped(box);
    std::array<Vec2, 6> triangles = trianglesOf(area);
    for (Vec2& corner : triangles) {
        corner = area.centre() + rotated(corner - area.centre(), style.turn) * style.zoom;
    }
    drawWithin(name, area, triangles, style);
}

void Pictures::drawWithin(std::string_view name, const Box& box, std::span<const Vec2> triangles,
                          const PictureStyle& style) {
    const Box area = snapped(box);
    const Vec2 size = area.size();
    if (size.x < 1 || size.y < 1 || style.zoom <= 0 || style.tint.alpha == 0) {
        return;
    }

    const Box source = patchOf(name, style.isSoft ? softSize : size).source;
    const Vec2 stretch{source.size().x / size.x * (style.isMirrored ? -1 : 1),
                       source.size().y / size.y};
    Colour tint = premultiplied(style.tint);
    tint.alpha = style.isLight ? 0 : tint.alpha;

    for (const Vec2 corner : triangles) {
        const Vec2 offset = rotated(corner - area.centre(), -style.turn) / style.zoom;
        canvas_->addTextured(
            corner, source.centre() + Vec2{offset.x * stretch.x, offset.y * stretch.y}, tint);
    }
}

void Pictures::drawPanel(std::string_view name, const Box& box, double corner, Colour tint) {
    const Box area = snapped(box);
    const Vec2 third = onWholePixel({corner, corner});
    const Box source = patchOf(name, third * 3).source;
    const std::array points{area.min, area.min + third, area.max - third, area.max};
    const std::array texels{source.min, source.min + third, source.max - third, source.max};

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

Patch Pictures::patchOf(std::string_view name, Vec2 size) {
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
    return canvas_->patchFor(key, [&] { return picture.image.draw(width, height); });
}

}  // namespace cinderpath
