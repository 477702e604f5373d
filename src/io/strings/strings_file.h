/// Reads and writes `strings.json`: groups of English texts, each with what is shown for it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/translation.h"
#include "io/json/json_document.h"
#include "io/overlay/overlays.h"

namespace cinderpath {

constexpr std::string_view stringsFileName = "strings.json";

struct StringEntry {
    /// Where the text is written. It is for the translator, and means nothing to the game.
    std::string group;

    std::string english;

    /// Empty if it has yet to be translated.
    std::string shown;

    friend bool operator==(const StringEntry&, const StringEntry&) = default;
};

/// The length of the `{blank}` that `text` starts with, or else 0.
std::size_t lengthOfBlank(std::string_view text);

/// In the file's order. Throws `InputError` if a translation's blanks are not its key's, or if a
/// text has two translations.
std::vector<StringEntry> readStrings(const JsonNode& root);

/// The game's, with each overlay's laid over them text by text. Throws `InputError`.
Translations readTranslations(const std::filesystem::path& dataFolder, Overlays overlays);

/// One text a line. The entries of a group must be together.
std::string printStrings(const std::vector<StringEntry>& entries);

}  // namespace cinderpath
