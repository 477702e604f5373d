#include "io/strings/gather_texts.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/input_error.h"
#include "core/spelling.h"
#include "io/data/game_data.h"
#include "io/overlay/overlay_files.h"
#include "io/strings/source_texts.h"
#include "io/text_file.h"
#include "io/tiled/load_map.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

/// The parts of a data folder that hold words for the player.
constexpr auto wordyParts = std::to_array<std::string_view>(
    {"places.json", "campaign", "dialogue", "pawns", "items", "weapons", "fixtures", "props"});

/// The keys whose text, or list of texts, is for the player.
constexpr auto wordyKeys =
    std::to_array<std::string_view>({"name", "description", "says", "lines", "about", "task",
                                     "text", "speech", "ending", "title", "label"});

/// Ids are in small letters, so this finds a campaign's words under any key.
bool startsAsProse(std::string_view text) {
    return text.starts_with('{') || (!text.empty() && text.front() >= 'A' && text.front() <= 'Z');
}

/// The entry itself if it is a file. A link is not followed, since it may lead back to where it is.
void addFiles(const fs::path& entry, std::vector<fs::path>& files) {
    for (const fs::path& inner : entriesOf(entry)) {
        if (std::error_code unknown; is_directory(symlink_status(inner, unknown))) {
            addFiles(inner, files);
        } else {
            files.push_back(inner);
        }
    }
    if (std::error_code unknown; is_regular_file(entry, unknown)) {
        files.push_back(entry);
    }
}

std::vector<fs::path> filesAt(const std::vector<fs::path>& entries, std::string_view ending) {
    std::vector<fs::path> files;
    for (const fs::path& entry : entries) {
        addFiles(entry, files);
    }
    std::erase_if(files, [ending](const fs::path& file) {
        return !isSameName(file.extension().string(), ending);
    });
    return files;
}

class TextHarvest {
public:
    /// `prefix` starts the name of each group that is found under `root`.
    void enter(fs::path root, std::string prefix) {
        root_ = std::move(root);
        prefix_ = std::move(prefix);
    }

    void addSources() {
        if (entriesOf(root_ / "src").empty()) {
            addListedSources();
        }
        for (const char* ending : {".cpp", ".h"}) {
            for (const fs::path& file : filesAt({root_ / "src"}, ending)) {
                addAll(file, textsInSource(readTextFile(file)));
            }
        }
    }

    void addData() {
        for (const std::string_view part : wordyParts) {
            for (const fs::path& file : filesAt(findInOverlay(root_, part), ".json")) {
                addJson(file, JsonDocument(file).root(), false, part == "campaign");
            }
        }
    }

    /// Through the loader, which knows what templates and scripts add.
    void addMaps(const GameData& data) {
        std::vector<fs::path> entries = findInOverlay(root_, "maps");
        std::ranges::copy_if(entriesOf(root_), std::back_inserter(entries),
                             [](const fs::path& entry) { return entry.has_extension(); });
        for (const fs::path& file : filesAt(entries, ".tmj")) {
            addMap(file, loadMap(file, data.catalog, data.conventions));
        }
    }

    const std::vector<StringEntry>& entries() const { return entries_; }

private:
    /// An installed game has no sources, but its strings file says what they held.
    void addListedSources() {
        const JsonDocument listed(root_ / "data" / stringsFileName);
        for (const StringEntry& entry : readStrings(listed.root())) {
            if (entry.group.starts_with("src/")) {
                add(root_ / entry.group, entry.english);
            }
        }
    }

    void add(const fs::path& file, const std::string& text) {
        if (!text.empty() && seen_.insert(text).second) {
            entries_.push_back({prefix_ + file.lexically_relative(root_).generic_string(), text});
        }
    }

    void addAll(const fs::path& file, const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            add(file, text);
        }
    }

    void addJson(const fs::path& file, const JsonNode& node, bool isWordy, bool isCampaign) {
        if (node.isArray()) {
            for (const JsonNode& element : node.elements()) {
                addJson(file, element, isWordy, isCampaign);
            }
        } else if (node.isObject()) {
            for (const auto& [key, member] : node.members()) {
                addJson(file, member, indexOfName(key, wordyKeys).has_value(), isCampaign);
            }
        } else if (node.isText() && (isWordy || (isCampaign && startsAsProse(node.text())))) {
            add(file, node.text());
        }
    }

    void addMap(const fs::path& file, const LoadedMap& map) {
        addAll(file, {map.art.title, map.art.objective});
        for (const Placement& placement : map.level.placements) {
            add(file, placement.label);
            addAll(file, placement.lines);
            for (const ScriptAction& action : placement.script) {
                if (action.verb == Verb::Say) {
                    add(file, action.text);
                }
            }
        }
        for (const Trigger& trigger : map.level.triggers) {
            add(file, trigger.says);
        }
    }

    fs::path root_;
    std::string prefix_;
    std::set<std::string> seen_;
    std::vector<StringEntry> entries_;
};

}  // namespace

std::vector<StringEntry> gatherTexts(const fs::path& gameFolder, Overlays overlays) {
    const GameData data = readGameData(gameFolder / "data", overlays);

    TextHarvest harvest;
    harvest.enter(gameFolder, "");
    harvest.addSources();
    harvest.addData();
    harvest.addMaps(data);
    for (const fs::path& overlay : overlays) {
        harvest.enter(overlay, nameOfOverlay(overlay) + ": ");
        harvest.addData();
        harvest.addMaps(data);
    }
    return harvest.entries();
}

}  // namespace cinderpath
