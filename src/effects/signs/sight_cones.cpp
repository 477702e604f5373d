#include "effects/signs/sight_cones.h"

#include <algorithm>
#include <utility>

#include "art/blend.h"
#include "ui/hero_view.h"
#include "ui/input/picking.h"

namespace cinderpath {
namespace {

/// How much of the way the cones fade in or out in a tick.
constexpr float fadeStep = 1.0F / 15;

/// In the order of `Wariness`.
constexpr std::array<Vec3, warinessNames.size()> tints{
    {{}, {0.55F, 0.95F, 0.7F}, {1, 0.78F, 0.2F}, {1, 0.25F, 0.15F}}};

// In tiles.
constexpr double edgeWidth = 0.05;
constexpr double stripeWidth = 0.07;
constexpr double stripePitch = 0.4;

/// Only so many of the nearest are filled, since a software renderer pays for every pixel.
constexpr std::size_t mostFilled = 6;

std::optional<Arc> areaOf(Entity viewer, const Scene& scene) {
    const FieldOfView field = sightIn(scene.simulation).fieldOf(viewer);

    // One that lies in wait takes no notice of what it sees.
    const Brain* brain = scene.simulation.state().brains.find(viewer);
    if (field.radius <= 0 || (brain != nullptr && brain->isLyingInWait)) {
        return std::nullopt;
    }

    // One that sees all round keeps its rays as it turns, so that their ends do not crawl.
    const double sweep = 2 * std::acos(std::clamp(field.peripheralLimit, -1.0, 1.0));
    return Arc{scene.positionOf(viewer), field.radius,
               sweep < wholeTurn ? field.facing : Vec2{0, 1}, sweep};
}

bool isSame(const Arc& a, const Arc& b) {
    return a.centre == b.centre && a.radius == b.radius && a.towards == b.towards &&
           a.sweep == b.sweep;
}

void paintStripes(Strokes& strokes, const SightShape& shape, Paint paint) {
    const RayFan& fan = shape.upright;
    for (int ray = 0; ray < fan.pieces(); ++ray) {
        const double from =
            std::max(shape.crouching.reachOf(ray), shape.crouching.reachOf(ray + 1));
        const double to = std::min(fan.reachOf(ray), fan.reachOf(ray + 1));
        for (int stripe = static_cast<int>(from / stripePitch) + 1; stripe * stripePitch < to;
             ++stripe) {
            strokes.line(Brush::HardLine, fan.pointOn(ray, stripe * stripePitch),
                         fan.pointOn(ray + 1, stripe * stripePitch), stripeWidth, paint, paint);
        }
    }
}

void paintCone(Strokes& strokes, const SightShape& shape, Paint paint, float fill) {
    const RayFan& fan = shape.upright;
    if (fill > 0) {
        shape.crouching.fill(strokes, fan.area().radius, paint * (0.3F * fill),
                             paint * (0.14F * fill));
    }
    paintStripes(strokes, shape, paint * 0.3F);

    fan.outline(strokes, Brush::HardLine, edgeWidth, paint * 0.5F);
    if (fan.area().sweep < wholeTurn) {
        for (const int ray : {0, fan.pieces()}) {
            strokes.line(Brush::HardLine, fan.area().centre, fan.endOf(ray), edgeWidth,
                         paint * 0.7F, paint * 0.5F);
        }
    }
}

/// The enemies whose sight reaches the screen, nearest to the hero first.
std::vector<Entity> viewersIn(const Scene& scene) {
    const Box view = scene.camera.visibleWorld();
    std::vector<Entity> viewers;
    for (const auto& [entity, alertness] : scene.world().alertness) {
        // There is no hiding from a horde.
        const bool counts = !scene.world().hordeMembers.contains(entity) && isEnemy(entity, scene);
        const std::optional<Arc> area = counts ? areaOf(entity, scene) : std::nullopt;
        if (area && distance(view.nearestPointTo(area->centre), area->centre) < area->radius) {
            viewers.push_back(entity);
        }
    }

    std::ranges::stable_sort(viewers, {}, [&scene](Entity viewer) {
        return distance(scene.positionOf(viewer), scene.positionOf(scene.hero()));
    });
    return viewers;
}

}  // namespace

std::optional<SightShape> sightShapeOf(Entity viewer, const Scene& scene) {
    const std::optional<Arc> area = areaOf(viewer, scene);
    if (!area) {
        return std::nullopt;
    }

    const Sight sight = sightIn(scene.simulation);
    const Space& space = scene.simulation.state().space;
    const Vec2 eye = area->centre;
    const auto toWall = [&](Vec2 end) { return sight.endOfView(eye, end); };
    const auto toCover = [&](Vec2 end) {
        const Vec2 wall = toWall(end);
        const auto hits = space.sweepObstacles(eye, wall, 0, {true, true, true, false});
        const auto cover = std::ranges::find(hits, Entity{}, &Hit::entity);
        return cover == hits.end() ? wall : cover->at;
    };

    // One that is up on the cover sees over it.
    const RayFan upright(*area, toWall);
    return SightShape{upright, space.isOnLowCover(eye) ? upright : RayFan(*area, toCover)};
}

void SightCones::observe(const Simulation& simulation) {
    const Pawn* hero = simulation.world().pawns.find(simulation.state().focus);
    const bool isSneaking = hero != nullptr && hero->posture != Posture::Riding &&
                            (hero->stance == Stance::Crouch || hero->posture == Posture::Crouching);
    presence_ = saturate(presence_ + (isSneaking ? fadeStep : -fadeStep));

    if (presence_ == 0 || !simulation.bus().messages<DoorMoved>().empty()) {
        shapes_.clear();
    }
}

void SightCones::paint(Strokes& strokes, const Scene& scene) {
    if (presence_ == 0) {
        return;
    }

    const std::vector<Entity> viewers = viewersIn(scene);
    bool hasFilledHunter = false;
    for (std::size_t index = 0; index < viewers.size(); ++index) {
        const Wariness wariness = scene.world().alertness.at(viewers[index]).wariness;
        const Vec3 tint = tints.at(static_cast<std::size_t>(wariness));

        // Hunters see all round, and a few of them would drown the floor.
        float fill = 1;
        if (wariness == Wariness::Hunting) {
            fill = std::exchange(hasFilledHunter, true) ? 0 : 0.6F;
        }
        if (const SightShape* shape = shapeOf(viewers[index], scene)) {
            paintCone(strokes, *shape, Paint{tint, 0.8F} * presence_,
                      index < mostFilled ? fill : 0);
        }
    }
}

const SightShape* SightCones::shapeOf(Entity viewer, const Scene& scene) {
    const std::optional<Arc> area = areaOf(viewer, scene);
    const auto known = shapes_.find(viewer);
    if (area && known != shapes_.end() && isSame(known->second.upright.area(), *area)) {
        return &known->second;
    }

    std::optional<SightShape> shape = sightShapeOf(viewer, scene);
    return shape ? &shapes_.insert_or_assign(viewer, std::move(*shape)).first->second : nullptr;
}

}  // namespace cinderpath
