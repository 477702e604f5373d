/// An SVG file that can be drawn at any size. librsvg and Cairo show nowhere else.
#pragma once

#include <memory>
#include <string>

#include "art/bitmap.h"

namespace cinderpath {

class SvgImage {
public:
    /// Throws `InputError`.
    explicit SvgImage(const std::string& file);

    /// Stretched to that many pixels, with premultiplied colours. Throws `InputError`.
    Bitmap draw(int width, int height) const;

private:
    struct Handle;

    std::string file_;
    std::shared_ptr<Handle> handle_;
};

}  // namespace cinderpath
