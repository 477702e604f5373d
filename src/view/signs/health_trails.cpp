#include "view/signs/health_trails.h"

#include <fmt/core.h>

#include "ui/hud/hero_gauges.h"

namespace cinderpath {
namespace {

/// In seconds after the last blow.
constexpr double drainBegins = 0.35;
constexpr double drainEnds = 0.8;

constexpr Colour trailColour{216, 146, 58};

}  // namespace

std::string figuresOfHealth(const Health& health) {
    return fmt::format("{:.0f} / {:.0f}", std::ceil(health.current), std::ceil(health.full));
}

double HealthTrails::Trail::levelAfter(double seconds, double current) const {
    return std::max(current, std::lerp(from, current, eased(seconds, drainBegins, drainEnds)));
}

void HealthTrails::observe(const Simulation& simulation) {
    const World& world = simulation.world();
    std::erase_if(trails_,
                  [&world](const auto& entry) { return !world.entities.exists(entry.first); });

    for (const auto& [pawn, health] : world.healths) {
        if (health.current == health.full && !trails_.contains(pawn)) {
            continue;
        }

        Trail& trail = trails_.try_emplace(pawn, Trail{.last = health.full}).first->second;
        if (health.current < trail.last) {
            trail.from = trail.levelAfter(toSeconds(world.now - trail.since), trail.last);
            trail.since = world.now;
        }
        trail.last = health.current;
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

    if (const double shield = shieldShareOf(pawn, frame.scene.world()); shield > 0) {
        const double thickness = std::round(std::max(3 * frame.scale, bar.size().y * 0.3));
        Box strip = part(shield);
        const double top = bar.size().y > 3 * thickness ? bar.min.y : bar.min.y - thickness - 1;
        strip = {{strip.min.x, top}, {strip.max.x, top + thickness}};
        canvas.box(strip.grown(1), palette::ink);
        canvas.gradient(strip, palette::white, palette::shieldBlue);
    }
}

}  // namespace cinderpath
