#include "live/background_check.h"

#include <utility>

#include <sys/resource.h>

namespace cinderpath {
namespace {

std::optional<CheckedMap> checkMeekly(const MapChecker& checker, const std::string& file,
                                      const std::shared_ptr<const GameData>& data) {
    // Drawing comes first. On Linux this lowers the priority of the calling thread alone.
    constexpr int niceness = 5;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);

    try {
        return checker(file, *data);
    } catch (const std::exception&) {
        return std::nullopt;  // it is being saved again, and the next reload reports any fault
    }
}

}  // namespace

void BackgroundCheck::request(std::string file, std::shared_ptr<const GameData> data) {
    waiting_ = {std::move(file), std::move(data)};
    isWanted_ = false;
}

void BackgroundCheck::cancel() {
    waiting_.reset();
    isWanted_ = false;
}

std::optional<CheckedMap> BackgroundCheck::takeResult() {
    if (running_.valid() &&
        running_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        std::optional<CheckedMap> result = running_.get();
        if (isWanted_) {
            return result;
        }
    }

    if (!running_.valid() && waiting_) {
        running_ =
            std::async(std::launch::async, checkMeekly, checker_, waiting_->file, waiting_->data);
        waiting_.reset();
        isWanted_ = true;
    }
    return std::nullopt;
}

}  // namespace cinderpath
