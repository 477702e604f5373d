/// A rider's vehicle takes the hits that are meant for the rider.
#pragma once

#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// The request as it is to be resolved. A rider that is on fire burns in person.
inline DamageRequested redirectedToVehicle(DamageRequested request, const World& world) {
    const Ride* ride = world.rides.find(request.entity);
    if (ride != nullptr && world.isPresent(ride->vehicle) &&
        request.cause != DamageCause::Burning) {
        request.entity = ride->vehicle;
    }
    return request;
}

}  // namespace cinderpath
