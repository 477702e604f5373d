#include "ui/signs/landing.h"

#include "combat/shots/launch.h"
#include "combat/shots/projectiles.h"

namespace cinderpath {
namespace {

/// In tiles.
constexpr double wideBlast = 3;

constexpr Ticks longestTrial = 5 * ticksPerSecond;

bool wouldHurtHero(const Landing& landing, const Scene& scene) {
    const Space& space = scene.simulation.state().space;
    const double radius = landing.mode->blastRadius;
    return radius > 0 &&
           isInReach(space, {.at = landing.at}, scene.world().footprints.at(scene.hero()),
                     {.range = radius, .isOverLowCover = space.isOnLowCover(landing.at)});
}

}  // namespace

bool showsLanding(const FireMode* mode) {
    return mode != nullptr &&
           (mode->isLob() || (mode->delivery == Delivery::Projectile &&
                              mode->homing.turnRate == 0 && mode->blastRadius >= wideBlast));
}

Landing landingOf(Vec2 point, std::uint8_t mode, const Scene& scene) {
    const Catalog& catalog = scene.simulation.catalog();
    const State& state = scene.simulation.state();
    CombatState trial;
    MessageBus bus;
    const Battlefield field{catalog,
                            state.world,
                            state.space,
                            trial,
                            state.bounds,
                            bus.writer<DamageRequested>(),
                            bus.writer<Bounced>(),
                            bus.writer<Pierced>(),
                            bus.writer<Stuck>(),
                            bus.writer<Detonated>()};

    const Blow blow{.mode = modeOf({.mode = mode}, scene.hero(), catalog, state.world),
                    .aim = point};
    Rng rng(0);
    launchShots(scene.hero(), blow, takeAim(scene.hero(), blow, field), field, rng);

    Landing landing{.mode = &fireModeOf(catalog, blow.mode)};
    if (trial.projectiles.empty()) {
        landing.at = bus.messages<Detonated>().front().at;  // it never cleared the muzzle
    } else {
        trial.projectiles = {trial.projectiles[trial.projectiles.size() / 2]};
        const Projectile& shot = trial.projectiles.front();
        for (Ticks tick = 0; tick < longestTrial && !shot.hasEnded && !shot.lodging; ++tick) {
            sweepProjectiles(field);
            landing.flight.push_back(shot.at + scene.riseOf(shot.height));
        }
        landing.at = shot.at;
    }

    landing.isTooNear = wouldHurtHero(landing, scene);
    return landing;
}

}  // namespace cinderpath
