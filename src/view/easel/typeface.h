/// A font file's letters as bitmaps. FreeType shows nowhere else.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "art/bitmap.h"

namespace cinderpath {

class Typeface {
public:
    /// Throws `InputError`.
    explicit Typeface(const std::string& file);
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;
    ~Typeface();

    bool has(char32_t letter) const;

    /// As a share of the size.
    double advanceOf(char32_t letter) const;

    /// In premultiplied white, with its origin on the baseline. All three are in pixels: the letter
    /// is moved right by `shift`, and thickened all round by `spread`.
    Bitmap draw(char32_t letter, double size, double shift, double spread) const;

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
    mutable std::unordered_map<char32_t, double> advances_;
};

}  // namespace cinderpath
