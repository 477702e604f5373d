/// Checks a map on a thread of its own, so that no frame waits for it.
#pragma once

#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string>

#include "check/check_report.h"
#include "io/data/game_data.h"

namespace cinderpath {

/// Throws `InputError`.
using MapChecker = std::function<CheckedMap(const std::string& file, const GameData& data)>;

/// One check runs at a time, and ending waits for it.
class BackgroundCheck {
public:
    explicit BackgroundCheck(MapChecker checker) : checker_(std::move(checker)) {}

    /// In place of any that was asked for before. It begins at a call of `takeResult`.
    void request(std::string file, std::shared_ptr<const GameData> data);
    void cancel();

    /// Of the last request, once. It never waits. A map that can no longer be read gives none.
    std::optional<CheckedMap> takeResult();

private:
    struct Request {
        std::string file;
        std::shared_ptr<const GameData> data;
    };

    MapChecker checker_;
    std::optional<Request> waiting_;
    std::future<std::optional<CheckedMap>> running_;
    bool isWanted_ = false;
};

}  // namespace cinderpath
