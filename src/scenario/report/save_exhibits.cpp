#include "scenario/report/save_exhibits.h"

#include <utility>

#include <fmt/core.h>

#include "io/plain_text.h"
#include "io/replace_file.h"
#include "scenario/report/explain_failures.h"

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

std::string pictureName(const std::string& stem, std::size_t index) {
    return fmt::format("{}.{}.svg", stem, index + 1);
}

std::string recordingName(const std::string& stem) {
    return stem + ".recording";
}

void removePicturesFrom(std::size_t first, const std::string& stem,
                        const std::filesystem::path& folder) {
    std::error_code notThere;
    for (std::size_t index = first; index < pictureLimit; ++index) {
        std::filesystem::remove(folder / pictureName(stem, index), notThere);
    }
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
        save(verdict.failures[index].picture, folder / pictureName(stem, index));
    }
    save(verdict.recording, folder / recordingName(stem));
    removePicturesFrom(verdict.failures.size(), stem, folder);
}

void removeExhibits(const Verdict& verdict, const std::filesystem::path& folder) {
    const std::string stem = stemFor(verdict);
    removePicturesFrom(0, stem, folder);

    std::error_code notThere;
    std::filesystem::remove(folder / recordingName(stem), notThere);
}

}  // namespace cinderpath
