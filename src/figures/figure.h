/// A body with what it holds, and the clips that the two play together.
#pragma once

#include <string_view>

#include "core/vec2.h"
#include "figures/mesh.h"
#include "figures/pose.h"

namespace cinderpath {

struct Figure {
    const Mesh* body = nullptr;
    const Mesh* weapon = nullptr;

    friend auto operator<=>(const Figure&, const Figure&) = default;

    const Model& model() const { return *body->model; }

    /// The weapon's version of the clip ("bow_attack"), or else the plain one, or else null.
    const Clip* action(std::string_view name) const;

    /// The plain clip, with the weapon's version of it or of "ready" laid over it. A body that
    /// lacks the clip stands ready.
    Playing stance(std::string_view name) const;

    /// A distance over the ground as the model has it: its picture is scaled, and flattened from
    /// north to south.
    Vec2 toModel(Vec2 ground) const;

    /// The yaw at which its picture points along `facing`.
    float yawTowards(Vec2 facing) const;
};

}  // namespace cinderpath
