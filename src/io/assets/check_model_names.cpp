#include "io/assets/check_model_names.h"

#include <algorithm>

#include "core/input_error.h"
#include "io/assets/model_forms.h"
#include "io/file_paths.h"
#include "io/overlay/overlay_files.h"

namespace cinderpath {
namespace {

using OwnPictures = std::map<std::string, std::string>;

/// The parts of a definition that may name an icon.
std::vector<JsonNode> iconOwnersIn(const JsonNode& definition) {
    std::vector<JsonNode> owners = definition.elementsUnder("modes");
    owners.push_back(definition.find("item").value_or(definition));
    return owners;
}

void checkIcon(const JsonNode& owner, const std::filesystem::path& assetFolder,
               const OwnPictures& ownPictures) {
    const std::optional<JsonNode> name = owner.find("icon");
    if (!name || name->text().empty() || ownPictures.contains("icons/" + name->text())) {
        return;
    }

    const std::string picture = "interface/icons/" + name->text() + ".svg";
    if (!isRegularFile(assetFolder / picture)) {
        name->fail("there is no assets/" + picture + ", so another stands in");
    }
}

void checkShotModels(const JsonNode& weapon, const Models& models) {
    for (const JsonNode& mode : weapon.elementsUnder("modes")) {
        if (const std::optional<JsonNode> name = mode.find("model")) {
            lookUp(models, "model", name->text(), *name);
        }
    }
}

void checkModelOf(const JsonNode& definition, bool isWeapon, const Models& models) {
    const std::optional<JsonNode> name = definition.find("model");
    if (!name) {
        return;
    }

    const Model& model = lookUp(models, "model", name->text(), *name);
    if (model.parts.empty()) {
        name->fail("the model '" + model.name + "' has no parts, so nothing would show");
    }
    if (isWeapon && !model.grip) {
        name->fail("the model '" + model.name + "' needs 'held' to be a weapon");
    }
}

std::vector<DefinitionFile> weaponsAndKinds(const std::filesystem::path& dataFolder,
                                            Overlays overlays) {
    std::vector<DefinitionFile> files =
        definitionFilesIn(dataFolder / "weapons", "weapons", overlays);
    std::ranges::move(definitionFiles(dataFolder, kindParts, overlays), std::back_inserter(files));
    return files;
}

}  // namespace

void checkModelNames(const std::filesystem::path& dataFolder, const Models& models,
                     Overlays overlays) {
    for (const DefinitionFile& each : weaponsAndKinds(dataFolder, overlays)) {
        const JsonDocument document(each.file);
        checkShotModels(document.root(), models);
        checkModelOf(document.root(), each.part == "weapons", models);
    }
}

std::vector<std::string> describeMissingIcons(const std::filesystem::path& dataFolder,
                                              const std::filesystem::path& assetFolder,
                                              Overlays overlays) {
    const OwnPictures ownPictures = pictureFilesOf(overlays);
    std::vector<std::string> warnings;
    for (const DefinitionFile& each : weaponsAndKinds(dataFolder, overlays)) {
        const JsonDocument document(each.file);
        for (const JsonNode& owner : iconOwnersIn(document.root())) {
            try {
                checkIcon(owner, assetFolder, ownPictures);
            } catch (const InputError& error) {
                warnings.emplace_back(error.what());
            }
        }
    }
    return warnings;
}

}  // namespace cinderpath
