#include "animation/troupe.h"

#include <algorithm>
#include <array>

#include "figures/pose_steps.h"

namespace cinderpath {
namespace {

struct Allowance {
    /// For new sprites, in the units of `Sprite::cost`, a frame.
    int budget = 0;

    /// On a finer screen, sprites are enlarged.
    int texelsPerTile = 0;

    PoseSteps steps;
};

/// In the order of `Quality`.
constexpr std::array allowances{
    Allowance{
        2500, 48, {.facings = 16, .strides = 12, .actions = 6, .blends = 2, .idlesPerSecond = 4}},
    Allowance{
        4000, 72, {.facings = 24, .strides = 16, .actions = 8, .blends = 3, .idlesPerSecond = 6}},
    Allowance{
        6000, 96, {.facings = 32, .strides = 24, .actions = 12, .blends = 4, .idlesPerSecond = 8}},
};

/// The eye rests on the hero, who shares sprites with nobody.
constexpr PoseSteps heroSteps{
    .facings = 72, .strides = 40, .actions = 20, .blends = 8, .idlesPerSecond = 15};

/// 64 MB.
constexpr std::size_t cachedPixels = 16'000'000;

/// Things this far off the screen may still reach onto it, in tiles. Tall ones do so from below.
constexpr double sideMargin = 2.5;
constexpr double extraMarginBelow = 1.5;

constexpr int measuringTexelsPerTile = 48;

/// In degrees.
constexpr float missileYawStep = 5;
constexpr std::size_t mostMissiles = 200;

int texelsPerTileFor(const Scene& scene, Quality quality) {
    return std::min(allowances.at(static_cast<std::size_t>(quality)).texelsPerTile,
                    static_cast<int>(scene.camera.pixelsPerTile));
}

}  // namespace

Troupe::Troupe(ModelLibrary& library) : animator_(library), cache_(library, cachedPixels) {}

void Troupe::observe(const Simulation& simulation) {
    animator_.observe(simulation);
    missiles_.observe(simulation);
}

void Troupe::forget() {
    missiles_ = {};
    missileSprites_.clear();
    animator_.forget();
    performers_.clear();
    shapes_.clear();
}

int Troupe::prepare(const Scene& scene, Quality quality) {
    pose(scene, quality);
    const int cost =
        drawWithin(allowances.at(static_cast<std::size_t>(quality)).budget, scene.hero());
    recordShapes(scene);
    poseMissiles(scene, quality);
    return cost;
}

void Troupe::pose(const Scene& scene, Quality quality) {
    const Allowance& allowance = allowances.at(static_cast<std::size_t>(quality));
    const int texels = texelsPerTileFor(scene, quality);
    Box view = scene.camera.visibleWorld().grown(sideMargin);
    view.max.y += extraMarginBelow;

    std::map<Entity, Performer> before = std::exchange(performers_, {});
    for (const auto& [entity, footprint] : scene.world().footprints) {
        if (!scene.world().entities.exists(entity) ||
            !view.overlaps(footprint.box().grown(footprint.radius))) {
            continue;
        }

        const Vec2 at = scene.positionOf(entity);
        const std::optional<Appearance> look =
            animator_.advance(scene.simulation, entity, at, scene.tickShare);
        if (!look) {
            continue;
        }

        Performer& performer = performers_[entity] = std::move(before[entity]);
        performer.at = at;
        performer.offset = look->offset;
        performer.foot = look->foot;

        Pose pose = rounded(look->pose, entity == scene.hero() ? heroSteps : allowance.steps,
                            performer.wanted.pose);
        if (scene.kindOf(entity).isDoor()) {
            pose.yaw = look->pose.yaw;  // it must meet its walls
        }
        performer.wanted = {look->figure, pose, texels};
    }
}

void Troupe::poseMissiles(const Scene& scene, Quality quality) {
    Box view = scene.camera.visibleWorld().grown(sideMargin);
    view.max.y += extraMarginBelow;

    // They are outside the budget: their models are tiny, and a stale sprite would point astray.
    missileSprites_.clear();
    for (const Missile& missile : missiles_.shownIn(scene)) {
        const Figure figure =
            animator_.cast().shotOf(fireModeOf(scene.simulation.catalog(), missile.mode));
        if (figure.body == nullptr || !view.contains(missile.at) ||
            missileSprites_.size() == mostMissiles) {
            continue;
        }

        const float steps = std::round(figure.yawTowards(missile.direction) / missileYawStep);
        const SpriteKey key{
            figure, {.yaw = steps * missileYawStep}, texelsPerTileFor(scene, quality)};
        const SharedSprite known = cache_.find(key);
        missileSprites_.push_back({missile, known ? known : cache_.draw(key)});
    }
}

int Troupe::drawWithin(int budget, Entity hero) {
    std::vector<std::pair<Entity, Performer*>> queue;
    queue.reserve(performers_.size());
    for (auto& [entity, performer] : performers_) {
        queue.emplace_back(entity, &performer);
    }
    std::ranges::stable_sort(queue, std::greater{}, [hero](const auto& entry) {
        return std::tuple(entry.first == hero, !entry.second->sprite, entry.second->framesBehind);
    });

    int spent = 0;
    for (const auto& [entity, performer] : queue) {
        SharedSprite sprite = cache_.find(performer->wanted);

        // What has just come into view has no sprite to keep.
        if (!sprite && (spent < budget || !performer->sprite)) {
            sprite = cache_.draw(performer->wanted);
            spent += sprite->cost;
        }

        performer->framesBehind = sprite ? 0 : performer->framesBehind + 1;
        if (sprite) {
            performer->sprite = std::move(sprite);
        }
    }
    return spent;
}

void Troupe::recordShapes(const Scene& scene) {
    shapes_.clear();
    for (const auto& [entity, performer] : performers_) {
        // A bar must not bob with the head beneath it, or leap when a sword is raised.
        const SharedSprite& sprite = performer.sprite;
        const double height = scene.world().pawns.contains(entity)
                                  ? standingHeightOf(performer.wanted.figure.body)
                                  : sprite->height - std::max(0.0, performer.offset.y);
        shapes_[entity] = {.silhouette = {sprite, &sprite->silhouette},
                           .offset = performer.offset,
                           .height = height};
    }
}

double Troupe::standingHeightOf(const Mesh* body) {
    const auto [entry, isNew] = standingHeights_.try_emplace(body);
    if (isNew) {
        const Figure figure{.body = body};
        const SpriteKey key{figure, {.stance = figure.stance("ready")}, measuringTexelsPerTile};
        const SharedSprite known = cache_.find(key);
        entry->second = (known ? known : cache_.draw(key))->height;
    }
    return entry->second;
}

}  // namespace cinderpath
