#include "scenario/report/save_exhibits.h"

#include <utility>

#include <fmt/core.h>

#include "io/settings/replace_file.h"
#include "scenario/report/plain_text.h"

namespace cinderpath {
namespace {

std::string stemFor(const Verdict& verdict) {
    const std::filesystem::path file = verdict.file;
    const std::string caseName = verdict.name.substr(verdict.file.size());

    std::error_code noWorkingFolder;
    const std::filesystem::path whole = std::filesystem::absolute(file, noWorkingFolder);
    return fileNameFor(file.stem().string() + caseName,
                       whole.lexically_normal().string() + '\0' + caseName);
}

void save(Exhibit& exhibit, const std::filesystem::path& file) {
    if (!exhibit.content.empty()) {
        replaceFile(file, std::exchange(exhibit.content, {}));
        exhibit.file = file.string();
    }
}

}  // namespace

void saveExhibits(Verdict& verdict, const std::filesystem::path& folder) {
    const std::string stem = stemFor(verdict);
    for (std::size_t index = 0; index < verdict.failures.size(); ++index) {
        save(verdict.failures[index].picture, folder / fmt::format("{}.{}.svg", stem, index + 1));
    }
    save(verdict.recording, folder / (stem + ".recording"));
}

}  // namespace cinderpath
