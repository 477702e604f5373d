#include "io/assets/check_model_names.h"

#include "io/assets/model_forms.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

void checkShotModels(const JsonNode& weapon, const Models& models) {
    const std::optional<JsonNode> modes = weapon.find("modes");
    for (const JsonNode& mode : modes ? modes->elements() : std::vector<JsonNode>{}) {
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

}  // namespace cinderpath
