#include "animation/troupe.h"

#include <algorithm>
#include <array>
#include <utility>

#include "content/look/projection.h"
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

/// A horde shares a few hundred sprites of each kind, so that hardly any is drawn twice.
constexpr PoseSteps hordeSteps{
    .facings = 12, .strides = 8, .actions = 3, .blends = 1, .idlesPerSecond = 2};

/// With nothing laid over its one clip, since each mixture would be a sprite of its own.
Pose plainPoseOf(Pose pose, const Pose& shown) {
    pose.twist = 0;
    pose.flinch = {};
    pose.formerStanceShare = 0;
    pose.formerActionShare = 0;
    pose.stance.heading = Heading::Forward;
    return rounded(pose, hordeSteps, shown);
}

/// 64 MB.
constexpr std::size_t cachedPixels = 16'000'000;

/// Things this far off the screen may still reach onto it, in tiles. Tall ones do so from below.
constexpr double sideMargin = 2.5;
constexpr double extraMarginBelow = 1.5;

constexpr int measuringTexelsPerTile = 48;

/// However deep a pawn is, its bar stays this far up the screen, in tiles.
constexpr double leastStature = 0.6;

/// In degrees.
constexpr float partYaw = 30;
constexpr float missileYawStep = 5;
constexpr std::size_t mostMissiles = 200;

/// Where a thing may stand and still reach onto the screen.
Box groundNearView(const Scene& scene) {
    Box view = scene.camera.visibleWorld().grown(sideMargin);
    view.max.y += extraMarginBelow;
    return view;
}

const Allowance& allowanceAt(Quality quality) {
    return allowances.at(static_cast<std::size_t>(quality));
}

int texelsPerTileFor(const Scene& scene, Quality quality) {
    return std::min(allowanceAt(quality).texelsPerTile,
                    static_cast<int>(scene.camera.pixelsPerTile));
}

}  // namespace

Troupe::Troupe(ModelLibrary& library) : animator_(library), cache_(library, cachedPixels) {}

void Troupe::observe(const Simulation& simulation) {
    animator_.observe(simulation);
    missiles_.observe(simulation);
    debris_.observe(simulation, animator_);
}

void Troupe::forget() {
    missiles_ = {};
    missileSprites_.clear();
    debris_ = {};
    partSprites_.clear();
    animator_.forget();
    performers_.clear();
    shapes_.clear();
}

int Troupe::prepare(const Scene& scene, Quality quality) {
    pose(scene, quality);
    const int cost = drawWithin(allowanceAt(quality).budget, scene.hero());
    recordShapes(scene);
    poseMissiles(scene, quality);
    poseParts(scene, quality);
    return cost;
}

void Troupe::pose(const Scene& scene, Quality quality) {
    const Allowance& allowance = allowanceAt(quality);
    const int texels = texelsPerTileFor(scene, quality);
    const Box view = groundNearView(scene);

    std::map<Entity, Performer> before = std::exchange(performers_, {});
    for (const auto& [entity, footprint] : scene.world().footprints) {
        if (!scene.world().entities.exists(entity) ||
            !view.overlaps(footprint.box().grown(footprint.radius))) {
            continue;
        }

        const Vec2 at = scene.positionOf(entity);
        const std::optional<Appearance> look =
            animator_.advance(scene.simulation, entity, at, scene.tickShare);
        if (!look || look->figure.body == nullptr) {
            continue;
        }

        auto known = before.extract(entity);
        Performer& performer =
            known ? performers_.insert(std::move(known)).position->second : performers_[entity];
        performer.at = at;
        performer.offset = look->offset;
        performer.foot = look->foot;
        performer.carriage = look->carriage;
        if (scene.world().pawns.contains(entity)) {
            const double own = heightAtRest(look->figure.body, look->restsIn);
            performer.stature =
                std::max(std::min(own, leastStature),
                         own * look->carriage.scale.y + look->carriage.height * risePerHeight);
        }

        const Entity* rider = scene.world().riders.find(entity);
        const bool isOfHero = (rider != nullptr ? *rider : entity) == scene.hero();
        const Pose& shown = performer.wanted.pose;
        Pose pose = scene.world().hordeMembers.contains(entity)
                        ? plainPoseOf(look->pose, shown)
                        : rounded(look->pose, isOfHero ? heroSteps : allowance.steps, shown);
        if (scene.kindOf(entity).isDoor()) {
            pose.yaw = look->pose.yaw;  // it must meet its walls
        }
        performer.wanted = {look->figure, pose, texels};
    }
}

void Troupe::poseMissiles(const Scene& scene, Quality quality) {
    const Box view = groundNearView(scene);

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
        missileSprites_.push_back({missile, spriteFor(key)});
    }
}

void Troupe::poseParts(const Scene& scene, Quality quality) {
    const Box view = scene.camera.visibleWorld().grown(sideMargin);
    const double now = toSeconds(scene.world().now) + scene.tickShare * secondsPerTick;

    // One picture does for all of a part's flight, since the painter turns it.
    partSprites_.clear();
    for (const FlyingPart& part : debris_.shownAt(now)) {
        if (view.contains(part.at)) {
            partSprites_.push_back(
                {part,
                 spriteFor({part.figure, {.yaw = partYaw}, texelsPerTileFor(scene, quality)})});
        }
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
                                  ? performer.stature
                                  : sprite->height - std::max(0.0, performer.offset.y);
        shapes_[entity] = {.silhouette = {sprite, &sprite->silhouette},
                           .offset = performer.offset,
                           .height = height};
    }
}

double Troupe::heightAtRest(const Mesh* body, std::string_view clip) {
    const auto [entry, isNew] = heightsAtRest_.try_emplace({body, clip});
    if (isNew) {
        const Figure figure{.body = body};
        entry->second =
            spriteFor({figure, {.stance = figure.stance(clip)}, measuringTexelsPerTile})->height;
    }
    return entry->second;
}

SharedSprite Troupe::spriteFor(const SpriteKey& key) {
    const SharedSprite known = cache_.find(key);
    return known ? known : cache_.draw(key);
}

}  // namespace cinderpath
