/// One texture that holds the interface's pictures and letters, each at the size it is drawn.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include <SFML/Graphics/Texture.hpp>

#include "art/bitmap.h"
#include "core/geometry.h"

namespace cinderpath {

struct Patch {
    /// In the texture's pixels.
    Box source;

    /// The bitmap's origin, from its top left.
    Vec2 origin;
};

class Atlas {
public:
    /// For shapes that share a batch with pictures.
    static constexpr Vec2 whiteTexel{3, 3};

    /// No bitmap with a longer side is sure to fit.
    static constexpr int longestSide = 2000;

    const Patch* find(std::uint64_t key) const;

    /// The bitmap's colours are premultiplied. False if there is no room, as before `clear`.
    bool add(std::uint64_t key, const Bitmap& bitmap);

    /// Forgets everything, and makes room enough for a screen of that height.
    void clear(unsigned screenHeight);

    const sf::Texture& texture() const { return texture_; }
    void setSmooth(bool isSmooth) { texture_.setSmooth(isSmooth); }

private:
    struct Shelf {
        int top = 0;
        int height = 0;
        int used = 0;
    };

    Shelf* shelfFor(int width, int height);

    sf::Texture texture_;
    std::vector<Shelf> shelves_;
    std::unordered_map<std::uint64_t, Patch> patches_;
};

}  // namespace cinderpath
