#include "io/assets/read_part.h"

#include <array>

#include "io/assets/model_forms.h"

namespace cinderpath {
namespace {

/// In the order of `Solid`.
constexpr std::array<std::string_view, 5> solidNames{"ball", "box", "limb", "loft", "plate"};

constexpr std::size_t pointsLimit = 64;

Solid solidOf(const JsonNode& node) {
    std::optional<Solid> solid;
    for (std::size_t index = 0; index < solidNames.size(); ++index) {
        if (const std::optional<JsonNode> given = node.find(solidNames.at(index))) {
            if (solid) {
                given->fail("a part is one solid: put this one in a part of its own");
            }
            solid = static_cast<Solid>(index);
        }
    }
    if (!solid) {
        node.fail("a part needs one of 'ball', 'box', 'limb', 'loft' and 'plate'");
    }
    return *solid;
}

std::vector<std::string_view> keysOfSolid(Solid solid) {
    std::vector<std::string_view> keys{solidNames.at(static_cast<std::size_t>(solid))};
    keys.insert(keys.end(), {"material", "bone", "bends_to", "at", "turn", "flat", "vary", "mirror",
                             "count", "step", "spin", "scatter", "tumble"});
    switch (solid) {
        case Solid::Box:
            keys.insert(keys.end(), {"bevel", "rough"});
            break;
        case Solid::Plate:
            keys.insert(keys.end(), {"bevel", "thickness"});
            break;
        case Solid::Ball:
        case Solid::Limb:
        case Solid::Loft:
            keys.insert(keys.end(), {"sides", "square", "folds", "rough"});
            break;
    }
    if (solid == Solid::Limb || solid == Solid::Loft) {
        keys.emplace_back(solid == Solid::Limb ? "radii" : "ragged");
    }
    return keys;
}

std::vector<JsonNode> readPointList(std::size_t least, std::string_view what,
                                    const JsonNode& node) {
    std::vector<JsonNode> elements = node.elements();
    if (elements.size() < least || elements.size() > pointsLimit) {
        node.fail("expected from " + std::to_string(least) + " to " + std::to_string(pointsLimit) +
                  " " + std::string(what));
    }
    return elements;
}

LoftRow readLoftRow(const JsonNode& node) {
    std::vector<float> row =
        readNumbers(node, "[z, radius x, radius y], then y and x if off centre", 3, 5,
                    -modelReachLimit, modelReachLimit);
    if (row[1] < 0 || row[2] < 0) {
        node.fail("a radius cannot be less than 0");
    }
    row.resize(5);
    return {.centre = {row[4], row[3], row[0]}, .radiusX = row[1], .radiusY = row[2]};
}

void readSolid(const JsonNode& node, Part& part) {
    const JsonNode solid = node[solidNames.at(static_cast<std::size_t>(part.solid))];
    switch (part.solid) {
        case Solid::Ball:
        case Solid::Box: {
            const std::vector<float> half =
                readNumbers(solid, "half of its size as [x, y, z]", 3, 3, 0.001, modelReachLimit);
            part.halfSize = {half[0], half[1], half[2]};
            break;
        }
        case Solid::Limb:
            for (const JsonNode& point : readPointList(2, "points", solid)) {
                part.points.push_back(readVec3(point));
            }
            part.radii = readNumbers(node["radii"], "from 1 to 64 radii", 1, pointsLimit, 0,
                                     modelReachLimit);
            break;
        case Solid::Loft:
            for (const JsonNode& row : readPointList(2, "rows", solid)) {
                part.rows.push_back(readLoftRow(row));
            }
            break;
        case Solid::Plate:
            for (const JsonNode& corner : readPointList(3, "corners", solid)) {
                const std::vector<float> point =
                    readNumbers(corner, "[x, z]", 2, 2, -modelReachLimit, modelReachLimit);
                part.points.push_back({point[0], 0, point[1]});
            }
            part.halfSize.y = readFloatOr(node, "thickness", 0.04F, 0.001, modelReachLimit) / 2;
            break;
    }
}

void readSurface(const JsonNode& node, Part& part) {
    part.sides = node.integerOr("sides", part.solid == Solid::Limb ? 7 : 12, 3, 64);
    part.isFlat = node.booleanOr("flat", part.solid == Solid::Box || part.solid == Solid::Plate);
    part.bevel = readFloatOr(node, "bevel", 0.02F, 0, modelReachLimit);
    part.square = readFloatOr(node, "square", 0, 0, 0.99);
    part.folds = readFloatOr(node, "folds", 0, 0, 1);
    part.rough = readFloatOr(node, "rough", 0, 0, 2);
    part.ragged = readFloatOr(node, "ragged", 0, 0, modelReachLimit);
    part.vary = readFloatOr(node, "vary", 0, 0, 1);
}

void readCopies(const JsonNode& node, Part& part) {
    part.count = node.integerOr("count", 1, 1, 5000);
    part.step = vec3Or(node, "step", {});
    part.spin = readFloatOr(node, "spin", 0, -360, 360);
    part.tumble = vec3Or(node, "tumble", {35, 35, 180}, 360);
    part.isMirrored = node.booleanOr("mirror", false);
    if (const std::optional<JsonNode> scatter = node.find("scatter")) {
        part.scatter = readVec3(*scatter);
    } else if (node.find("tumble")) {
        node["tumble"].fail("only what has a 'scatter' tumbles");
    }
}

}  // namespace

Materials readMaterials(const JsonNode& node) {
    Materials materials;
    for (const auto& [name, entry] : node.members()) {
        entry.allowOnly({"colour", "stain", "wear", "metal", "glow"});

        const Vec3 colour = readShade(entry["colour"]);
        const std::optional<JsonNode> stain = entry.find("stain");
        materials.emplace(name, Material{.name = std::string(name),
                                         .colour = colour,
                                         .stain = stain ? readShade(*stain) : colour * 0.5F,
                                         .wear = readFloatOr(entry, "wear", 0.3F, 0, 1),
                                         .metal = readFloatOr(entry, "metal", 0, 0, 1),
                                         .glow = readFloatOr(entry, "glow", 0, 0, 4)});
    }
    return materials;
}

Part readPart(const JsonNode& node, const Model& model, const Materials& materials) {
    Part part{.solid = solidOf(node)};
    node.allowOnly(keysOfSolid(part.solid));

    part.material = lookUp(materials, "material", node["material"].text(), node["material"]);
    part.bone = node.find("bone") ? readBoneName(node["bone"], model) : 0;
    part.bendsTo = node.find("bends_to") ? readBoneName(node["bends_to"], model) : part.bone;
    part.at = vec3Or(node, "at", {});
    part.turn = vec3Or(node, "turn", {}, degreesLimit);

    readSolid(node, part);
    readSurface(node, part);
    readCopies(node, part);
    return part;
}

}  // namespace cinderpath
