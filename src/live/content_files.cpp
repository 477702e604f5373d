#include "live/content_files.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "core/input_error.h"
#include "io/overlay/overlay_files.h"
#include "io/plain_text.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

using NamedSort = std::pair<std::string_view, ContentSort>;

constexpr auto sorts = std::to_array<NamedSort>({{"pawns", ContentSort::Definitions},
                                                 {"items", ContentSort::Definitions},
                                                 {"fixtures", ContentSort::Definitions},
                                                 {"props", ContentSort::Definitions},
                                                 {"weapons", ContentSort::Definitions},
                                                 {"dialogue", ContentSort::Definitions},
                                                 {"hordes", ContentSort::Definitions},
                                                 {"campaign", ContentSort::Definitions},
                                                 {"rules.json", ContentSort::Definitions},
                                                 {"scenery", ContentSort::Conventions},
                                                 {"map_conventions.json", ContentSort::Conventions},
                                                 {"places.json", ContentSort::Places},
                                                 {"strings.json", ContentSort::Strings},
                                                 {"models", ContentSort::Looks},
                                                 {"clips", ContentSort::Looks},
                                                 {"materials.json", ContentSort::Looks},
                                                 {"effects.json", ContentSort::Looks},
                                                 {"sounds", ContentSort::Sounds},
                                                 {"interface", ContentSort::Interface},
                                                 {"icons", ContentSort::Interface}});

/// A folder that cannot be listed is for its reader to report.
std::vector<fs::path> visitFolder(const fs::path& folder, ContentFiles& content) {
    content.folders.insert(folder);
    try {
        return entriesOf(folder);
    } catch (const InputError&) {
        return {};
    }
}

void addPart(const fs::path& part, ContentSort sort, ContentFiles& content) {
    const std::string_view ending = sort == ContentSort::Interface ? ".svg" : ".json";
    for (const fs::path& entry : visitFolder(part, content)) {
        // A link is not followed, since it may lead back to where it is.
        if (std::error_code unknown; is_directory(symlink_status(entry, unknown))) {
            addPart(entry, sort, content);
        } else if (lowerCase(entry.extension().string()) == ending) {
            content.files.emplace(entry, sort);
        }
    }
}

void addRoot(const fs::path& root, bool isTop, ContentFiles& content) {
    for (const fs::path& entry : visitFolder(root, content)) {
        const std::string name = lowerCase(entry.filename().string());
        const auto* const known = std::ranges::find(sorts, name, &NamedSort::first);
        if (isTop && (name == "data" || name == "assets")) {
            addRoot(entry, false, content);
        } else if (known != sorts.end() && entry.has_extension()) {
            content.files.emplace(entry, known->second);
        } else if (known != sorts.end()) {
            addPart(entry, known->second, content);
        }
    }
}

}  // namespace

ContentFiles contentFilesUnder(std::span<const fs::path> roots) {
    ContentFiles content;
    for (const fs::path& root : roots) {
        addRoot(root, true, content);
    }
    return content;
}

}  // namespace cinderpath
