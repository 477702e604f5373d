#include "figures/body_parts.h"

#include <algorithm>

#include "figures/posing.h"

namespace cinderpath {
namespace {

/// For each part in the order of `BodyPart`, the bones that it may hang from. The first that a
/// model has is the one.
constexpr std::array<std::array<std::string_view, 4>, bodyPartNames.size()> jointNamesOfParts{{
    {},
    {"head"},
    {"left_arm", "left_wing", "left_thigh_1"},
    {"right_arm", "right_wing", "right_thigh_1"},
    {"left_thigh", "left_thigh_2"},
}};

std::optional<int> jointOf(const Model& model, std::size_t part) {
    for (const std::string_view name : jointNamesOfParts.at(part)) {
        if (const std::optional<int> bone = model.findBone(name)) {
            return bone;
        }
    }
    return std::nullopt;
}

/// By bone, as an index into `bodyPartNames`.
std::vector<std::size_t> partsOfBones(const Model& model) {
    std::vector<std::size_t> parts(model.bones.size());
    for (std::size_t part = 0; part < jointNamesOfParts.size(); ++part) {
        if (const std::optional<int> bone = jointOf(model, part)) {
            parts[*bone] = part;
        }
    }
    for (std::size_t bone = 1; bone < parts.size(); ++bone) {
        parts[bone] = parts[bone] != 0 ? parts[bone] : parts[model.bones[bone].parent];
    }
    return parts;
}

}  // namespace

BodyPart partOfBone(const Model& model, int bone) {
    return static_cast<BodyPart>(partsOfBones(model)[bone]);
}

Mesh withOnly(const Mesh& whole, BodyParts parts) {
    const std::vector<std::size_t> partOf = partsOfBones(*whole.model);
    Mesh mesh{.model = whole.model};
    std::vector<std::optional<int>> places(whole.vertices.size());
    const auto keep = [&](int vertex) {
        if (!places[vertex]) {
            places[vertex] = static_cast<int>(mesh.vertices.size());
            mesh.vertices.push_back(whole.vertices[vertex]);
        }
        return places[vertex].value_or(0);
    };

    for (const auto& [a, b, c, material] : whole.triangles) {
        if (parts[partOf[whole.vertices[a].bone]]) {
            mesh.triangles.push_back({keep(a), keep(b), keep(c), material});
        }
    }
    return mesh;
}

std::array<Vec3, bodyPartNames.size()> placesOfParts(const Figure& figure, const Pose& pose) {
    const Model& model = figure.model();
    std::vector<Vec3> sums(model.bones.size());
    std::vector<float> counts(model.bones.size());
    for (const Vertex& vertex : figure.body->vertices) {
        sums[vertex.bone] += vertex.position;
        ++counts[vertex.bone];
    }

    const PosedBones posed = poseBones(figure, pose);
    const auto middleOf = [&](std::optional<int> bone, Vec3 fallback) {
        return bone && counts[*bone] > 0
                   ? posed.body[*bone].apply(sums[*bone] * (1 / counts[*bone])) *
                         Vec3{1, model.depth, 1}
                   : fallback;
    };

    const auto largest = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    const Vec3 torso =
        middleOf(model.findBone("chest"), middleOf(model.findBone("body"), middleOf(largest, {})));
    std::array<Vec3, bodyPartNames.size()> places;
    for (std::size_t part = 0; part < places.size(); ++part) {
        places.at(part) = middleOf(jointOf(model, part), torso);
    }
    return places;
}

}  // namespace cinderpath
