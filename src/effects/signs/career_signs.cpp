#include "effects/signs/career_signs.h"

#include "art/blend.h"
#include "content/look/projection.h"
#include "effects/auras.h"

namespace cinderpath {
namespace {

constexpr Vec3 glare{1, 1, 1};

/// In tiles.
constexpr double rareBeamHeight = 4;
constexpr double uniqueBeamHeight = 6.5;
constexpr double starMargin = 0.3;
constexpr double starPointLength = 0.42;

constexpr int starPoints = 8;

Rarity rarityShown(const Item& item, const Kind& kind) {
    return kind.item->gear.isUnique ? Rarity::Unique : item.rarity;
}

std::optional<Vec3> colourOf(const EffectStyle* style) {
    return style != nullptr && !style->particles.empty() ? style->particles.front().colour
                                                         : std::nullopt;
}

void paintBeam(Strokes& strokes, Vec2 foot, Rarity rarity, Vec3 colour, double seconds) {
    const bool isUnique = rarity == Rarity::Unique;
    const double height = isUnique ? uniqueBeamHeight : rareBeamHeight;
    const Vec2 top = raised(foot, height);
    const auto swell = static_cast<float>(0.85 + 0.15 * std::sin(seconds * 2.5));

    // It covers a little too, or on sunlit grass it would be white rather than its own colour.
    const Paint halo{colour * swell, 0.6F * swell};
    const Paint shaft{colour * colour * 0.7F, 0.6F};
    strokes.line(Brush::SoftLine, foot, top, isUnique ? 1.5 : 1, halo, {});
    strokes.line(Brush::HardLine, foot, top, isUnique ? 0.42 : 0.26, shaft, {});
    strokes.line(Brush::HardLine, foot, top, isUnique ? 0.09 : 0.06,
                 Paint::shining(blend(colour, glare, 0.5F), swell), {});
    strokes.spot(Brush::Glow, foot, isUnique ? 0.7 : 0.5, halo * 0.6F);
    if (isUnique) {
        strokes.dab(Brush::Star, raised(foot, height / 3), rotated({0.7, 0}, seconds), 0.7,
                    Paint::shining(blend(colour, glare, 0.4F), swell));
    }
}

void paintStar(Strokes& strokes, const Footprint& disc, Vec3 colour, double seconds) {
    const Paint paint{colour * 0.95F, 0.75F};
    const Arc ring{disc.at, disc.radius, rotated({0, 1}, -0.6 * seconds), wholeTurn};
    strokes.spot(Brush::Glow, disc.at, (disc.radius + starPointLength) * 1.7,
                 Paint::covering({}, 0.8F));
    strokes.arc(Brush::HardLine, ring, 0.06, paint);

    for (int point = 0; point < starPoints; ++point) {
        const double share = 1.0 * point / starPoints;
        const double length = starPointLength * (point % 2 == 0 ? 1 : 0.6);
        const Vec2 tip = ring.pointAt(share, ring.radius + length);
        for (const double side : {-0.5, 0.5}) {
            strokes.line(Brush::HardLine, ring.pointAt(share + side / starPoints, ring.radius), tip,
                         0.08, paint, paint);
        }
    }
}

}  // namespace

std::string loopOfTreasure(const Item& item, const Kind& kind) {
    if (kind.item->gear.isGold) {
        return "gold";
    }

    const Rarity rarity = rarityShown(item, kind);
    return rarity == Rarity::Common
               ? ""
               : std::string(rarityNames.at(static_cast<std::size_t>(rarity))) + "_loot";
}

bool showsAsElite(Entity entity, const World& world) {
    const Might* might = world.mights.find(entity);
    const Pawn* pawn = world.pawns.find(entity);
    return might != nullptr && !might->traits.empty() && pawn != nullptr && !pawn->isDormant &&
           !pawn->isUnderSurface();
}

void paintLootBeams(Strokes& strokes, const Scene& scene, const EffectStyles& styles,
                    double seconds) {
    const World& world = scene.world();
    for (const auto& [entity, footprint] : world.footprints) {
        if (!isNearView(footprint.at, scene) || !world.isPresent(entity) ||
            !scene.kindOf(entity).item || scene.isFilteredOut(entity)) {
            continue;
        }

        const Item item = world.itemOf(entity);
        const Rarity rarity = rarityShown(item, scene.kindOf(entity));
        if (rarity < Rarity::Rare) {
            continue;
        }
        if (const std::optional<Vec3> colour =
                colourOf(styles.find(loopOfTreasure(item, scene.kindOf(entity))))) {
            paintBeam(strokes, footprint.at, rarity, *colour, seconds + entity.index);
        }
    }
}

void paintEliteStars(Strokes& strokes, const Scene& scene, const EffectStyles& styles,
                     double seconds) {
    const std::optional<Vec3> colour = colourOf(styles.find("elite"));
    if (!colour) {
        return;
    }

    for (const auto& [entity, might] : scene.world().mights) {
        if (showsAsElite(entity, scene.world()) && isNearView(scene.positionOf(entity), scene)) {
            paintStar(strokes, {scene.positionOf(entity), scene.radiusOf(entity) + starMargin},
                      *colour, seconds);
        }
    }
}

}  // namespace cinderpath
