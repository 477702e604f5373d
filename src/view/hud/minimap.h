/// The chart on screen: round the hero in a corner, or all of it over the middle.
#pragma once

#include <SFML/Graphics/Texture.hpp>

#include "ui/hud/chart.h"
#include "ui/story/quest_marks.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

class Minimap {
public:
    Minimap(const Terrain& terrain, const MapArt& art);

    /// Call it after every tick.
    void observe(const Simulation& simulation) { chart_.observe(simulation); }
    void forget() { chart_.forget(); }
    void uncoverAs(const Minimap& other) { chart_.uncoverAs(other.chart_); }

    /// For a saved game. Text that is not of this map does nothing.
    std::string uncovered() const { return chart_.uncovered(); }
    void uncover(std::string_view text) { chart_.uncover(text); }

    void drawSmall(const HudFrame& frame, std::span<const QuestPointer> pointers);
    void drawLarge(const HudFrame& frame);

    /// For a hero with a career: the large one, beside the chart of the act.
    void drawWithAct(const HudFrame& frame, std::optional<QuestId> followed);

private:
    void upload();

    /// `lens` puts the world on the screen, and `window` is the convex part of it that shows.
    void drawThrough(const HudFrame& frame, const Camera& lens, const Polygon& window,
                     double markerSide);

    /// Shows all that is uncovered, and gives the lens that does.
    Camera drawWhole(const HudFrame& frame, const Box& view,
                     std::span<const QuestPointer> pointers);

    Chart chart_;
    std::string title_;
    sf::Texture texture_;
};

}  // namespace cinderpath
