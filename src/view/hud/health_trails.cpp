#include "view/hud/health_trails.h"

namespace cinderpath {
namespace {

/// In seconds after the last blow.
constexpr double drainBegins = 0.35;
constexpr double drainEnds = 0.8;

constexpr Colour trailColour{255, 226, 170};

}  // namespace

double HealthTrails::Trail::levelAfter(double seconds, double current) const {
    return std::max(current, std::lerp(from, current, eased(seconds, drainBegins, drainEnds)));
}

void HealthTrails::observe(const Simulation& simulation) {
    const World& world = simulation.world();
    std::erase_if(trails_, [&world](const auto& entry) {
        return toSeconds(world.now - entry.second.since) > drainEnds;
    });

    for (const Damaged& hit : simulation.bus().messages<Damaged>()) {
        const Health& health = world.healths.at(hit.entity);
        const double before = std::min(health.full, health.current + hit.amount);
        Trail& trail = trails_[hit.entity];
        trail = {trail.levelAfter(toSeconds(world.now - trail.since), before), world.now};
    }
}

double HealthTrails::shareOf(Entity pawn, const HudFrame& frame) const {
    const Health& health = frame.scene.world().healths.at(pawn);
    const auto found = trails_.find(pawn);
    const Trail trail = found == trails_.end() ? Trail{} : found->second;
    return trail.levelAfter(frame.secondsSince(trail.since), health.current) / health.full;
}

void HealthTrails::drawBar(const HudFrame& frame, Entity pawn, const Box& bar,
                           Colour colour) const {
    const auto part = [&bar](double share) {
        const double width = share > 0 ? std::max(1.0, bar.size().x * share) : 0;
        return Box{bar.min, {bar.min.x + width, bar.max.y}};
    };

    const Health& health = frame.scene.world().healths.at(pawn);
    Canvas& canvas = frame.easel.canvas;
    canvas.box(bar, mixed(palette::ink, colour, 0.1));
    canvas.box(part(shareOf(pawn, frame)), trailColour);
    canvas.gradient(part(health.current / health.full), mixed(colour, palette::white, 0.12),
                    mixed(colour, palette::ink, 0.25));
}

}  // namespace cinderpath
