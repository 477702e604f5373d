#include "view/easel/typeface.h"

#include <cmath>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_GLYPH_H
#include FT_OUTLINE_H
#include FT_STROKER_H

#include "core/input_error.h"

namespace cinderpath {
namespace {

/// FreeType measures in sixty-fourths of a pixel.
FT_Pos toFixed(double pixels) {
    return std::lround(pixels * 64);
}

Bitmap toBitmap(const FT_BitmapGlyphRec& glyph) {
    const FT_Bitmap& coverage = glyph.bitmap;
    Bitmap bitmap =
        Bitmap::clear(static_cast<int>(coverage.width), static_cast<int>(coverage.rows));
    bitmap.originX = -glyph.left;
    bitmap.originY = glyph.top;

    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            const std::uint8_t level = coverage.buffer[y * coverage.pitch + x];
            bitmap.at(x, y) = {level, level, level, level};
        }
    }
    return bitmap;
}

}  // namespace

struct Typeface::Handles {
    FT_Library library = nullptr;
    FT_Face face = nullptr;
    FT_Stroker stroker = nullptr;

    Handles() = default;
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;

    ~Handles() {
        FT_Stroker_Done(stroker);
        FT_Done_FreeType(library);
    }
};

Typeface::Typeface(const std::string& file) : handles_(std::make_unique<Handles>()) {
    if (FT_Init_FreeType(&handles_->library) != 0 ||
        FT_New_Face(handles_->library, file.c_str(), 0, &handles_->face) != 0 ||
        FT_Stroker_New(handles_->library, &handles_->stroker) != 0) {
        throw InputError(file, "", "cannot load this font; install or build the game again");
    }
}

Typeface::~Typeface() = default;

bool Typeface::has(char32_t letter) const {
    return FT_Get_Char_Index(handles_->face, letter) != 0;
}

double Typeface::advanceOf(char32_t letter) const {
    const auto [entry, isNew] = advances_.try_emplace(letter, 0);
    FT_Face face = handles_->face;
    if (isNew && FT_Load_Char(face, letter, FT_LOAD_NO_SCALE) == 0) {
        entry->second = static_cast<double>(face->glyph->advance.x) / face->units_per_EM;
    }
    return entry->second;
}

Bitmap Typeface::draw(char32_t letter, double size, double shift, double spread) const {
    FT_Face face = handles_->face;
    if (FT_Set_Char_Size(face, 0, toFixed(size), 0, 0) != 0 ||
        FT_Load_Char(face, letter, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) {
        return {};
    }

    FT_Outline_Translate(&face->glyph->outline, toFixed(shift), 0);
    FT_Glyph glyph = nullptr;
    if (FT_Get_Glyph(face->glyph, &glyph) != 0) {
        return {};
    }

    if (spread > 0) {
        FT_Stroker_Set(handles_->stroker, toFixed(spread), FT_STROKER_LINECAP_ROUND,
                       FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_StrokeBorder(&glyph, handles_->stroker, 0, 1);
    }

    Bitmap bitmap;
    if (FT_Glyph_To_Bitmap(&glyph, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0) {
        bitmap = toBitmap(*reinterpret_cast<FT_BitmapGlyph>(glyph));
    }
    FT_Done_Glyph(glyph);
    return bitmap;
}

}  // namespace cinderpath
