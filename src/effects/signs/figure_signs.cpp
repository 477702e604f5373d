#include "effects/signs/figure_signs.h"

#include <algorithm>

#include "art/bitmap.h"

namespace cinderpath {
namespace {

constexpr Wash burningWash{{1, 0.5F, 0.15F}, 0.35F};
constexpr Wash chilledWash{{0.3F, 0.55F, 1.5F}, 0.85F};
constexpr Vec3 starColour{1, 0.88F, 0.3F};
constexpr Vec3 shieldColour{0.3F, 0.62F, 1};
constexpr Vec3 alarm{1, 0.2F, 0.1F};

/// A lock begins to close when its seeker is this near, in tiles.
constexpr double closingDistance = 8;

/// In tiles on screen.
double statureOf(Entity entity, const Scene& scene) {
    const FigureShape* shape = scene.shapeOf(entity);
    return shape != nullptr ? shape->height : 1.5;
}

void paintBrackets(Strokes& strokes, Vec2 centre, double radius, double turn, Vec3 colour) {
    constexpr int corners = 4;
    const Paint paint{colour, 0.8F};
    for (int corner = 0; corner < corners; ++corner) {
        const Arc arc{centre, radius, rotated({1, 0}, turn + wholeTurn * corner / corners), 0.8};
        strokes.arc(Brush::SoftLine, arc, 0.3, Paint::covering({}, 0.6F));
        strokes.arc(Brush::HardLine, arc, 0.09, paint);
        strokes.line(Brush::HardLine, arc.pointAt(0.5, radius + 0.12),
                     arc.pointAt(0.5, radius - 0.2), 0.09, paint, paint);
    }
}

}  // namespace

Wash washOf(Entity entity, const Scene& scene, const Aftermath& aftermath) {
    if (scene.world().suffers(entity, Status::Chilled)) {
        return chilledWash;
    }
    if (scene.world().suffers(entity, Status::Burning)) {
        return burningWash;
    }

    const auto found = aftermath.stains().find(entity);
    if (found == aftermath.stains().end()) {
        return {};
    }
    const Aftermath::Stain& stain = found->second;
    const float left = 1 - aftermath.ageOf(stain.born, scene.tickShare) / stain.seconds;
    return {stain.colour, 0.7F * smoothStep(0, 0.4F, left)};
}

void paintShields(Strokes& strokes, const Scene& scene, double seconds) {
    constexpr int glints = 3;
    for (const auto& [entity, shield] : scene.world().shields) {
        const FigureShape* shape = scene.shapeOf(entity);
        if (!shield.isRaised || shape == nullptr || !scene.world().pawns.contains(entity) ||
            scene.world().pawns.at(entity).posture == Posture::Falling) {
            continue;
        }

        const double feet = std::min(0.0, shape->offset.y);
        const Vec2 middle = scene.positionOf(entity) + Vec2{0, (feet - shape->height) / 2 + 0.05};
        const double wide = scene.kindOf(entity).radius + 0.62;
        const double tall = std::max(wide, (shape->height + feet) / 2 + 0.38);
        const auto left = static_cast<float>(shield.current / std::max(shield.full, 1e-9));
        const auto strength =
            static_cast<float>((0.3 + 0.35 * left) * (1 + 0.12 * std::sin(seconds * 4)));

        strokes.dab(Brush::Ring, middle, {wide, 0}, tall, Paint::shining(shieldColour, strength));
        strokes.dab(Brush::Glow, middle + Vec2{-0.35 * wide, -0.5 * tall}, {0.55 * wide, -0.2},
                    0.3 * tall, Paint::shining({0.8F, 0.9F, 1}, 0.6F * strength));
        for (int glint = 0; glint < glints; ++glint) {
            const Vec2 way = rotated({0.9, 0}, seconds * 1.4 + wholeTurn * glint / glints);
            strokes.spot(Brush::Star, middle + Vec2{way.x * wide, way.y * tall}, 0.2,
                         Paint::shining({0.8F, 0.9F, 1}, strength * 1.4F));
        }
    }
}

void paintStunStars(Strokes& strokes, const Scene& scene, double seconds) {
    constexpr int stars = 3;
    for (const auto& [entity, afflictions] : scene.world().afflictions) {
        if (!afflictions.has(Status::Stunned) || !scene.world().isPresent(entity) ||
            scene.kindOf(entity).prop) {
            continue;
        }

        const Vec2 crown = scene.positionOf(entity) - Vec2{0, statureOf(entity, scene) - 0.1};
        for (int star = 0; star < stars; ++star) {
            const Vec2 way = rotated({1, 0}, seconds * 5 + wholeTurn * star / stars);
            const Vec2 at = crown + Vec2{way.x * 0.4, way.y * 0.15};
            strokes.spot(Brush::Glow, at, 0.3, Paint::covering({}, 0.5F));
            strokes.spot(Brush::Star, at, 0.34 + 0.07 * way.y, {starColour, 0.8F});
            strokes.spot(Brush::Spark, at, 0.08, {starColour, 0.8F});
        }
    }
}

void paintSeekerBrackets(Strokes& strokes, const Scene& scene, double seconds) {
    std::map<Entity, std::pair<double, Vec3>> nearest;
    for (const Projectile& shot : scene.simulation.state().combat.projectiles) {
        const FireMode& mode = fireModeOf(scene.simulation.catalog(), shot.mode);
        if (!mode.homing.seeks() || !scene.world().isPresent(shot.quarry)) {
            continue;
        }

        const double away = distance(shot.at, scene.positionOf(shot.quarry));
        const auto [entry, isNew] = nearest.try_emplace(shot.quarry);
        if (isNew || away < entry->second.first) {
            entry->second = {away, shot.quarry == scene.hero() ? alarm : toVec3(mode.colour)};
        }
    }

    for (const auto& [quarry, lock] : nearest) {
        const double open = std::min(1.0, lock.first / closingDistance);
        paintBrackets(strokes, scene.positionOf(quarry) - Vec2{0, statureOf(quarry, scene) / 2},
                      scene.kindOf(quarry).radius + 0.25 + 0.9 * open, seconds * 2, lock.second);
    }
}

}  // namespace cinderpath
