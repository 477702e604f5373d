#include "figures/mesh.h"

#include "art/blend.h"
#include "art/noise.h"
#include "figures/depth_buffer.h"
#include "figures/rings.h"
#include "figures/transform.h"

namespace cinderpath {
namespace {

/// As long as twice the triangle's area.
Vec3 normalOf(const Triangle& face, const std::vector<Vec3>& points) {
    return cross(points[face.b] - points[face.a], points[face.c] - points[face.a]);
}

/// They face outwards, whichever way the rings run and even in a mirror.
std::vector<Triangle> facesOf(const Rings& rings, const Material& material) {
    const std::vector<Vec3>& points = rings.points;
    const int sides = rings.sides;

    std::vector<Triangle> faces;
    float volume = 0;
    for (int here = 0; here + sides < static_cast<int>(points.size()); ++here) {
        const int next = here - here % sides + (here + 1) % sides;
        for (const Triangle face : {Triangle{here, next, next + sides, &material},
                                    Triangle{here, next + sides, here + sides, &material}}) {
            const Vec3 normal = normalOf(face, points);
            if (length(normal) > 1e-8F) {
                faces.push_back(face);
                volume += dot(points[face.a] - points.front(), normal);
            }
        }
    }

    if (volume < 0) {
        for (Triangle& face : faces) {
            std::swap(face.b, face.c);
        }
    }
    return faces;
}

/// `pattern` gives the bones and the shade.
void addSolid(Mesh& mesh, const Part& part, const Transform& place, Vertex pattern, int seed) {
    Rings rings = ringsOf(part, seed);
    for (Vec3& point : rings.points) {
        point = place.apply(point);
    }

    const auto gaps = static_cast<float>(std::max(1, rings.count() - 3));
    const auto addVertex = [&](int index, Vec3 normal) {
        const int ring = index / rings.sides;
        pattern.position = rings.points[index];
        pattern.normal = normal;
        pattern.bend =
            pattern.bone == pattern.bendsTo ? 0 : saturate(static_cast<float>(ring - 1) / gaps);
        mesh.vertices.push_back(pattern);
        return static_cast<int>(mesh.vertices.size()) - 1;
    };

    // The corners of a flat face are its own, unless the last face to use them lay the same way.
    std::vector<int> vertexOf(rings.points.size(), -1);
    const auto corner = [&](int index, Vec3 normal) {
        const int ring = index / rings.sides;
        const bool isTip = ring == 0 || ring == rings.count() - 1;
        int& vertex = vertexOf[isTip ? ring * rings.sides : index];
        if (vertex < 0 ||
            (part.isFlat && dot(unitOf(mesh.vertices[vertex].normal), unitOf(normal)) < 0.995F)) {
            vertex = addVertex(index, {});
        }
        mesh.vertices[vertex].normal += normal;
        return vertex;
    };

    for (const Triangle& face : facesOf(rings, part.material)) {
        const Vec3 normal = normalOf(face, rings.points);
        mesh.triangles.push_back({corner(face.a, normal), corner(face.b, normal),
                                  corner(face.c, normal), face.material});
    }
}

Transform placeOfCopy(const Part& part, int copy, int seed) {
    const auto steps = static_cast<float>(copy);
    Transform place = translation(part.at + part.step * steps);
    if (part.scatter) {
        const float size = 0.6F + 0.7F * chanceAt(seed, 6);
        const Vec3 spot = unitOf(jitterAt(seed, 4)) * std::pow(chanceAt(seed, 5), 0.3F);
        place = place * translation(spot * *part.scatter) *
                rotation(jitterAt(seed, 7) * part.tumble) * scaling({size, size, size});
    }
    return rotation({0, 0, part.spin * steps}) * place * rotation(part.turn);
}

/// Darkens each vertex by how much of the sky the rest of the model hides from it.
void bakeOcclusion(Mesh& mesh) {
    constexpr int views = 16;
    constexpr float goldenAngle = 2.4F;
    constexpr float tolerance = 0.035F;

    float radius = 0;
    for (const Vertex& vertex : mesh.vertices) {
        radius = std::max(radius, length(vertex.position));
    }
    const float samplesPerUnit = 150 / std::max(radius, 2.5F);

    std::vector<float> seen(mesh.vertices.size(), 0.15F);
    std::vector<float> possible = seen;
    std::vector<Vec3> points(seen.size());
    DepthBuffer buffer;
    for (int view = 0; view < views; ++view) {
        const float up = 1 - 1.3F * (static_cast<float>(view) + 0.5F) / views;
        const float out = std::sqrt(1 - up * up);
        const float angle = goldenAngle * static_cast<float>(view);
        const Vec3 toSky{out * std::cos(angle), out * std::sin(angle), up};
        const Transform look = scaling({samplesPerUnit, samplesPerUnit, 1}) *
                               inverseOf(frameAlong({}, toSky, {0, 0, 1}));

        for (std::size_t index = 0; index < points.size(); ++index) {
            points[index] = look.apply(mesh.vertices[index].position);
        }
        buffer.draw(points, mesh.triangles);

        for (std::size_t index = 0; index < points.size(); ++index) {
            const float weight = std::max(0.0F, dot(mesh.vertices[index].normal, toSky));
            possible[index] += weight;
            seen[index] +=
                buffer.depthNear(points[index]) < points[index].z + tolerance ? weight : 0;
        }
    }

    for (std::size_t index = 0; index < seen.size(); ++index) {
        mesh.vertices[index].shade *= 0.42F + 0.64F * seen[index] / possible[index];
    }
}

}  // namespace

Mesh tessellate(const Model& model) {
    // Each part has seeds of its own, so that changing one does not reshuffle the others.
    constexpr int seedsPerPart = 10'007;

    Mesh mesh{.model = &model};
    int firstSeed = 0;
    for (const Part& part : model.parts) {
        for (int copy = 0; copy < part.count; ++copy) {
            const int seed = firstSeed + 2 * copy;
            const Transform place = placeOfCopy(part, copy, seed);
            const auto patternOf = [&part](int bone, int bendsTo, int chance) {
                const float shade = 1 + part.vary * (chanceAt(chance, 9) * 2 - 1);
                return Vertex{.shade = shade, .bone = bone, .bendsTo = bendsTo};
            };

            addSolid(mesh, part, place, patternOf(part.bone, part.bendsTo, seed), seed);
            if (part.isMirrored) {
                const Vertex twin = patternOf(model.bones[part.bone].twin,
                                              model.bones[part.bendsTo].twin, seed + 1);
                addSolid(mesh, part, scaling({-1, 1, 1}) * place, twin, seed + 1);
            }
        }
        firstSeed += seedsPerPart;
    }

    for (Vertex& vertex : mesh.vertices) {
        vertex.normal = unitOf(vertex.normal);
    }
    bakeOcclusion(mesh);
    return mesh;
}

}  // namespace cinderpath
