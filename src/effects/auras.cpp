#include "effects/auras.h"

#include <algorithm>

#include "content/look/projection.h"
#include "effects/signs/career_signs.h"
#include "ui/signs/fuses.h"

namespace cinderpath {
namespace {

/// What starts this far off the screen may still reach onto it, in tiles.
constexpr double screenMargin = 4;

/// A floor full of loot would otherwise be painted over many times. Those with a light come first.
constexpr std::size_t mostAuras = 24;

std::string usualAuraOf(Entity entity, const Scene& scene) {
    const Kind& kind = scene.kindOf(entity);
    if (!kind.item) {
        return kind.fixture == Fixture::Portal ? "portal" : "";
    }
    if (scene.isFilteredOut(entity)) {
        return "";
    }

    const Item item = scene.world().itemOf(entity);
    if (std::string loop = loopOfTreasure(item, kind); !loop.empty()) {
        return loop;
    }

    // Over a common weapon that has fallen by chance, a beacon would promise too much.
    return kind.item->weapon && item.level == 0 ? "beacon" : "loot";
}

bool isStirring(Entity entity, const World& world) {
    const Pawn* pawn = world.pawns.find(entity);
    return pawn != nullptr && !pawn->isDormant;
}

bool isUnlit(Entity entity, const Scene& scene) {
    const Lever* lamp = scene.simulation.state().fixtures.levers.find(entity);
    return lamp != nullptr && !lamp->isPulled &&
           scene.kindOf(entity).fixture == Fixture::Checkpoint;
}

/// The loops of a thing's statuses, of its sleep, or of its fuse.
void addTroubles(std::vector<Burst>& auras, Entity entity, const EffectFrame& frame) {
    const Kind& kind = frame.scene.kindOf(entity);
    const FigureShape* shape = frame.scene.shapeOf(entity);
    const auto lift = static_cast<float>(shape != nullptr ? -shape->offset.y / risePerHeight : 0);
    const auto add = [&](std::string_view name, float height, double scale) {
        if (const EffectStyle* style = frame.styles.find(name)) {
            auras.push_back({.style = style,
                             .at = frame.scene.positionOf(entity),
                             .height = std::max(0.0F, height + lift),
                             .scale = static_cast<float>(scale),
                             .seed = static_cast<int>(entity.index)});
        }
    };

    if (isOnItsFuse(entity, kind, frame.scene.world())) {
        add("fuse", 0.8F, 1.8);
    }
    const Alertness* alertness = frame.scene.world().alertness.find(entity);
    if (alertness != nullptr && alertness->wariness == Wariness::Asleep &&
        isStirring(entity, frame.scene.world())) {
        add("asleep", 0.5F, 1);
    }
    if (showsAsElite(entity, frame.scene.world())) {
        add("elite", 0.1F, std::clamp(std::sqrt(kind.radius / 0.3), 0.8, 2.0));
    }
    for (std::size_t status = 0; status < statusNames.size(); ++status) {
        if (frame.scene.world().suffers(entity, static_cast<Status>(status))) {
            add(statusNames.at(status), 0.5F, std::clamp(std::sqrt(kind.radius / 0.3), 0.6, 2.5));
        }
    }
}

}  // namespace

bool isNearView(Vec2 point, const Scene& scene) {
    return scene.camera.visibleWorld().grown(screenMargin).contains(point);
}

std::vector<Burst> aurasOf(const EffectFrame& frame) {
    std::vector<Burst> auras;
    const World& world = frame.scene.world();
    for (const auto& [entity, footprint] : world.footprints) {
        if (!isNearView(footprint.at, frame.scene) || !world.entities.exists(entity)) {
            continue;
        }

        addTroubles(auras, entity, frame);
        if (!world.isPresent(entity) || isUnlit(entity, frame.scene)) {
            continue;
        }

        const Kind& kind = frame.scene.kindOf(entity);
        if (const EffectStyle* style = frame.styles.choose(frame.styles.auras, kind.id,
                                                           usualAuraOf(entity, frame.scene))) {
            auras.push_back({.style = style,
                             .at = frame.scene.positionOf(entity),
                             .height = 0.25F,
                             .seed = static_cast<int>(entity.index)});
        }
    }

    const Vec2 heroAt = frame.scene.positionOf(frame.scene.hero());
    std::ranges::stable_sort(auras, {}, [heroAt](const Burst& aura) {
        return std::pair(!aura.style->glow, distance(aura.at, heroAt));
    });
    auras.resize(std::min(auras.size(), mostAuras));
    return auras;
}

}  // namespace cinderpath
