#include "io/assets/read_models.h"

#include <algorithm>

#include "io/assets/check_clip_names.h"
#include "io/assets/model_forms.h"
#include "io/assets/read_clips.h"
#include "io/assets/read_part.h"
#include "io/overlay/merged_file.h"
#include "io/overlay/overlay_files.h"

namespace cinderpath {
namespace {

/// More than this in one model would stall the game while it is made.
constexpr std::size_t facetsLimit = 500'000;

using Documents = std::map<std::string, JsonDocument, std::less<>>;

/// Each by its file's name, less the folders and the ending.
Documents documentsOf(const std::filesystem::path& assetFolder, std::string_view part,
                      Overlays overlays) {
    Documents documents;
    for (const DefinitionFile& each : definitionFilesIn(assetFolder / part, part, overlays)) {
        documents.try_emplace(each.id, each.file);
    }
    return documents;
}

void readLimbEnd(const JsonNode& node, const Model& model, Bone& bone) {
    const std::optional<JsonNode> knee = node.find("knee");
    const std::optional<JsonNode> elbow = node.find("elbow");
    if (!knee && node.find("phase")) {
        node["phase"].fail("only a foot, which has a 'knee', has a phase");
    }
    if (!knee && !elbow) {
        return;
    }
    if (knee && elbow) {
        elbow->fail("a limb has a knee or an elbow, but not both");
    }

    const Bone& lower = model.bones[bone.parent];
    const Bone& upper = model.bones[lower.parent];
    if (lower.parent == 0 || lower.end != LimbEnd::None || upper.end != LimbEnd::None) {
        node.fail("a hand or a foot needs two bones above it that are not root, hand or foot");
    }
    if (length(lower.pivot - upper.pivot) < 0.01F || length(bone.pivot - lower.pivot) < 0.01F) {
        node.fail("the three pivots of a limb must be at least 0.01 apart");
    }

    bone.end = knee ? LimbEnd::Foot : LimbEnd::Hand;
    bone.bend = readVec3(knee ? *knee : *elbow);
    bone.phase = readFloatOr(node, "phase", 0, 0, 1);
}

void addBone(std::string_view name, const JsonNode& node, Model& model) {
    node.allowOnly({"parent", "pivot", "twist", "trail", "knee", "elbow", "phase"});
    const std::optional<std::string> twinName = rightTwinOf(name);
    if (model.findBone(name) || (twinName && model.findBone(*twinName))) {
        node.fail("the model has this bone already; each 'left_' bone brings its 'right_' one");
    }

    const auto index = static_cast<int>(model.bones.size());
    Bone bone{.name = std::string(name),
              .parent = node.find("parent") ? readBoneName(node["parent"], model) : 0,
              .pivot = readVec3(node["pivot"]),
              .twin = twinName ? index + 1 : index,
              .twist = readFloatOr(node, "twist", 0, -1, 1),
              .trail = readFloatOr(node, "trail", 0, -90, 90)};
    readLimbEnd(node, model, bone);
    model.bones.push_back(bone);

    if (twinName) {
        constexpr Vec3 mirror{-1, 1, 1};
        model.bones.push_back({.name = *twinName,
                               .parent = model.bones[bone.parent].twin,
                               .pivot = bone.pivot * mirror,
                               .twin = index,
                               .twist = bone.twist,
                               .trail = bone.trail,
                               .end = bone.end,
                               .bend = bone.bend * mirror,
                               .phase = std::fmod(bone.phase + 0.5F, 1.0F)});
    }
}

Grip readGrip(const JsonNode& node) {
    node.allowOnly({"hand", "style", "tip", "dropped_at", "dropped_turn"});
    return {.hand = node.textOr("hand", "right_hand"),
            .style = node.textOr("style", ""),
            .tip = readVec3(node["tip"]),
            .droppedAt = vec3Or(node, "dropped_at", {}),
            .droppedTurn = vec3Or(node, "dropped_turn", {}, degreesLimit)};
}

std::size_t facetsOf(const Part& part) {
    const auto sides = static_cast<std::size_t>(part.sides);
    const std::size_t rings = std::max({part.points.size(), part.radii.size(), part.rows.size(),
                                        part.solid == Solid::Ball ? sides / 2 : 2});
    return sides * rings * part.count * (part.isMirrored ? 2 : 1);
}

std::vector<JsonNode> rootsOf(const Documents& documents) {
    std::vector<JsonNode> roots;
    for (const auto& [name, document] : documents) {
        roots.push_back(document.root());
    }
    return roots;
}

struct ModelReader {
    Materials materials;
    Documents documents;
    Models models;

    void recolour(const JsonNode& node, Model& model) const {
        const std::vector<Part> before = model.parts;
        for (const auto& [from, to] : node.members()) {
            const Material& replaced = lookUp(materials, "material", from, to);
            const Material& replacement = lookUp(materials, "material", to.text(), to);
            for (std::size_t index = 0; index < before.size(); ++index) {
                if (before[index].material.name == replaced.name) {
                    model.parts[index].material = replacement;
                }
            }
        }
    }

    void addParts(const JsonNode& node, Model& model) const {
        std::size_t facets = 0;
        for (const JsonNode& part : node.elements()) {
            facets += facetsOf(model.parts.emplace_back(readPart(part, model, materials)));
            if (facets > facetsLimit) {
                part.fail("with this part the model has over " + std::to_string(facetsLimit) +
                          " facets: lower a 'count' or its 'sides'");
            }
        }
    }

    void addFile(const JsonNode& node, Model& model) const {
        node.allowOnly(
            {"based_on", "recolour", "scale", "depth", "clips", "held", "bones", "parts"});
        model.scale = readFloatOr(node, "scale", model.scale, 0.05, 10);
        model.depth = readFloatOr(node, "depth", model.depth, 0.25, 1);

        if (const std::optional<JsonNode> held = node.find("held")) {
            model.grip = readGrip(*held);
        }
        for (const auto& [name, bone] : node.membersUnder("bones")) {
            addBone(name, bone, model);
        }
        if (const std::optional<JsonNode> parts = node.find("parts")) {
            addParts(*parts, model);
        }
        if (const std::optional<JsonNode> swaps = node.find("recolour")) {
            recolour(*swaps, model);
        }
    }

    /// The files that a model is made from, with its own last.
    std::vector<JsonNode> lineageOf(const JsonDocument& document) const {
        std::vector<JsonNode> lineage{document.root()};
        while (const std::optional<JsonNode> base = lineage.front().find("based_on")) {
            if (lineage.size() > documents.size()) {
                base->fail("this leads round in a circle");
            }
            lineage.insert(lineage.begin(), lookUp(documents, "model", base->text(), *base).root());
        }
        return lineage;
    }

    void readShapes() {
        for (const auto& [name, document] : documents) {
            Model& model = models[name] = {.name = name};
            for (const JsonNode& file : lineageOf(document)) {
                addFile(file, model);
            }
            if (model.parts.empty() && model.bones.size() == 1) {
                document.root().fail(
                    "a model needs at least one part in 'parts', or 'bones' for others to use");
            }
        }
    }

    void addClips(const Documents& clipFiles) {
        std::map<std::string, Clips, std::less<>> sets;
        for (const auto& [name, document] : clipFiles) {
            sets[name] = readClips(document.root(), models);
        }

        for (auto& [name, model] : models) {
            for (const JsonNode& file : lineageOf(documents.at(name))) {
                if (const std::optional<JsonNode> set = file.find("clips")) {
                    Clips newer = lookUp(sets, "clip file", set->text(), *set);
                    newer.merge(model.clips);
                    model.clips = std::move(newer);
                }
            }
        }
    }
};

}  // namespace

Models readModels(const std::filesystem::path& folder, Overlays overlays) {
    ModelReader reader{.materials = readMerged(folder / "materials.json", "materials.json",
                                               overlays, readMaterials),
                       .documents = documentsOf(folder, "models", overlays)};
    reader.readShapes();

    const Documents clipFiles = documentsOf(folder, "clips", overlays);
    reader.addClips(clipFiles);
    checkClipNames(rootsOf(reader.documents), rootsOf(clipFiles), reader.models);
    return std::move(reader.models);
}

}  // namespace cinderpath
