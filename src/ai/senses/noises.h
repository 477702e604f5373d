/// Turns what has happened in a tick into noise.
#pragma once

#include <optional>

#include "content/catalog.h"
#include "core/channel.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

class Noises {
public:
    Noises(const Catalog& catalog, const World& world, Writer<NoiseMade> made)
        : catalog_(&catalog), world_(&world), rules_(&catalog.rules.noise), made_(made) {}

    /// One for each stride of the way, which `strides` counts.
    void ofSteps(Reader<Moved> moves, Table<double>& strides);

    void ofLeaps(Reader<WallKicked> kicks, Reader<Landed> landings);

    /// A door that a lever moves makes its own noise.
    void ofDoors(Reader<DoorMoved> moves, Reader<Interacted> interactions);

    void ofWeapons(Reader<Fired> blows, Reader<Blasted> blasts);

    /// Of shots on walls, props and the ground. Flesh makes none.
    void ofImpacts(Reader<Bounced> bounces, Reader<Stuck> stickings, Reader<Detonated> detonations);

    void ofCrashes(Reader<Rammed> rams, Reader<Died> deaths);

private:
    double loudnessOfStep(const Moved& move, const Pawn& pawn) const;
    void strike(Entity shooter, Vec2 at, Entity target);
    void make(const NoiseMade& noise);

    const Catalog* catalog_;
    const World* world_;
    const NoiseRules* rules_;
    Writer<NoiseMade> made_;
    std::optional<NoiseMade> last_;
};

}  // namespace cinderpath
