#include "fuzz/sample.h"

#include <algorithm>
#include <cstdlib>
#include <system_error>

#include "io/text_file.h"

namespace cinderpath {
namespace {

struct OwnFolder {
    OwnFolder() {
        std::string pattern = std::filesystem::temp_directory_path() / "cinderpath-fuzz-XXXXXX";
        if (mkdtemp(pattern.data()) == nullptr) {
            throw std::system_error(errno, std::generic_category(), pattern);
        }
        path = pattern;
    }

    OwnFolder(const OwnFolder&) = delete;
    OwnFolder& operator=(const OwnFolder&) = delete;

    ~OwnFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    std::filesystem::path path;
};

}  // namespace

FuzzSample FuzzSample::of(std::string_view bytes) {
    const std::size_t end = bytes.find('\n');
    if (end == std::string_view::npos) {
        return {.text = bytes};
    }
    return {bytes.substr(0, end), bytes.substr(end + 1)};
}

std::string FuzzSample::bytes() const {
    return std::string(origin).append("\n").append(text);
}

std::filesystem::path checkoutFolder() {
    return CINDERPATH_SOURCE_DIR;
}

std::vector<std::string> samplesIn(std::initializer_list<std::string_view> folders,
                                   std::initializer_list<std::string_view> endings) {
    std::vector<std::string> samples;
    for (const std::string_view folder : folders) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(checkoutFolder() / folder)) {
            const std::string origin = entry.path().lexically_relative(checkoutFolder());
            if (std::ranges::any_of(endings, [&](auto end) { return origin.ends_with(end); })) {
                samples.push_back(FuzzSample{origin, readTextFile(entry.path())}.bytes());
            }
        }
    }

    std::ranges::sort(samples);
    return samples;
}

const std::filesystem::path& scratchFolder() {
    static const OwnFolder folder;
    return folder.path;
}

std::filesystem::path writeScratchFile(const std::filesystem::path& name, std::string_view text) {
    std::filesystem::path file = scratchFolder() / name;
    std::filesystem::create_directories(file.parent_path());

    std::ofstream stream = openForWriting(file);
    stream << text;
    flushOrFail(stream, file);
    return file;
}

}  // namespace cinderpath
