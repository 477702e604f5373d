#include "io/overlay/overlay_files.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/plain_text.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

using Definitions = std::vector<DefinitionFile>;

std::vector<fs::path> entriesNamed(const std::vector<fs::path>& folders, const fs::path& name) {
    std::vector<fs::path> found;
    for (const fs::path& folder : folders) {
        for (const fs::path& entry : entriesOf(folder)) {
            if (lowerCase(entry.filename().string()) == name.string()) {
                found.push_back(entry);
            }
        }
    }
    return found;
}

std::vector<fs::path> foldersInOverlay(const fs::path& overlay, std::string_view part) {
    std::vector<fs::path> folders = findInOverlay(overlay, part);
    std::erase_if(folders, [](const fs::path& entry) {
        std::error_code unknown;
        return !is_directory(entry, unknown);
    });
    return folders;
}

/// The sound cues lie among the sounds, and are not one.
bool isCues(const fs::path& file, const fs::path& folder, std::string_view part) {
    return part == "sounds" && lowerCase(file.lexically_relative(folder).string()) == "cues.json";
}

void addFilesUnder(const fs::path& folder, std::string_view part, Definitions& definitions) {
    for (const fs::path& file : jsonFilesUnder(folder)) {
        if (!isCues(file, folder, part)) {
            definitions.push_back({file.stem().string(), part, file});
        }
    }
}

void refuseTwins(const Definitions& definitions) {
    std::map<std::string, const DefinitionFile*> seen;
    for (const DefinitionFile& each : definitions) {
        if (const auto [first, isNew] = seen.emplace(lowerCase(each.id), &each); !isNew) {
            throw InputError(each.file.string(), "",
                             fmt::format("another file already defines '{}': {} has the same name",
                                         each.id, first->second->file.string()));
        }
    }
}

Definitions definitionsOf(const fs::path& overlay, std::span<const std::string_view> parts) {
    Definitions definitions;
    for (const std::string_view part : parts) {
        for (const fs::path& folder : foldersInOverlay(overlay, part)) {
            addFilesUnder(folder, part, definitions);
        }
    }

    refuseTwins(definitions);
    std::ranges::sort(definitions, {}, &DefinitionFile::id);
    return definitions;
}

Definitions withOverlays(Definitions definitions, std::span<const std::string_view> parts,
                         Overlays overlays) {
    refuseTwins(definitions);
    for (const fs::path& overlay : overlays) {
        for (const DefinitionFile& newer : definitionsOf(overlay, parts)) {
            const auto older =
                std::ranges::find(definitions, lowerCase(newer.id),
                                  [](const DefinitionFile& each) { return lowerCase(each.id); });
            if (older == definitions.end()) {
                definitions.push_back(newer);
            } else {
                *older = {older->id, newer.part, newer.file};
            }
        }
    }

    std::ranges::stable_sort(definitions, {}, [parts](const DefinitionFile& each) {
        return std::ranges::find(parts, each.part) - parts.begin();
    });
    return definitions;
}

/// A link is not followed, since it may lead back to where it is.
void addPictures(const fs::path& folder, const std::string& prefix,
                 std::map<std::string, std::string>& pictures) {
    for (const fs::path& entry : entriesOf(folder)) {
        if (std::error_code unknown; is_directory(symlink_status(entry, unknown))) {
            addPictures(entry, prefix + lowerCase(entry.filename().string()) + "/", pictures);
        } else if (lowerCase(entry.extension().string()) == ".svg") {
            pictures[prefix + entry.stem().string()] = entry.string();
        }
    }
}

}  // namespace

std::string nameOfOverlay(const fs::path& overlay) {
    std::error_code unknown;
    return (weakly_canonical(fs::absolute(overlay, unknown), unknown) / "")
        .parent_path()
        .filename()
        .string();
}

std::vector<fs::path> entriesOf(const fs::path& folder) {
    std::vector<fs::path> entries;
    if (std::error_code notThere; !is_directory(folder, notThere)) {
        return entries;
    }

    try {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
            if (!entry.path().filename().string().starts_with('.')) {
                entries.push_back(entry.path());
            }
        }
    } catch (const fs::filesystem_error& error) {
        throw InputError(folder.string(), "", "cannot list it: " + error.code().message());
    }

    std::ranges::sort(entries);
    return entries;
}

std::vector<fs::path> findInOverlay(const fs::path& overlay, const fs::path& part) {
    std::vector<fs::path> found{overlay};
    for (const char* shelf : {"data", "assets"}) {
        std::ranges::copy(entriesNamed({overlay}, shelf), std::back_inserter(found));
    }

    for (const fs::path& name : part) {
        found = entriesNamed(found, name);
    }
    return found;
}

Definitions definitionFiles(const fs::path& gameFolder, std::span<const std::string_view> parts,
                            Overlays overlays) {
    Definitions definitions;
    for (const std::string_view part : parts) {
        if (std::error_code notThere; exists(gameFolder / part, notThere)) {
            addFilesUnder(gameFolder / part, part, definitions);
        }
    }
    return withOverlays(std::move(definitions), parts, overlays);
}

Definitions definitionFilesIn(const fs::path& folder, std::string_view part, Overlays overlays) {
    Definitions definitions;
    addFilesUnder(folder, part, definitions);
    return withOverlays(std::move(definitions), {&part, 1}, overlays);
}

std::vector<fs::path> kindFilesIn(const fs::path& overlay) {
    std::vector<fs::path> files;
    for (const std::string_view part : kindParts) {
        for (const fs::path& folder : foldersInOverlay(overlay, part)) {
            std::ranges::move(jsonFilesUnder(folder), std::back_inserter(files));
        }
    }
    return files;
}

std::map<std::string, std::string> pictureFilesOf(Overlays overlays) {
    std::map<std::string, std::string> pictures;
    for (const fs::path& overlay : overlays) {
        for (const fs::path& folder : findInOverlay(overlay, "interface")) {
            addPictures(folder, "", pictures);
        }
        for (const fs::path& folder : findInOverlay(overlay, "icons")) {
            addPictures(folder, "icons/", pictures);
        }
    }
    return pictures;
}

}  // namespace cinderpath
