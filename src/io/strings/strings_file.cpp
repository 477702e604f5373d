#include "io/strings/strings_file.h"

#include <set>

#include <fmt/format.h>

#include "io/json/json_text.h"
#include "io/overlay/merged_file.h"

namespace cinderpath {
namespace {

std::set<std::string_view> blanksOf(std::string_view text) {
    std::set<std::string_view> blanks;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (const std::size_t length = lengthOfBlank(text); length > 0) {
            blanks.insert(text.substr(0, length));
        }
    }
    return blanks;
}

std::string describeBlanks(const std::set<std::string_view>& blanks) {
    return blanks.empty() ? "none" : fmt::format("{}", fmt::join(blanks, " "));
}

void checkBlanks(std::string_view english, const JsonNode& shown) {
    const std::set<std::string_view> wanted = blanksOf(english);
    if (const std::set<std::string_view> found = blanksOf(shown.text()); found != wanted) {
        shown.fail(fmt::format("the blanks must be those of the English, which has {}; this has {}",
                               describeBlanks(wanted), describeBlanks(found)));
    }
}

void layOver(Translations& translations, const std::filesystem::path& file) {
    for (const StringEntry& entry : readStrings(JsonDocument(file).root())) {
        if (!entry.shown.empty()) {
            translations[entry.english] = entry.shown;
        }
    }
}

}  // namespace

std::size_t lengthOfBlank(std::string_view text) {
    if (!text.starts_with('{')) {
        return 0;
    }
    const std::size_t end = text.find_first_of("{} ", 1);
    return end != std::string_view::npos && end > 1 && text[end] == '}' ? end + 1 : 0;
}

std::vector<StringEntry> readStrings(const JsonNode& root) {
    std::vector<StringEntry> entries;
    std::map<std::string_view, JsonNode> earlier;
    for (const auto& [group, texts] : root.members()) {
        if (texts.isText()) {
            texts.fail(R"(texts go in a group, as in {"any name": {"English": "translation"}})");
        }

        for (const auto& [english, shown] : texts.members()) {
            entries.push_back({std::string(group), std::string(english), shown.text()});
            if (shown.text().empty()) {
                continue;
            }

            checkBlanks(english, shown);
            const JsonNode& first = earlier.emplace(english, shown).first->second;
            if (first.text() != shown.text()) {
                shown.fail(fmt::format("this text has another translation at {}", first.place()));
            }
        }
    }
    return entries;
}

Translations readTranslations(const std::filesystem::path& dataFolder, Overlays overlays) {
    Translations translations;
    layOver(translations, dataFolder / stringsFileName);
    for (const std::filesystem::path& overlay : overlays) {
        if (const auto file = findFileInOverlay(overlay, stringsFileName)) {
            layOver(translations, *file);
        }
    }
    return translations;
}

std::string printStrings(const std::vector<StringEntry>& entries) {
    std::string text = "{";
    const std::string* group = nullptr;
    for (const StringEntry& entry : entries) {
        if (group != nullptr && *group == entry.group) {
            text += ",";
        } else {
            text += fmt::format("{}\n  {}: {{", group == nullptr ? "" : "\n  },",
                                asJsonText(entry.group));
        }
        text += fmt::format("\n    {}: {}", asJsonText(entry.english), asJsonText(entry.shown));
        group = &entry.group;
    }
    return text + (entries.empty() ? "}\n" : "\n  }\n}\n");
}

}  // namespace cinderpath
