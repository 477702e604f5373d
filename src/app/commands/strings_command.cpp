#include "app/commands/strings_command.h"

#include <algorithm>
#include <iostream>
#include <set>

#include <fmt/core.h>

#include "app/commands/exit_status.h"
#include "app/game_files.h"
#include "core/input_error.h"
#include "core/shell_words.h"
#include "io/overlay/merged_file.h"
#include "io/replace_file.h"
#include "io/strings/gather_texts.h"
#include "io/strings/pseudo_language.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

using Entries = std::vector<StringEntry>;

/// Where a translation waits when its English has gone, since that is often only reworded.
constexpr std::string_view unusedGroup = "unused";

bool isSameFolder(const fs::path& one, const fs::path& other) {
    std::error_code notThere;
    return equivalent(one, other, notThere);
}

/// Nothing stands for the game's own.
std::optional<fs::path> chosenFolder(const StringsOptions& options) {
    if (!options.folder && dataFolders().empty()) {
        return std::nullopt;
    }
    const fs::path folder = options.folder ? fs::path(*options.folder) : dataFolders().back();
    const bool isGames =
        isSameFolder(folder, gameFolder()) || isSameFolder(folder, gameFolder() / "data");
    return isGames ? std::nullopt : std::optional(folder);
}

/// A designer's texts must not get into the game's own file.
Entries textsFor(const std::optional<fs::path>& folder) {
    if (!folder) {
        return gatherTexts(gameFolder(), {});
    }

    std::vector<fs::path> overlays = dataFolders();
    if (std::ranges::none_of(overlays,
                             [&](const fs::path& each) { return isSameFolder(each, *folder); })) {
        overlays.push_back(*folder);
    }
    return gatherTexts(gameFolder(), overlays);
}

void fillIn(Entries& texts, const Entries& written) {
    Translations known;
    for (const StringEntry& entry : written) {
        if (!entry.shown.empty()) {
            known[entry.english] = entry.shown;
        }
    }
    for (StringEntry& text : texts) {
        text.shown = known[text.english];
    }
}

/// Each once.
Entries excessOf(const Entries& written, const Entries& texts) {
    std::set<std::string_view> seen;
    for (const StringEntry& text : texts) {
        seen.insert(text.english);
    }

    Entries excess;
    std::ranges::copy_if(written, std::back_inserter(excess), [&seen](const StringEntry& entry) {
        return seen.insert(entry.english).second;
    });
    return excess;
}

void save(const fs::path& file, const Entries& entries) {
    replaceFile(file, printStrings(entries));
    std::cout << fmt::format("wrote {} texts to {}\n", entries.size(), file.string());
}

Entries asPseudoLanguage(Entries texts, const Entries& written, const fs::path& file) {
    if (std::ranges::any_of(written, [](const StringEntry& entry) {
            return !entry.shown.empty() && entry.shown != inPseudoLanguage(entry.english);
        })) {
        throw InputError(file.string(), "", "--pseudo would replace its texts; name a new folder");
    }
    for (StringEntry& text : texts) {
        text.shown = inPseudoLanguage(text.english);
    }
    return texts;
}

Entries mended(Entries texts, const Entries& excess, bool isGames) {
    for (StringEntry& text : texts) {
        if (isGames && text.shown.empty()) {
            text.shown = text.english;
        }
    }
    for (const StringEntry& entry : excess) {
        if (!entry.shown.empty() && entry.shown != entry.english) {
            texts.push_back({std::string(unusedGroup), entry.english, entry.shown});
        }
    }
    return texts;
}

/// True if there is nothing to mend.
bool report(const fs::path& file, const Entries& texts, const Entries& excess) {
    const auto tell = [](std::string_view fault, const StringEntry& entry) {
        std::cout << fmt::format("{}: {}: {}\n", fault, entry.group, printJson({entry.english}));
    };

    std::size_t lacking = 0;
    for (const StringEntry& text : texts) {
        if (text.shown.empty()) {
            tell("lacking", text);
            ++lacking;
        }
    }

    std::size_t needless = 0;
    for (const StringEntry& entry : excess) {
        if (entry.group != unusedGroup) {
            tell("in excess", entry);
            ++needless;
        }
    }
    std::cout << fmt::format("{}: {} texts, {} lacking, {} in excess\n", file.string(),
                             texts.size(), lacking, needless);
    return lacking + needless == 0;
}

}  // namespace

int stringsCommand(const StringsOptions& options) {
    const std::optional<fs::path> folder = chosenFolder(options);
    if (!folder && options.writesPseudoLanguage) {
        throw InputError("--pseudo", "", "name a new folder for it");
    }
    if (!folder && !options.folder && options.writes) {
        refuseToChangeInstallation("strings");
    }

    const fs::path home = folder.value_or(gameFolder() / "data");
    const std::optional<fs::path> found = findFileInOverlay(home, stringsFileName);
    const fs::path file = found.value_or(home / stringsFileName);
    if (!found && !options.writes && !options.writesPseudoLanguage) {
        throw InputError(file.string(), "", "there is no such file; --write makes it");
    }

    const Entries written = found ? readStrings(JsonDocument(file).root()) : Entries{};
    Entries texts = textsFor(folder);
    fillIn(texts, written);
    const Entries excess = excessOf(written, texts);

    if (options.writesPseudoLanguage) {
        save(file, asPseudoLanguage(texts, written, file));
    } else if (options.writes) {
        save(file, mended(texts, excess, !folder));
    } else if (!report(file, texts, excess)) {
        std::cout << fmt::format("to list the texts afresh, run: cinderpath strings --write{}{}\n",
                                 options.folder ? " " + quotedForShell(*options.folder) : "",
                                 dataOptions());
        return exitAnswerIsNo;
    }
    return exitSuccess;
}

}  // namespace cinderpath
