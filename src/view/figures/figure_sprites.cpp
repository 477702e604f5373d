#include "view/figures/figure_sprites.h"

#include <algorithm>

namespace cinderpath {

void FigureSprites::forget() {
    troupe_.forget();
    sprites_.clear();
    missiles_.clear();
}

void FigureSprites::prepare(const Scene& scene, Quality quality) {
    troupe_.prepare(scene, quality);
    atlas_.beginFrame(std::ranges::any_of(troupe_.performers(), [&scene](const auto& entry) {
        return entry.second.sprite->texelsPerTile != scene.camera.pixelsPerTile;
    }));

    sprites_.clear();
    for (const auto& [entity, performer] : troupe_.performers()) {
        const Sprite& sprite = *performer.sprite;
        const auto [texture, area] = atlas_.placeOf(performer.sprite);
        const Vec2 shift = performer.offset * sprite.texelsPerTile;
        sprites_[entity] = {.texture = texture,
                            .area = area,
                            .origin = {sprite.bitmap.originX - std::round(shift.x),
                                       sprite.bitmap.originY - std::round(shift.y)},
                            .texelsPerTile = sprite.texelsPerTile,
                            .foot = performer.foot};
    }

    missiles_.clear();
    for (const auto& [missile, sprite] : troupe_.missiles()) {
        const auto [texture, area] = atlas_.placeOf(sprite);
        missiles_.push_back(
            {missile,
             {.texture = texture,
              .area = area,
              .origin = {1.0 * sprite->bitmap.originX, 1.0 * sprite->bitmap.originY},
              .texelsPerTile = sprite->texelsPerTile,
              .foot = missile.at.y}});
    }
}

std::optional<FigureSprite> FigureSprites::spriteOf(Entity entity) const {
    const auto found = sprites_.find(entity);
    return found == sprites_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Vec2> FigureSprites::muzzleOf(Entity entity) const {
    const auto found = troupe_.performers().find(entity);
    if (found == troupe_.performers().end()) {
        return std::nullopt;
    }
    return found->second.at + found->second.offset + found->second.sprite->tip;
}

}  // namespace cinderpath
