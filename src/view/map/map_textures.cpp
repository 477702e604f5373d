#include "view/map/map_textures.h"

#include <algorithm>
#include <set>

#include <SFML/Graphics/Image.hpp>

#include "view/sfml_silence.h"

namespace cinderpath {
namespace {

/// Returns what went wrong, or nothing.
std::string_view loadImage(const MapImage& image, sf::Image& pixels, sf::Texture& texture) {
    const SfmlSilence silence;
    if (!pixels.loadFromFile(image.file)) {
        return "cannot read it as a PNG, JPEG, BMP, GIF or TGA image";
    }

    if (const std::optional<Colour> key = image.transparent) {
        pixels.createMaskFromColor({key->red, key->green, key->blue});
    }
    return texture.loadFromImage(pixels) ? "" : "it is too large for the graphics card";
}

bool holds(const sf::Image& pixels, const Box& source) {
    const Box whole{{}, {1.0 * pixels.getSize().x, 1.0 * pixels.getSize().y}};
    return whole.contains(source.min) && whole.contains(source.max);
}

bool isOpaqueIn(const sf::Image& pixels, const Box& source) {
    for (auto y = static_cast<unsigned>(source.min.y); y < source.max.y; ++y) {
        for (auto x = static_cast<unsigned>(source.min.x); x < source.max.x; ++x) {
            if (pixels.getPixel(x, y).a < 255) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace

MapTextures::MapTextures(const MapArt& art) : textures_(art.images.size()) {
    const auto warn = [&](std::size_t image, std::string_view cause) {
        warnings_.push_back(art.images[image].file + ": " + std::string(cause) +
                            "; plain colours stand in");
    };

    std::vector<sf::Image> pixels(art.images.size());
    for (std::size_t index = 0; index < art.images.size(); ++index) {
        if (art.images[index].isMissing) {
            continue;
        }

        auto texture = std::make_unique<sf::Texture>();
        const std::string_view fault = loadImage(art.images[index], pixels[index], *texture);
        if (fault.empty()) {
            textures_[index] = std::move(texture);
        } else {
            warn(index, fault);
        }
    }

    for (const ArtLayer& layer : art.layers) {
        if (layer.backdrop && textures_[layer.backdrop->image]) {
            textures_[layer.backdrop->image]->setRepeated(true);
        }
    }

    std::set<std::size_t> tooSmall;
    const auto isThere = [&](const PictureFrame& frame) {
        const bool isHeld = holds(pixels[frame.image], frame.source);
        if (textures_[frame.image] && !isHeld && tooSmall.insert(frame.image).second) {
            warn(frame.image, "it is smaller than its tileset says");
        }
        return textures_[frame.image] && isHeld;
    };
    const auto hasNoHoles = [&](const PictureFrame& frame) {
        return isOpaqueIn(pixels[frame.image], frame.source);
    };

    for (const Picture& picture : art.pictures) {
        canShow_.push_back(!picture.empty() && std::ranges::all_of(picture, isThere));
        isOpaque_.push_back(canShow_.back() && std::ranges::all_of(picture, hasNoHoles));
    }
}

}  // namespace cinderpath
