#include "view/world/standing.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// The dead lie flat, so whoever is on or a little behind them is in front. In tiles.
constexpr double corpseDepth = 1;

/// Only what is this near the hero clears its own view, so that a far wood stays whole. In tiles.
constexpr double watchedDistance = 9;

/// A faint hero would be lost in a crowd.
constexpr float opacityOverHorde = 0.85F;

}  // namespace

Standing::Standing(const WorldFrame& frame, const FigureSprites& sprites,
                   const Aftermath& aftermath, DressedMap* dressed)
    : frame_(&frame), dressed_(dressed) {
    addFigures(sprites, aftermath);
    for (const ShownMissile& missile : sprites.missiles()) {
        entries_.push_back({missile.sprite.foot, &missile});
    }
    for (const ShownPart& part : sprites.parts()) {
        entries_.push_back(
            {part.sprite.foot - (part.part.secondsDown > 0 ? corpseDepth : 0), &part});
    }
    if (dressed != nullptr) {
        for (const Prop* prop : dressed->props().prepare(frame, watched_)) {
            entries_.push_back({prop->at.y, prop});
        }
        for (const WallTop& top : dressed->ground().wallTopsIn(frame.view)) {
            entries_.push_back({top.piece.foot, top});
        }
    }
    std::ranges::stable_sort(entries_, {}, &Entry::foot);
}

void Standing::draw(Entity hovered) const {
    for (const Entry& entry : entries_) {
        if (const auto* figure = std::get_if<ShownFigure>(&entry.thing)) {
            drawFigure(*frame_, *figure, figure->entity == hovered);
        } else if (const auto* missile = std::get_if<const ShownMissile*>(&entry.thing)) {
            drawMissile(*frame_, **missile);
        } else if (const auto* part = std::get_if<const ShownPart*>(&entry.thing)) {
            drawPart(*frame_, **part);
        } else if (const auto* top = std::get_if<WallTop>(&entry.thing)) {
            GroundPainter::draw(*frame_, *top, watched_);
        } else {
            dressed_->props().draw(*frame_, *std::get<const Prop*>(entry.thing));
        }
    }

    // Once more and faintly, which shows only where a monster or a doorway has covered it.
    const auto hero = std::ranges::find(figures_, frame_->scene.hero(), &ShownFigure::entity);
    if (hero != figures_.end() && frame_->scene.world().isPresent(hero->entity) &&
        hero->sprite.carriage.fallen == 0) {
        const bool isArena = frame_->scene.simulation.state().horde.has_value();
        drawFigure(*frame_, *hero, false, isArena ? opacityOverHorde : hidingOpacity);
    }
}

void Standing::addFigures(const FigureSprites& sprites, const Aftermath& aftermath) {
    const Scene& scene = frame_->scene;
    const Vec2 heroAt = scene.positionOf(scene.hero());
    for (const auto& [entity, footprint] : scene.world().footprints) {
        const std::optional<FigureSprite> sprite = sprites.spriteOf(entity);
        if (!sprite) {
            continue;
        }

        // One of a horde shows no wounds, and clears no view: all the scenery would be glass.
        const bool isOfHorde = scene.world().hordeMembers.contains(entity);
        ShownFigure figure{entity, *sprite, scene.positionOf(entity),
                           washOf(entity, scene, aftermath)};
        if (!isOfHorde) {
            figure.wounds = woundMarksOf(entity, scene, aftermath.styles());
        }

        const bool isDead = scene.world().corpses.contains(entity);
        figures_.push_back(figure);
        entries_.push_back({sprite->foot - (isDead ? corpseDepth : 0), figure});

        const bool matters = entity == scene.hero() || (!isDead && !scene.kindOf(entity).isDoor());
        if (matters && !isOfHorde && distance(figure.at, heroAt) < watchedDistance) {
            watched_.push_back({figure.at, figure.height()});
        }
    }
}

}  // namespace cinderpath
