/// The words of a `WatchDesk`.
#include <algorithm>

#include <fmt/core.h>

#include "scenario/report/plain_text.h"
#include "scenario/watch/watch_desk.h"

namespace cinderpath {
namespace {

/// More than any screen has room for, in messages and in bytes.
constexpr std::size_t messagesShown = 80;
constexpr std::size_t longestText = 800;

/// Users' text may be of any length and hold anything.
void makeFit(std::string& text) {
    text.resize(std::min(text.size(), longestText));
    std::ranges::replace(text, '\n', ' ');
    std::ranges::replace(text, '\t', ' ');

    const auto isGap = [](char first, char second) { return first == ' ' && second == ' '; };
    text.erase(std::unique(text.begin(), text.end(), isGap), text.end());
    text = printable(text);
}

void makeFit(WatchBoard& board) {
    makeFit(board.name);
    makeFit(board.about);
    for (BoardCheck& check : board.checks) {
        makeFit(check.words);
        makeFit(check.detail);
    }
    for (BoardMessage& message : board.messages) {
        makeFit(message.words);
    }
}

void describeRun(const Scenario& scenario, const WatchedRun& watched, WatchBoard& board) {
    const Ticks now = watched.run().now();
    board.about = scenario.about;
    board.clock = now < 0 ? "Before tick 0"
                          : fmt::format("Tick {} of {}, {:.2f} s", now, scenario.duration - 1,
                                        toSeconds(now));
    board.progress = toSeconds(now + 1) / toSeconds(scenario.duration);
    board.checks = watched.checks();

    if (watched.run().isOver()) {
        const std::size_t failures = watched.run().failures().size();
        board.verdict = failures == 0 ? CheckState::Met : CheckState::Failed;
        board.verdictWords = failures == 0 ? "PASS" : "FAIL";
    }
}

}  // namespace

WatchBoard WatchDesk::board() const {
    const SuiteCase& shown = cases_[index_];

    // The folders would crowd out the case, which is what tells one from the next.
    const std::size_t slash = shown.file.rfind('/');
    WatchBoard board{.name = shown.name.substr(slash == std::string::npos ? 0 : slash + 1),
                     .hints = hints()};
    if (cases_.size() > 1) {
        board.position = fmt::format("Case {} of {}", index_ + 1, cases_.size());
    }

    if (watched_) {
        describeRun(*shown.scenario, *watched_, board);
        board.messages = watched_->log().latest(showsMoves_, scrolled_, messagesShown);
        board.messagesHeading =
            fmt::format("Messages{}{}", showsMoves_ ? "" : ", less moves",
                        scrolled_ > 0 ? fmt::format(" ({} newer)", scrolled_) : "");
    } else {
        board.checks = {{CheckState::Failed, "error", "It cannot be run", error_}};
        board.verdict = CheckState::Failed;
        board.verdictWords = "ERROR";
    }

    makeFit(board);
    return board;
}

std::vector<KeyHint> WatchDesk::hints() const {
    std::vector<KeyHint> hints = pacer_.hints(*bindings_);
    std::string keysOfJob;
    for (const DeskKey& each : deskKeys()) {
        keysOfJob += legibleKey(each.key);
        if (each.job.empty()) {
            keysOfJob += ' ';
            continue;
        }

        if (each.key != keys::right || cases_.size() > 1) {
            hints.push_back({keysOfJob, each.job});
        }
        keysOfJob.clear();
    }

    hints.push_back({std::string(bindings_->keyOf(Action::Debug)), "Navmesh"});
    hints.push_back({std::string(keys::escape), "Leave"});
    return hints;
}

}  // namespace cinderpath
