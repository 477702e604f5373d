/// The pictures of `assets/interface/`, each drawn sharp at the size that it is asked for.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "view/easel/canvas.h"
#include "view/easel/svg_image.h"

namespace cinderpath {

struct PictureStyle {
    Colour tint;

    /// About its middle: radians clockwise, and how much it is stretched.
    double turn = 0;
    double zoom = 1;

    bool isMirrored = false;

    /// It brightens what is under it, and hides none of it.
    bool isLight = false;

    /// It has no sharp edge, so one small drawing serves for every size.
    bool isSoft = false;
};

/// Files by the names of pictures. They are added to a folder's, or used in their place.
using PictureFiles = std::map<std::string, std::string>;

/// A picture's name is its path in the folder, less ".svg". Drawing one that is not there throws
/// an `InputError`.
class Pictures {
public:
    /// The canvas must outlive it. Throws `InputError` if any picture cannot be read.
    Pictures(Canvas& canvas, std::string folder, const PictureFiles& ownFiles = {});

    bool has(std::string_view name) const {
        const auto found = pictures_.find(name);
        return found != pictures_.end() && !found->second.isGone;
    }

    /// Takes another's pictures in place of its own. One that has gone can still be drawn, so that
    /// deleting a file does not end the game.
    void replaceWith(const Pictures& fresh);

    void draw(std::string_view name, const Box& box, const PictureStyle& style = {});

    /// Only what lies in the triangles, which have three corners each.
    void drawWithin(std::string_view name, const Box& box, std::span<const Vec2> triangles,
                    const PictureStyle& style = {});

    /// The picture's outer thirds keep their shape, at `corner` pixels, and the rest stretches.
    void drawPanel(std::string_view name, const Box& box, double corner, Colour tint = {});

    /// How many drawings, each of one picture at one size, it remembers.
    std::size_t drawingsKept() const { return covers_.size(); }

private:
    struct Picture {
        SvgImage image;
        std::uint64_t number = 0;
        bool isGone = false;
    };

    struct Drawing {
        Patch patch;

        /// Boxes that hold all of it that is not clear, in its own pixels.
        const std::vector<Box>& cover;
    };

    Drawing drawingOf(std::string_view name, Vec2 size);

    Canvas* canvas_;
    std::string folder_;
    std::map<std::string, Picture, std::less<>> pictures_;

    /// By the keys of the canvas's patches. Those that it has dropped go as the next is drawn.
    std::map<std::uint64_t, std::vector<Box>> covers_;
};

}  // namespace cinderpath
