#include "view/world/world_view.h"

#include "effects/effect_frame.h"
#include "effects/motes.h"
#include "effects/signs/ground_signs.h"
#include "effects/signs/noise_rings.h"
#include "effects/signs/sight_cones.h"
#include "figures/model_library.h"
#include "view/map/map_painter.h"
#include "view/world/figure_shadows.h"
#include "view/world/standing.h"

namespace cinderpath {
namespace {

/// Round a map with tiles of its own.
const sf::Color voidColour(10, 11, 14);

/// With more figures than this in view, a horde hides the floor, and its shadows would only cost.
constexpr std::size_t mostShadowedFigures = 160;

void drawShadows(Strokes& marks, const WorldFrame& frame, std::span<const ShownFigure> figures) {
    for (const ShownFigure& figure : figures) {
        const bool isOfHorde = frame.scene.world().hordeMembers.contains(figure.entity);
        if (!isOfHorde) {
            drawCastShadows(frame, figure);
        }
        if (!isOfHorde || figures.size() <= mostShadowedFigures) {
            paintContactShadow(marks, frame, figure);
        }
    }
}

}  // namespace

struct WorldView::Parts {
    Parts(sf::RenderTarget& drawnOn, const MapArt& art, const Assets& assets, const Parts* before)
        : target(&drawnOn),
          effects(&assets.effects),
          scenery(art.scenery),
          models(assets),
          sprites(models),
          aftermath(assets.effects, scenery.get()),
          tiles(art),
          shaders(before != nullptr ? before->shaders : std::make_shared<Shaders>()),
          strokes(before != nullptr ? before->strokes : std::make_shared<StrokePainter>()),
          batch(drawnOn) {
        if (before != nullptr) {
            models.inherit(before->models);
        }
        if (scenery) {
            dressed = std::make_unique<DressedMap>(*scenery, models, assets.effects);
        }
        if (dressed && before != nullptr && before->dressed) {
            dressed->inherit(*before->dressed);
        }
    }

    void drawGround(const WorldFrame& frame) {
        const Box& view = frame.view;
        target->setView(sf::View(
            sf::FloatRect(sf::Rect<double>(view.min.x, view.min.y, view.size().x, view.size().y))));

        if (dressed) {
            dressed->ground().draw(frame);
            batch.flush();
        } else {
            target->clear(voidColour);
        }
        tiles.drawBelow(*target, frame.seconds, tileShader());
    }

    /// Other tiles on a dressed map share its light.
    const sf::Shader* tileShader() const { return dressed ? &shaders->lit() : nullptr; }

    sf::RenderTarget* target;
    const EffectStyles* effects;
    std::shared_ptr<const Scenery> scenery;

    ModelLibrary models;
    FigureSprites sprites;
    Aftermath aftermath;
    QueuedRoute queuedRoute;
    NoiseRings noiseRings;
    SightCones sightCones;
    MapPainter tiles;
    std::unique_ptr<DressedMap> dressed;

    std::shared_ptr<Shaders> shaders;
    std::shared_ptr<StrokePainter> strokes;
    Batch batch;
};

WorldView::WorldView(sf::RenderTarget& target, const MapArt& art, const Assets& assets,
                     const WorldView* before)
    : parts_(std::make_unique<Parts>(target, art, assets,
                                     before != nullptr ? before->parts_.get() : nullptr)) {}

WorldView::~WorldView() = default;

void WorldView::observe(const Simulation& simulation) {
    parts_->sprites.observe(simulation);
    parts_->aftermath.observe(simulation);
    parts_->queuedRoute.observe(simulation);
    parts_->noiseRings.observe(simulation);
    parts_->sightCones.observe(simulation);
}

void WorldView::forget() {
    parts_->sprites.forget();
    parts_->queuedRoute = {};
    parts_->noiseRings = {};
    parts_->sightCones = {};
    parts_->aftermath = Aftermath(*parts_->effects, parts_->scenery.get());
}

void WorldView::release() {
    parts_->sprites.release();
    if (parts_->dressed) {
        parts_->dressed->release();
    }
}

Vec2 WorldView::shake(double tickShare) const {
    return parts_->aftermath.shake(tickShare);
}

const FigureShapes& WorldView::shapes() const {
    return parts_->sprites.shapes();
}

const std::vector<QueuedLeg>& WorldView::queuedLegs() const {
    return parts_->queuedRoute.legs();
}

std::vector<std::string> WorldView::warnings() const {
    std::vector<std::string> warnings = parts_->tiles.warnings();
    std::ranges::copy(parts_->sprites.warnings(), std::back_inserter(warnings));
    if (parts_->dressed) {
        std::ranges::copy(parts_->dressed->warnings(), std::back_inserter(warnings));
    }
    return warnings;
}

void WorldView::draw(const Scene& scene, Entity hovered, Quality quality) {
    Parts& parts = *parts_;
    const double seconds = toSeconds(scene.world().now + 1) + scene.tickShare * secondsPerTick;
    const EffectFrame effects{*parts.effects, parts.aftermath, scene, seconds};
    WorldFrame frame{
        scene, quality, seconds, parts.batch, *parts.shaders, *parts.strokes, parts.scenery.get()};

    // Every texture is written first, since doing so stalls drawing that has begun.
    parts.sprites.prepare(scene, quality);
    if (parts.dressed) {
        parts.dressed->prepare(scene, seconds, effects.lamps(quality));
        frame.lighting = &parts.dressed->lighting();
        parts.shaders->setLight(frame.lighting->picture(), frame.lighting->area(), seconds);
    }
    const Standing standing(frame, parts.sprites, parts.aftermath, parts.dressed.get());

    const auto lightAt = [&frame](Vec2 point) { return frame.lightAt(point); };
    const auto muzzleOf = [&](Entity shooter) {
        const Ride* ride = scene.world().rides.find(shooter);
        return parts.sprites.muzzleOf(ride != nullptr ? ride->vehicle : shooter);
    };
    EffectLayers layers = effects.paint(lightAt, muzzleOf);
    if (parts.scenery && quality != Quality::Low) {
        paintMotes(layers.air, parts.scenery->mood->motes, frame.view, seconds, lightAt);
    }

    parts.drawGround(frame);
    drawShadows(layers.marks, frame, standing.figures());
    parts.strokes->draw(parts.batch, layers.marks);
    if (parts.dressed) {
        parts.dressed->ground().drawPits(frame);
    }

    parts.sightCones.paint(layers.ground, scene);
    parts.noiseRings.paint(layers.ground, scene);
    paintQueuedRoute(layers.ground, scene, queuedLegs(), seconds);
    paintHoverRing(layers.ground, scene, hovered, seconds);
    parts.strokes->draw(parts.batch, layers.ground);

    standing.draw(hovered);
    parts.strokes->draw(parts.batch, layers.air);
    parts.batch.flush();
    parts.tiles.drawAbove(*parts.target, seconds, scene.positionOf(scene.hero()),
                          parts.tileShader());
}

}  // namespace cinderpath
