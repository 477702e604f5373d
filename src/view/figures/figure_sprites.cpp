#include "view/figures/figure_sprites.h"

#include <algorithm>

namespace cinderpath {

Box FigureSprite::source() const {
    const Vec2 corner{1.0 * area.left, 1.0 * area.top};
    return {corner, corner + Vec2{1.0 * area.width, 1.0 * area.height}};
}

Box FigureSprite::extent() const {
    return {-origin / texelsPerTile, (source().size() - origin) / texelsPerTile};
}

void FigureSprites::forget() {
    troupe_.forget();
    sprites_.clear();
    missiles_.clear();
    parts_.clear();
}

void FigureSprites::prepare(const Scene& scene, Quality quality) {
    troupe_.prepare(scene, quality);
    atlas_.beginFrame(std::ranges::any_of(troupe_.performers(), [&scene](const auto& entry) {
        return entry.second.sprite->texelsPerTile != scene.camera.pixelsPerTile;
    }));

    sprites_.clear();
    for (const auto& [entity, performer] : troupe_.performers()) {
        sprites_[entity] = place(performer.sprite, performer.offset, performer.foot);
        sprites_[entity].carriage = performer.carriage;
    }

    missiles_.clear();
    for (const auto& [missile, sprite] : troupe_.missiles()) {
        missiles_.push_back({missile, place(sprite, {}, missile.at.y)});
    }

    parts_.clear();
    for (const auto& [part, sprite] : troupe_.parts()) {
        parts_.push_back({part, place(sprite, {}, part.at.y)});
    }
}

FigureSprite FigureSprites::place(const SharedSprite& sprite, Vec2 offset, double foot) {
    const auto [texture, area] = atlas_.placeOf(sprite);
    const Vec2 shift = onWholePixel(offset * sprite->texelsPerTile);
    return {.texture = texture,
            .area = area,
            .origin = {sprite->bitmap.originX - shift.x, sprite->bitmap.originY - shift.y},
            .texelsPerTile = sprite->texelsPerTile,
            .foot = foot,
            .offset = shift / sprite->texelsPerTile,
            .parts = sprite->parts};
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
