#include "io/replace_file.h"

#include <cerrno>
#include <cstdio>
#include <memory>

#include <fmt/core.h>
#include <unistd.h>

#include "core/input_error.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};

void writeToDisk(const fs::path& file, std::string_view text) {
    const std::unique_ptr<std::FILE, FileCloser> stream(std::fopen(file.c_str(), "wb"));
    if (!stream || std::fwrite(text.data(), 1, text.size(), stream.get()) != text.size() ||
        std::fflush(stream.get()) != 0 || fsync(fileno(stream.get())) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
}

}  // namespace

void replaceFile(const fs::path& file, std::string_view text) {
    fs::path draft;
    try {
        const fs::path target = fs::weakly_canonical(fs::absolute(file));
        if (fs::is_other(target)) {
            throw InputError(file.string(), "", "cannot write it: it is a device or a pipe");
        }
        fs::create_directories(target.parent_path());

        draft = fmt::format("{}.{}.tmp", target.string(), getpid());
        writeToDisk(draft, text);
        fs::rename(draft, target);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw InputError(file.string(), "", "cannot write it: " + error.code().message());
    }
}

fs::path moveAside(const fs::path& file, std::string_view label) {
    try {
        const fs::path target = fs::weakly_canonical(file);
        fs::path name = fmt::format("{}.{}", target.string(), label);
        for (int number = 2; fs::exists(fs::symlink_status(name)); ++number) {
            name = fmt::format("{}.{}-{}", target.string(), label, number);
        }

        fs::rename(target, name);
        return name;
    } catch (const std::system_error& error) {
        throw InputError(file.string(), "", "cannot move it aside: " + error.code().message());
    }
}

}  // namespace cinderpath
