#include "scenario/suite/jobs.h"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace cinderpath {
namespace {

/// How far each job may run ahead of a slow piece. What is done waits in memory for its turn.
constexpr std::size_t leadOfAJob = 32;

/// Which pieces are given out, done and finished.
class WorkBoard {
public:
    WorkBoard(std::size_t count, std::size_t lead) : count_(count), lead_(lead) {}

    /// Nothing once the work has run out, or is no longer wanted.
    std::optional<std::size_t> take(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, stop, [&] { return next_ == count_ || next_ < collected_ + lead_; });
        return stop.stop_requested() || next_ == count_ ? std::nullopt : std::optional(next_++);
    }

    void handIn(std::size_t number, const std::exception_ptr& thrown) {
        const std::scoped_lock lock(mutex_);
        done_[number] = thrown;
        changed_.notify_all();
    }

    /// Waits for the next piece in order, and throws what its work threw.
    void collectNext() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return done_.contains(collected_); });
        const std::exception_ptr thrown = done_.extract(collected_++).mapped();
        changed_.notify_all();
        if (thrown) {
            std::rethrow_exception(thrown);
        }
    }

private:
    std::size_t count_;
    std::size_t lead_;

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::size_t next_ = 0;
    std::size_t collected_ = 0;
    std::map<std::size_t, std::exception_ptr> done_;
};

void workThrough(WorkBoard& board, const std::function<void(std::size_t)>& work,
                 const std::stop_token& stop) {
    while (const std::optional<std::size_t> number = board.take(stop)) {
        try {
            work(*number);
            board.handIn(*number, nullptr);
        } catch (...) {
            board.handIn(*number, std::current_exception());
        }
    }
}

}  // namespace

void runInOrder(std::size_t count, std::size_t jobs, const std::function<void(std::size_t)>& work,
                const std::function<void(std::size_t)>& finish) {
    if (jobs <= 1) {
        for (std::size_t number = 0; number < count; ++number) {
            work(number);
            finish(number);
        }
        return;
    }

    WorkBoard board(count, jobs * leadOfAJob);
    std::vector<std::jthread> threads(std::min(jobs, count));
    for (std::jthread& thread : threads) {
        thread = std::jthread([&](const std::stop_token& stop) { workThrough(board, work, stop); });
    }

    for (std::size_t number = 0; number < count; ++number) {
        board.collectNext();
        finish(number);
    }
}

}  // namespace cinderpath
