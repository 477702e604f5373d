#include "check/ground/line_of_fire.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// Lines are tried in this many directions from a target, and from each place where a blast would
/// reach it.
constexpr int linesAtTarget = 720;
constexpr int linesAtBlast = 120;
constexpr int blastPlaces = 12;

/// Places to shoot from are tried this far apart along a line, in tiles.
constexpr double firingSpotSpacing = 0.1;

/// No shot is thinner, or it would slip between two walls that touch, in tiles.
constexpr double thinnestShot = 0.01;

/// A shot that rebounds starts this far off the wall, in tiles.
constexpr double reboundSkin = 1e-4;

/// Follows shots backward, from where they end to where they could have started.
struct ShotTracer {
    const Territory& territory;
    const FireMode& mode;
    std::size_t thing = 0;

    const LevelSurvey& survey = territory.survey();
    Footprint target = survey.footprintOf(thing);
    double radius = std::max(thinnestShot, std::min(mode.radius, target.radius));
    double carry = std::min(carryOf(mode, survey.catalog().rules) + territory.build().radius,
                            length(survey.level().terrain.bounds.size()) * (mode.bounces + 1));

    std::optional<Hit> firstObstacle(Vec2 from, Vec2 to) const {
        const Space& space = survey.space();
        if (mode.isLob()) {
            return space.sweepTallWalls(from, to, radius);
        }

        const std::optional<Hit> wall = space.sweepWalls(from, to, radius);
        for (Hit body : space.sweepBodies(from, wall ? wall->at : to, radius)) {
            if (mode.pierce == 0 && body.entity != LevelSurvey::entityOf(thing)) {
                body.normal = {};  // nothing rebounds from it
                return body;
            }
        }
        return wall;
    }

    std::optional<Access> along(Vec2 from, Vec2 direction, double left) const {
        for (int bounce = 0; bounce <= mode.bounces; ++bounce) {
            const std::optional<Hit> hit = firstObstacle(from, from + direction * left);
            const double leg = hit ? distance(from, hit->at) : left;
            for (int step = 0; step * firingSpotSpacing <= leg; ++step) {
                if (const auto access =
                        territory.accessAt(from + direction * (step * firingSpotSpacing))) {
                    return access;
                }
            }
            if (!hit || hit->normal == Vec2{}) {
                break;
            }

            left -= leg;
            from = hit->at + hit->normal * reboundSkin;
            direction -= hit->normal * (2 * dot(direction, hit->normal));
        }
        return std::nullopt;
    }

    /// `width` is how far aside of the point a shot may pass.
    std::optional<Access> around(Vec2 point, double width, int lineCount) const {
        for (int line = 0; line < lineCount; ++line) {
            const Vec2 direction = rotated({1, 0}, wholeTurn * line / lineCount);
            const Vec2 aside = rightOf(direction) * (width * (line % 3 - 1));
            if (const auto access = along(point + aside, direction, carry + width + radius)) {
                return access;
            }
        }
        return std::nullopt;
    }

    std::optional<Access> byBlast() const {
        for (int place = 0; place < 2 * blastPlaces; ++place) {
            // Every other place is only half as far out.
            const double range = (mode.blastRadius + target.radius) * (place % 2 == 0 ? 0.98 : 0.5);
            const Vec2 outward = rotated({1, 0}, wholeTurn * place / (2 * blastPlaces));
            const std::optional<Hit> wall =
                survey.space().sweepWalls(target.at, target.at + outward * range, radius);
            const Vec2 point =
                wall ? wall->at + wall->normal * reboundSkin : target.at + outward * range;
            if (const auto access = around(point, 0, linesAtBlast)) {
                return access;
            }
        }
        return std::nullopt;
    }
};

}  // namespace

double carryOf(const FireMode& mode, const Rules& rules) {
    if (mode.delivery == Delivery::Melee) {
        return mode.range;
    }

    const bool fliesOn = mode.delivery == Delivery::Projectile && !mode.isLob();
    return (fliesOn ? mode.distanceAfter(mode.lifespan) : mode.range) + rules.graceDistance;
}

std::optional<Access> accessToHit(std::size_t thing, const FireMode& mode,
                                  const Territory& territory) {
    const Footprint target = territory.survey().footprintOf(thing);
    if (mode.delivery == Delivery::Melee) {
        const double range = std::max(mode.range, mode.blastRadius - territory.build().radius);
        return territory.accessToReach(target, {.range = range}, {});
    }

    const ShotTracer tracer{territory, mode, thing};
    const std::optional<Access> direct =
        tracer.around(target.at, std::max(0.0, target.radius - tracer.radius), linesAtTarget);
    return direct || mode.blastRadius == 0 ? direct : tracer.byBlast();
}

bool canHitFrom(const Footprint& source, Reach reach, std::size_t thing,
                const LevelSurvey& survey) {
    return isInReach(survey.space(), source, survey.footprintOf(thing), reach);
}

}  // namespace cinderpath
