#include "io/tiled/editor/tiled_project.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/json/json_text.h"
#include "io/replace_file.h"
#include "io/tiled/editor/custom_types.h"
#include "io/tiled/format/read_map.h"
#include "io/tiled/objects/object_roles.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

/// Hidden, so that nothing takes it for a map, a scenario or a data file.
constexpr std::string_view objectTypesFileName = "templates/.object_types.json";
constexpr std::string_view objectTypesKey = "objectTypesFile";

JsonValue::Object& membersOfObject(JsonValue& object) {
    return std::get<JsonValue::Object>(object.content);
}

void removeMember(JsonValue& object, std::string_view key) {
    std::erase_if(membersOfObject(object),
                  [key](const JsonMember& member) { return member.key == key; });
}

/// Members name their types, so the ids need only differ from each other.
void numberTypes(JsonValue& project) {
    JsonValue& list =
        std::ranges::find(membersOfObject(project), "propertyTypes", &JsonMember::key)->value;
    auto* types = std::get_if<JsonValue::Array>(&list.content);
    for (std::size_t index = 0; types != nullptr && index < types->size(); ++index) {
        JsonValue& type = (*types)[index];
        if (type.find("name")) {
            removeMember(type, "id");
            membersOfObject(type).insert(membersOfObject(type).begin(),
                                         {"id", {static_cast<double>(index + 1)}});
        }
    }
}

/// Tiled 1.9 and later replace classes with the object types of the same names, and drop the key
/// when they save. Putting it back would undo what was then done to those classes.
bool hasOutgrownObjectTypes(const fs::path& project) {
    return isTaken(project) && !JsonDocument(project).root().find(objectTypesKey);
}

std::vector<fs::path> possibleMapsUnder(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        const fs::path ending = entry->path().extension();
        if ((ending == ".tmj" || ending == ".json") && entry->is_regular_file(error)) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

/// Spares the left-over templates that the map uses. Returns why it cannot do without a left-over
/// token, if it cannot.
std::optional<std::string> spareWhatIsUsed(const TiledMap& map, const fs::path& folder,
                                           std::vector<std::string>& leftOver) {
    for (const TiledLayer& layer : map.layers) {
        for (const TiledObject& object : layer.objects) {
            const fs::path used =
                map.node.file().parent_path() / object.node.textOr("template", "");
            std::erase_if(leftOver, [&](const std::string& path) {
                return (folder / path).lexically_normal() == used.lexically_normal();
            });

            if (object.tile &&
                std::ranges::count(leftOver, tokenPathOf(object.tile->className)) > 0) {
                return fmt::format("{} is of the class '{}'", describe(object),
                                   object.tile->className);
            }
        }
    }
    return std::nullopt;
}

/// Forgetting `--data` must not break the maps that use a designer's own kinds.
void protectMaps(const fs::path& folder, std::vector<std::string>& leftOver) {
    for (const fs::path& file : possibleMapsUnder(folder)) {
        std::optional<std::string> need;
        try {
            MapFiles files;
            need = spareWhatIsUsed(readMap(file, files), folder, leftOver);
        } catch (const InputError&) {
            continue;  // not a map, or one that is broken already
        }

        if (need) {
            throw InputError(file.string(), "",
                             *need +
                                 ", which the data does not have. Give its folder with --data, "
                                 "or delete the object. The project is left as it was");
        }
    }
}

}  // namespace

GeneratedFiles projectFilesOf(const MapClasses& classes, const GameLaunch& launch,
                              const TokenPainter& paint) {
    const std::string project = fmt::format(
        R"({{"folders": ["."], "{}": "{}", "commands": {}, "propertyTypes": {}}})", objectTypesKey,
        objectTypesFileName, commandsText(), propertyTypesText(classes));

    GeneratedFiles generated;
    generated.documents[std::string(projectFileName)] = parseJson(project, projectFileName);
    generated.documents[std::string(objectTypesFileName)] =
        parseJson(objectTypesText(classes), objectTypesFileName);
    generated.files[std::string(launcherFileName)] = launcherText(launch);
    addTemplates(classes, paint, generated);
    return generated;
}

std::vector<std::string> writeProject(const fs::path& folder, const GeneratedFiles& generated) {
    FolderUpdate update = planUpdate(folder, generated);
    if (!update.leftOver.empty()) {
        protectMaps(folder, update.leftOver);
    }

    JsonValue& project = update.documents.at(std::string(projectFileName));
    numberTypes(project);
    if (!update.isFirst && hasOutgrownObjectTypes(folder / projectFileName)) {
        removeMember(project, objectTypesKey);
    }
    applyUpdate(folder, update);

    std::vector<std::string> warnings;
    warnings.reserve(update.kept.size());
    for (const std::string& path : update.kept) {
        warnings.push_back(
            fmt::format("{}: it is not as generated, so it is kept; delete it to have a fresh one",
                        (folder / path).string()));
    }
    return warnings;
}

void beginSession(const fs::path& folder, std::string_view map) {
    const fs::path file = (folder / projectFileName).replace_extension(".tiled-session");
    if (isTaken(file)) {
        return;
    }

    replaceFile(file,
                fmt::format(R"({{
  "project": "{}",
  "activeFile": {},
  "openFiles": [{}],
  "expandedProjectPaths": [".", "templates"]
}}
)",
                            projectFileName, asJsonText(map), map.empty() ? "" : asJsonText(map)));
}

}  // namespace cinderpath
