/// What a shot does when it meets something: pierce, bounce, stick or explode.
#pragma once

#include "combat/battlefield.h"
#include "combat/shots/contact.h"

namespace cinderpath {

/// The shot is at the place of contact.
void respond(Projectile& shot, const Contact& contact, const Battlefield& field);

/// For a lob. It sticks to the ground if it would to a wall.
void land(Projectile& shot, const Battlefield& field);

/// Moves each stuck shot with its carrier, and detonates those whose fuse has run out.
void burnFuses(const Battlefield& field);

}  // namespace cinderpath
