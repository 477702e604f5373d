/// Where everything is on screen in one frame. Drawing and clicking both read it, so they agree.
#pragma once

#include <optional>
#include <vector>

#include "content/options/loot_filter.h"
#include "sim/simulation.h"
#include "ui/camera.h"
#include "ui/figure_shapes.h"
#include "ui/hud/hud_layout.h"
#include "ui/text/glyph_widths.h"

namespace cinderpath {

/// In pixels at an interface scale of 1.
constexpr double labelTextSize = 15;

struct ItemLabel {
    Entity item;
    Box box;  ///< in pixels
};

struct Scene {
    /// `tickShare` says how far the frame is from the tick before the last (0) to the last (1).
    /// The simulation must have a hero. Without `drawn`, things are as large as their footprints.
    Scene(const Simulation& shown, Vec2 screenSize, const GlyphWidths& glyphs, double share = 1,
          const FigureShapes* drawn = nullptr, double interfaceZoom = 1);

    const World& world() const { return simulation.world(); }
    Entity hero() const { return simulation.state().focus; }
    const Kind& kindOf(Entity entity) const { return simulation.catalog()[world().kindOf(entity)]; }

    /// What the player sees it called, translated already.
    std::string nameOf(Entity entity) const;

    /// Of its body, which for a rider is its vehicle's.
    double radiusOf(Entity entity) const {
        return simulation.catalog()[world().bodyKindOf(entity)].radius;
    }

    /// In tiles, between ticks.
    Vec2 positionOf(Entity entity) const;

    /// How a point that high is moved when it is drawn, in tiles. With nothing drawn, it is not.
    Vec2 riseOf(double height) const;

    /// Where a shot is drawn, in tiles.
    Vec2 pictureOf(const Projectile& shot) const;

    /// Moves the camera this far from the hero, in tiles.
    void lookAside(Vec2 offset);

    /// Null for what has not been drawn.
    const FigureShape* shapeOf(Entity entity) const;

    /// The top of a thing as it is drawn at rest, in pixels: where its bar, label or words go.
    Vec2 topOf(Entity entity) const;

    /// Round the hero and its health bar, in pixels. No label or hint covers it.
    Box heroBox() const;

    /// The ground on which a click means a door, in tiles: all of the doorway when it is shut, and
    /// when open a strip by the frame, so that a click in an open doorway is a walk.
    Box leafOf(Entity door) const;

    /// Whether it is an item on the ground that the loot filter hides from labels and clicks.
    bool isFilteredOut(Entity entity) const;

    /// No two overlap. Most scenes are never asked, so they are laid out on the first call.
    const std::vector<ItemLabel>& labels() const;

    const GlyphWidths& glyphs() const { return glyphs_; }

    const Simulation& simulation;
    double tickShare;
    const FigureShapes* shapes;
    Camera camera;
    HudLayout hud;

    /// Set it before the labels are asked for.
    LootFilter lootFilter;

private:
    GlyphWidths glyphs_;
    mutable std::optional<std::vector<ItemLabel>> labels_;
};

}  // namespace cinderpath
