#include "app/commands/sheet_command.h"

#include <algorithm>
#include <cmath>

#include "app/commands/exit_status.h"
#include "app/game_files.h"
#include "core/input_error.h"
#include "io/assets/read_models.h"
#include "view/figures/sheet_file.h"
#include "view/picture_file.h"

namespace cinderpath {
namespace {

constexpr double pixelsPerTile = 48;

/// Fails unless `name` is among the names of `known`.
void require(std::string_view argument, std::string_view what, const std::string& name,
             const std::vector<std::string>& known) {
    if (std::ranges::find(known, name) == known.end()) {
        const std::vector<std::string_view> names(known.begin(), known.end());
        throw InputError(argument, "", describeUnknown(what, name, names));
    }
}

Figure chosenFigure(const SheetOptions& options, const Models& models, ModelLibrary& library) {
    std::vector<std::string> all;
    std::vector<std::string> weapons;
    for (const auto& [name, model] : models) {
        all.push_back(name);
        if (model.grip) {
            weapons.push_back(name);
        }
    }

    require("sheet", "model", options.model, all);
    Figure figure{.body = library.meshOf(options.model)};
    if (options.weapon) {
        require("--weapon", "weapon model", *options.weapon, weapons);
        figure.weapon = library.meshOf(*options.weapon);

        const std::string& hand = figure.weapon->model->grip->hand;
        if (!figure.model().findBone(hand)) {
            throw InputError("--weapon", "",
                             "'" + options.model + "' has no bone '" + hand + "' to hold it in");
        }
    }
    return figure;
}

}  // namespace

int sheetCommand(const SheetOptions& options) {
    requirePngName(options.output);
    if (std::isnan(options.scale) || options.scale < 0.5 || options.scale > 4) {
        throw InputError("--scale", "", "expected a number from 0.5 to 4");
    }

    Assets assets;
    assets.models = readModels(gameFolder() / "assets", dataFolders());
    ModelLibrary library(assets);
    const Figure figure = chosenFigure(options, assets.models, library);
    if (options.clip) {
        if (clipNamesOf(figure).empty()) {
            throw InputError("--clip", "", "'" + options.model + "' has no clips");
        }
        require("--clip", "clip", *options.clip, clipNamesOf(figure));
    }

    const auto size = static_cast<float>(pixelsPerTile * options.scale);
    saveContactSheet(makeContactSheet(library, figure, options.clip, size), fontFolder(),
                     options.output);
    return exitSuccess;
}

}  // namespace cinderpath
