#include "view/easel/svg_image.h"

#include <cstring>

#include <librsvg/rsvg.h>

#include "core/input_error.h"
#include "core/vec2.h"

namespace cinderpath {
namespace {

[[noreturn]] void failToRead(const std::string& file, GError* error) {
    std::string cause = error == nullptr ? "no cause was given" : error->message;
    g_clear_error(&error);
    cause.erase(cause.find_last_not_of(" \n") + 1);
    throw InputError(file, "", "cannot read this picture: " + cause);
}

/// Its width and height, or if it leaves those to its viewer, those of its view box.
Vec2 sizeOfSvg(RsvgHandle* svg) {
    Vec2 size;
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &size.x, &size.y) == FALSE) {
        RsvgRectangle view{};
        rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, nullptr,
                                             &view);
        size = {view.width, view.height};
    }
    return size;
}

}  // namespace

struct SvgImage::Handle {
    std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> svg{nullptr, &g_object_unref};
    Vec2 size;
};

SvgImage::SvgImage(const std::string& file) : file_(file), handle_(std::make_shared<Handle>()) {
    GError* error = nullptr;
    gchar* bytes = nullptr;
    gsize length = 0;
    if (g_file_get_contents(file.c_str(), &bytes, &length, &error) == FALSE) {
        failToRead(file, error);
    }

    // From memory, a picture cannot refer to other files, and GIO starts no services.
    handle_->svg.reset(rsvg_handle_new_from_data(reinterpret_cast<guint8*>(bytes), length, &error));
    g_free(bytes);
    if (!handle_->svg) {
        failToRead(file, error);
    }

    handle_->size = sizeOfSvg(handle_->svg.get());
    if (handle_->size.x <= 0 || handle_->size.y <= 0) {
        throw InputError(file, "", "the picture needs a width and a height, or a viewBox");
    }
}

Bitmap SvgImage::draw(int width, int height) const {
    Bitmap bitmap = Bitmap::clear(width, height);
    cairo_surface_t* surface = cairo_image_surface_create_for_data(
        &bitmap.pixels.front().red, CAIRO_FORMAT_ARGB32, width, height, width * 4);
    cairo_t* context = cairo_create(surface);
    cairo_scale(context, width / handle_->size.x, height / handle_->size.y);

    const RsvgRectangle viewport{0, 0, handle_->size.x, handle_->size.y};
    GError* error = nullptr;
    const gboolean isDrawn =
        rsvg_handle_render_document(handle_->svg.get(), context, &viewport, &error);
    cairo_destroy(context);
    cairo_surface_destroy(surface);
    if (isDrawn == FALSE) {
        failToRead(file_, error);
    }

    for (Colour& pixel : bitmap.pixels) {
        std::uint32_t word = 0;
        std::memcpy(&word, &pixel, sizeof word);
        const auto byte = [word](unsigned shift) {
            return static_cast<std::uint8_t>(word >> shift);
        };
        pixel = {byte(16), byte(8), byte(0), byte(24)};
    }
    return bitmap;
}

}  // namespace cinderpath
