/// Where tests find their files, and where they may write.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace cinderpath {

/// The top of the checkout.
std::filesystem::path sourceFolder();

/// Where the programs are built.
std::filesystem::path buildFolder();

/// The folder of other people's maps that `CINDERPATH_CORPUS` names. Tests skip without it.
std::optional<std::filesystem::path> corpusFolder();

/// A new empty folder that is deleted with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

    /// Makes any folders on the way, and returns the file's whole path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view content) const;

private:
    std::filesystem::path path_;
};

/// The message of the `InputError` that `action` throws, or "no error".
std::string inputErrorOf(const std::function<void()>& action);

}  // namespace cinderpath
