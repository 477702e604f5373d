/// What the screen says about files that have been saved while the game runs.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace cinderpath {

struct ReloadFault {
    /// Either of the first two may be empty.
    std::string file;
    std::string place;
    std::string cause;

    friend bool operator==(const ReloadFault&, const ReloadFault&) = default;
};

struct ReloadRemark {
    std::string text;
    bool isError = false;
};

struct ReloadNews {
    /// Why the files as they are now are not being played.
    std::optional<ReloadFault> fault;

    /// Of the last reload: what was saved, and once the map has been checked, what that found.
    std::string note;
    std::string verdict;
    std::vector<ReloadRemark> remarks;

    /// For how long those are still shown.
    double secondsLeft = 0;
};

}  // namespace cinderpath
