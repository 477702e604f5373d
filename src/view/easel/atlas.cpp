#include "view/easel/atlas.h"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace cinderpath {
namespace {

constexpr unsigned leastSide = 2048;
constexpr unsigned mostSide = 4096;

/// A shelf takes a bitmap that wastes no more than this share of its height.
constexpr double wasteLimit = 0.3;

constexpr std::uint64_t keyOfWhite = UINT64_MAX;

}  // namespace

const Patch* Atlas::find(std::uint64_t key) const {
    const auto found = patches_.find(key);
    return found == patches_.end() ? nullptr : &found->second;
}

bool Atlas::add(std::uint64_t key, const Bitmap& bitmap) {
    // A clear border keeps neighbours from bleeding in when the picture is turned or stretched.
    Bitmap padded = Bitmap::clear(bitmap.width + 2, bitmap.height + 2);
    Shelf* shelf = shelfFor(padded.width, padded.height);
    if (shelf == nullptr) {
        return false;
    }

    for (int row = 0; row < bitmap.height && bitmap.width > 0; ++row) {
        std::copy_n(&bitmap.at(0, row), bitmap.width, &padded.at(1, row + 1));
    }
    texture_.update(&padded.pixels.front().red, padded.width, padded.height, shelf->used,
                    shelf->top);

    const auto toVec2 = [](int x, int y) { return Vec2{1.0 * x, 1.0 * y}; };
    const Vec2 corner = toVec2(shelf->used + 1, shelf->top + 1);
    patches_[key] = {{corner, corner + toVec2(bitmap.width, bitmap.height)},
                     toVec2(bitmap.originX, bitmap.originY)};
    shelf->used += padded.width;
    return true;
}

Atlas::Shelf* Atlas::shelfFor(int width, int height) {
    const auto side = static_cast<int>(texture_.getSize().x);
    for (Shelf& shelf : shelves_) {
        if (height <= shelf.height && height >= shelf.height * (1 - wasteLimit) &&
            shelf.used + width <= side) {
            return &shelf;
        }
    }

    const int top = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
    if (width > side || top + height > side) {
        return nullptr;
    }
    shelves_.push_back({top, std::min(height + height / 8, side - top)});
    return &shelves_.back();
}

void Atlas::clear(unsigned screenHeight) {
    const unsigned side = std::min(std::clamp(std::bit_ceil(2 * screenHeight), leastSide, mostSide),
                                   sf::Texture::getMaximumSize());
    if (side != texture_.getSize().x && !texture_.create(side, side)) {
        throw std::runtime_error("cannot make a texture for the interface");
    }

    shelves_.clear();
    patches_.clear();
    add(keyOfWhite, {4, 4, std::vector<Colour>(16)});
}

}  // namespace cinderpath
