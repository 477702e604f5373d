#include "io/assets/check_clip_names.h"

#include <set>

#include "content/look/clip_names.h"
#include "io/assets/model_forms.h"

namespace cinderpath {
namespace {

using NameSet = std::set<std::string, std::less<>>;

void requireAmong(const NameSet& names, std::string_view what, std::string_view name,
                  const JsonNode& node) {
    if (!names.contains(name)) {
        failAsUnknown(node, what, name, {names.begin(), names.end()});
    }
}

/// "bow", if there is a clip "bow_attack".
NameSet stylesOfClips(const std::vector<JsonNode>& clipFiles) {
    NameSet styles;
    for (const JsonNode& file : clipFiles) {
        for (const auto& [name, clip] : file.members()) {
            for (const std::string_view plain : clipNames) {
                if (name.ends_with("_" + std::string(plain))) {
                    styles.emplace(name.substr(0, name.size() - plain.size() - 1));
                }
            }
        }
    }
    return styles;
}

}  // namespace

void checkClipNames(const std::vector<JsonNode>& modelFiles, const std::vector<JsonNode>& clipFiles,
                    const Models& models) {
    NameSet bones;
    for (const auto& [name, model] : models) {
        for (const Bone& bone : model.bones) {
            bones.insert(bone.name);
        }
    }

    const NameSet styles = stylesOfClips(clipFiles);
    NameSet played(clipNames.begin(), clipNames.end());
    for (const JsonNode& file : modelFiles) {
        const JsonNode held = file.find("held").value_or(file);
        if (const std::optional<JsonNode> hand = held.find("hand")) {
            requireAmong(bones, "bone", hand->text(), *hand);
        }
        if (const std::optional<JsonNode> style = held.find("style")) {
            requireAmong(styles, "style", style->text(), *style);
            for (const std::string_view plain : clipNames) {
                played.insert(style->text() + "_" + std::string(plain));
            }
        }
    }

    for (const JsonNode& file : clipFiles) {
        for (const auto& [name, clip] : file.members()) {
            requireAmong(played, "clip", name, clip);
        }
    }
}

}  // namespace cinderpath
