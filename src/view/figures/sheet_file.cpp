#include "view/figures/sheet_file.h"

#include <memory>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "core/input_error.h"
#include "view/picture_file.h"

namespace cinderpath {
namespace {

void stamp(const FT_Bitmap& glyph, int left, int top, Bitmap& picture) {
    constexpr Vec3 ink{0.95F, 0.93F, 0.88F};
    const int right = std::min(picture.width, left + static_cast<int>(glyph.width));
    const int bottom = std::min(picture.height, top + static_cast<int>(glyph.rows));
    for (int y = std::max(top, 0); y < bottom; ++y) {
        for (int x = std::max(left, 0); x < right; ++x) {
            const float cover = glyph.buffer[(y - top) * glyph.pitch + x - left];
            picture.at(x, y) = toColour(blend(toVec3(picture.at(x, y)), ink, cover / 255));
        }
    }
}

/// SFML keeps its glyphs in textures, which need a display, so this asks FreeType itself.
void letter(ContactSheet& sheet) {
    FT_Library library = nullptr;
    const bool hasStarted = FT_Init_FreeType(&library) == 0;
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner(library,
                                                                             FT_Done_FreeType);
    FT_Face face = nullptr;
    if (!hasStarted || FT_New_Face(library, CINDERPATH_TEXT_FONT, 0, &face) != 0) {
        throw InputError(CINDERPATH_TEXT_FONT, "",
                         "cannot load this font; run scripts/play to install it");
    }
    FT_Set_Pixel_Sizes(face, 0, sheetLabelSize);

    for (auto [text, x, y] : sheet.labels) {
        for (const unsigned char character : text) {
            if (FT_Load_Char(face, character, FT_LOAD_RENDER) == 0) {
                const FT_GlyphSlotRec& glyph = *face->glyph;
                stamp(glyph.bitmap, x + glyph.bitmap_left, y - glyph.bitmap_top, sheet.picture);
                x += static_cast<int>(glyph.advance.x / 64);
            }
        }
    }
}

}  // namespace

void saveContactSheet(ContactSheet sheet, const std::string& file) {
    letter(sheet);
    savePicture(sheet.picture, file);
}

}  // namespace cinderpath
