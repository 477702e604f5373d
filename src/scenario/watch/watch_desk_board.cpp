/// The words of a `WatchDesk`.
#include <algorithm>

#include <fmt/core.h>

#include "io/plain_text.h"
#include "scenario/watch/watch_desk.h"

namespace cinderpath {
namespace {

/// More than any screen has room for, in messages and in bytes.
constexpr std::size_t messagesShown = 80;
constexpr std::size_t longestText = 800;

/// Users' text may be of any length and hold anything.
void makeFit(std::string& text) {
    text.resize(std::min(text.size(), longestText));
    text = printable(onOneLine(text));
}

/// A space that does not break goes between a number and its unit.
void bindUnits(std::string& text) {
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    for (std::size_t space = text.find(' ', 1); space != std::string::npos;
         space = text.find(' ', space + 1)) {
        const std::string_view before = std::string_view(text).substr(0, space);
        const std::string_view after = std::string_view(text).substr(space + 1);
        const std::string_view word = after.substr(0, after.find_first_of(" ,)"));
        if ((isDigit(before.back()) && (word == "s" || word == "damage")) ||
            (before.ends_with("tick") && !word.empty() && isDigit(word.front()))) {
            text.replace(space, 1, "\u00A0");
        }
    }
}

void makeFit(WatchBoard& board) {
    makeFit(board.name);
    makeFit(board.about);
    makeFit(board.messagesHeading);
    for (BoardCheck& check : board.checks) {
        makeFit(check.words);
        makeFit(check.detail);
        bindUnits(check.words);
        bindUnits(check.detail);
    }
    for (BoardMessage& message : board.messages) {
        makeFit(message.words);
        bindUnits(message.words);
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
                     .position = position(),
                     .hints = hints()};

    if (watched_) {
        describeRun(*shown.scenario, *watched_, board);
        board.messages = watched_->log().latest(messageChoice(), scrolled_, messagesShown);
        board.messagesHeading = messagesHeading();
    } else {
        board.checks = {{CheckState::Failed, "error", "It cannot be run", error_}};
        board.verdict = CheckState::Failed;
        board.verdictWords = "ERROR";
    }

    makeFit(board);
    return board;
}

std::string WatchDesk::position() const {
    if (fileStarts_.size() > 1 && fileStarts_.size() < cases_.size()) {
        return fmt::format("File {}/{}, case {}/{}", fileIndex() + 1, fileStarts_.size(),
                           index_ + 1, cases_.size());
    }
    return cases_.size() > 1 ? fmt::format("Case {} of {}", index_ + 1, cases_.size()) : "";
}

std::string WatchDesk::messagesHeading() const {
    constexpr std::size_t longestName = 16;
    std::string heading = "Messages";
    if (const Entity about = messageChoice().about; about && watched_) {
        heading += fmt::format(
            " about '{}'", shortenedTo(longestName, watched_->witness().trails().at(about).name));
    }
    heading += showsMoves_ ? "" : " (moves hidden)";
    return scrolled_ > 0 ? fmt::format("{}, {} newer", heading, scrolled_) : heading;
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

        const bool isIdle = (each.key == keys::right && cases_.size() == 1) ||
                            (each.key == nextFileKey && fileStarts_.size() == 1);
        if (!isIdle) {
            hints.push_back({keysOfJob, std::string(each.job)});
        }
        keysOfJob.clear();
    }

    hints.push_back({std::string(bindings_->keyOf(Action::Debug)), "Navmesh"});
    hints.push_back({std::string(keys::escape), "Leave"});
    return hints;
}

}  // namespace cinderpath
