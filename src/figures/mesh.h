/// A model as triangles, in its rest pose.
#pragma once

#include <cstdint>
#include <vector>

#include "content/look/model.h"

namespace cinderpath {

struct Vertex {
    Vec3 position;
    Vec3 normal;

    /// What its colour is multiplied by: less in nooks.
    float shade = 1;

    /// It follows `bendsTo` by the share `bend`, and `bone` by the rest.
    float bend = 0;
    int bone = 0;
    int bendsTo = 0;
};

struct Triangle {
    int a = 0;
    int b = 0;
    int c = 0;
    const Material* material = nullptr;
};

struct Mesh {
    const Model* model = nullptr;
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
};

/// The model must outlive the mesh.
Mesh tessellate(const Model& model);

}  // namespace cinderpath
