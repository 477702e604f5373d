#include "view/figures/sheet_file.h"

#include <algorithm>
#include <cmath>

#include "view/easel/fonts.h"
#include "view/easel/typeface.h"
#include "view/picture_file.h"

namespace cinderpath {
namespace {

void stampLetter(const Bitmap& letter, int left, int top, Bitmap& picture) {
    constexpr Vec3 labelInk{0.95F, 0.93F, 0.88F};
    const int right = std::min(picture.width, left + letter.width);
    const int bottom = std::min(picture.height, top + letter.height);
    for (int y = std::max(top, 0); y < bottom; ++y) {
        for (int x = std::max(left, 0); x < right; ++x) {
            const float cover = letter.at(x - left, y - top).alpha;
            picture.at(x, y) = toColour(blend(toVec3(picture.at(x, y)), labelInk, cover / 255));
        }
    }
}

/// Straight into the picture, since `Lettering` keeps its letters in a texture.
void writeLabels(ContactSheet& sheet, const Typeface& typeface) {
    for (auto [text, x, y] : sheet.labels) {
        for (const unsigned char character : text) {
            const Bitmap letter = typeface.draw(character, sheetLabelSize, 0, 0);
            stampLetter(letter, x - letter.originX, y - letter.originY, sheet.picture);
            x += static_cast<int>(std::lround(typeface.advanceOf(character) * sheetLabelSize));
        }
    }
}

}  // namespace

void saveContactSheet(ContactSheet sheet, const std::string& fontFolder, const std::string& file) {
    writeLabels(sheet, Typeface(fontFileIn(fontFolder, Face::Plain)));
    savePicture(sheet.picture, file);
}

}  // namespace cinderpath
