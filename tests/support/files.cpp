#include "support/files.h"

#include <cstdlib>
#include <stdexcept>

#include "core/input_error.h"
#include "io/text_file.h"

namespace cinderpath {

std::filesystem::path sourceFolder() {
    return CINDERPATH_SOURCE_DIR;
}

std::filesystem::path buildFolder() {
    return CINDERPATH_BUILD_DIR;
}

std::optional<std::filesystem::path> corpusFolder() {
    const char* folder = std::getenv("CINDERPATH_CORPUS");
    if (folder == nullptr || *folder == '\0') {
        return std::nullopt;
    }
    return folder;
}

ScratchFolder::ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "cinderpath-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make a folder like " + pattern);
    }
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name,
                                           std::string_view content) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    openForWriting(file) << content;
    return file;
}

std::string inputErrorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace cinderpath
