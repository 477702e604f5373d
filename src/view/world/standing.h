/// Everything that stands up from the ground, drawn from the back to the front.
#pragma once

#include <variant>

#include "view/world/dressed_map.h"
#include "view/world/figure_painter.h"

namespace cinderpath {

class Standing {
public:
    /// It makes the props' textures, so it comes before anything is drawn. `dressed` is null for a
    /// map with tiles of its own.
    Standing(const WorldFrame& frame, const FigureSprites& sprites, const Aftermath& aftermath,
             DressedMap* dressed);

    const std::vector<ShownFigure>& figures() const { return figures_; }

    void draw(Entity hovered) const;

private:
    struct Entry {
        double foot = 0;
        std::variant<ShownFigure, const ShownMissile*, const ShownPart*, const Prop*, WallTop>
            thing;
    };

    void addFigures(const FigureSprites& sprites, const Aftermath& aftermath);

    const WorldFrame* frame_;
    DressedMap* dressed_;
    std::vector<ShownFigure> figures_;
    std::vector<Watched> watched_;
    std::vector<Entry> entries_;
};

}  // namespace cinderpath
