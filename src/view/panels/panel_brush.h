/// What the painters of the hero's panels share.
#pragma once

#include <string_view>

#include "progress/career.h"
#include "ui/panels/hero_panels.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

struct PanelBrush {
    const HudFrame& frame;
    const PanelLayout& layout;
    const PanelFrame& panel;

    /// Null if the pointer carries nothing.
    const Lifted* lifted = nullptr;

    Easel& easel = frame.easel;
    const Scene& scene = frame.scene;

    /// The panel's, in whose units all sizes are given.
    double scale = panel.scale;

    const Character& character() const { return scene.simulation.career()->character; }
    const Growth& growth() const;

    /// The plate, the title and the captions.
    void backing(std::string_view title) const;

    void write(std::string_view words, Vec2 at, double size, Colour colour,
               Align align = Align::Centre, double room = panelSize.x,
               Face face = Face::Plain) const;

    /// A line of help at the foot of the panel.
    void hint(std::string_view words) const;

    /// Of attributes or skills. With none, it says how they are earned.
    void pointsToSpend(int points, Vec2 at, Align align) const;

    /// A sunken box.
    void well(const Box& box) const;

    void rim(const Box& box, Colour colour) const;
    void closeButton(const Box& box) const;
    void plusButton(const Box& box, bool isLive) const;

    /// A name on the left and its figure on the right.
    void figureRow(std::string_view name, std::string_view figure, Vec2 at, double width,
                   double size) const;

    Box around(Vec2 centre, double side) const {
        return Box::around(centre, Vec2{side, side} * (scale / 2));
    }
};

}  // namespace cinderpath
