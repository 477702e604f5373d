/// What a fuzzer gives a loader: a file, and what that stands for.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace cinderpath {

struct FuzzSample {
    /// The path in the checkout of the file that it descends from, which tells its sort. It is
    /// only ever compared with others, and never opened.
    std::string_view origin;

    std::string_view text;

    /// The origin is the first line of the bytes.
    static FuzzSample of(std::string_view bytes);

    std::string bytes() const;
};

std::filesystem::path checkoutFolder();

/// The bytes of a sample for each file that is in one of the folders of the checkout, or below it,
/// and has one of the endings.
std::vector<std::string> samplesIn(std::initializer_list<std::string_view> folders,
                                   std::initializer_list<std::string_view> endings);

/// An empty folder that is this process's own, and goes when it ends.
const std::filesystem::path& scratchFolder();

/// Makes any folders that it needs, and gives the file back.
std::filesystem::path writeScratchFile(const std::filesystem::path& name, std::string_view text);

}  // namespace cinderpath
