#include "io/assets/check_model_names.h"

#include "core/input_error.h"
#include "io/assets/model_forms.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

std::vector<JsonNode> modesOf(const JsonNode& weapon) {
    const std::optional<JsonNode> modes = weapon.find("modes");
    return modes ? modes->elements() : std::vector<JsonNode>{};
}

/// The parts of a definition that may name an icon.
std::vector<JsonNode> iconOwnersIn(const JsonNode& definition) {
    std::vector<JsonNode> owners = modesOf(definition);
    owners.push_back(definition.find("item").value_or(definition));
    return owners;
}

void checkIcon(const JsonNode& owner, const std::filesystem::path& assetFolder) {
    const std::optional<JsonNode> name = owner.find("icon");
    if (!name || name->text().empty()) {
        return;
    }

    const std::string picture = "interface/icons/" + name->text() + ".svg";
    if (std::error_code unreadable; !is_regular_file(assetFolder / picture, unreadable)) {
        name->fail("there is no assets/" + picture + ", so another stands in");
    }
}

void checkShotModels(const JsonNode& weapon, const Models& models) {
    for (const JsonNode& mode : modesOf(weapon)) {
        if (const std::optional<JsonNode> name = mode.find("model")) {
            lookUp(models, "model", name->text(), *name);
        }
    }
}

}  // namespace

void checkModelNames(const std::filesystem::path& dataFolder, const Models& models) {
    for (const std::string_view folder : {"weapons", "items", "fixtures", "props", "pawns"}) {
        for (const std::filesystem::path& file : jsonFilesUnder(dataFolder / folder)) {
            const JsonDocument document(file);
            if (folder == "weapons") {
                checkShotModels(document.root(), models);
            }

            const std::optional<JsonNode> name = document.root().find("model");
            if (!name) {
                continue;
            }

            const Model& model = lookUp(models, "model", name->text(), *name);
            if (model.parts.empty()) {
                name->fail("the model '" + model.name + "' has no parts, so nothing would show");
            }
            if (folder == "weapons" && !model.grip) {
                name->fail("the model '" + model.name + "' needs 'held' to be a weapon");
            }
        }
    }
}

std::vector<std::string> describeMissingIcons(const std::filesystem::path& dataFolder,
                                              const std::filesystem::path& assetFolder) {
    std::vector<std::string> warnings;
    for (const std::string_view folder : {"weapons", "items", "pawns"}) {
        for (const std::filesystem::path& file : jsonFilesUnder(dataFolder / folder)) {
            const JsonDocument document(file);
            for (const JsonNode& owner : iconOwnersIn(document.root())) {
                try {
                    checkIcon(owner, assetFolder);
                } catch (const InputError& error) {
                    warnings.emplace_back(error.what());
                }
            }
        }
    }
    return warnings;
}

}  // namespace cinderpath
