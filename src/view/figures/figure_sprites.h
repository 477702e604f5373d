/// The sprite of every pawn, corpse, item and fixture in view, ready to be drawn.
#pragma once

#include <map>
#include <optional>

#include "animation/troupe.h"
#include "view/figures/sprite_atlas.h"

namespace cinderpath {

/// Its alpha is straight, and the world has not lit it. It is good until the next `prepare`.
struct FigureSprite {
    const sf::Texture* texture = nullptr;
    sf::IntRect area;

    /// The texel within `area` that stands on `Scene::positionOf`.
    Vec2 origin;

    double texelsPerTile = 0;

    /// The y by which it is sorted, in tiles.
    double foot = 0;

    /// From there to the model's own origin, and from that to the middle of each part, in tiles.
    Vec2 offset;
    std::array<Vec2, bodyPartNames.size()> parts;

    Carriage carriage;

    /// `area`, in the texture's pixels.
    Box source() const;

    /// In tiles, from its origin.
    Box extent() const;
};

struct ShownPart {
    FlyingPart part;
    FigureSprite sprite;
};

struct ShownMissile {
    Missile missile;
    FigureSprite sprite;
};

class FigureSprites {
public:
    /// The library must outlive it.
    explicit FigureSprites(ModelLibrary& library) : library_(&library), troupe_(library) {}

    /// Call it after every tick.
    void observe(const Simulation& simulation) { troupe_.observe(simulation); }

    /// For when the level starts over.
    void forget();

    /// The same, and frees every sprite and texture.
    void release() { *this = FigureSprites(*library_); }

    /// Call it once a frame, before anything is drawn.
    void prepare(const Scene& scene, Quality quality);

    /// Nothing for what was out of view.
    std::optional<FigureSprite> spriteOf(Entity entity) const;

    /// The point of the ground over which the tip of its weapon is drawn, likewise.
    std::optional<Vec2> muzzleOf(Entity entity) const;

    const std::vector<ShownMissile>& missiles() const { return missiles_; }
    const std::vector<ShownPart>& parts() const { return parts_; }
    const FigureShapes& shapes() const { return troupe_.shapes(); }
    const std::vector<std::string>& warnings() const { return troupe_.warnings(); }

private:
    FigureSprite place(const SharedSprite& sprite, Vec2 offset, double foot);

    ModelLibrary* library_;
    Troupe troupe_;
    SpriteAtlas atlas_;
    std::map<Entity, FigureSprite> sprites_;
    std::vector<ShownMissile> missiles_;
    std::vector<ShownPart> parts_;
};

}  // namespace cinderpath
