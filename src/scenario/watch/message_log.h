/// The latest commands and events of a run, in words.
#pragma once

#include <deque>
#include <vector>

#include "scenario/report/witness.h"
#include "ui/reports/watch_board.h"

namespace cinderpath {

/// Which messages are listed.
struct MessageChoice {
    /// Also those that come on every tick of a walk.
    bool withMoves = false;

    /// Only those that name it, and the news of checks. `Entity{}` is anybody.
    Entity about;
};

class MessageLog {
public:
    /// The witness must have seen the tick, since it knows the names of things that have gone.
    void hear(const FinishedTick& tick, const Witness& witness);

    /// For what does not come on every tick of a walk.
    void add(const BoardMessage& message);

    /// Newest first: up to `count` of them, after the newest `skipped`.
    std::vector<BoardMessage> latest(MessageChoice choice, std::size_t skipped,
                                     std::size_t count) const;

private:
    std::deque<BoardMessage> all_;
    std::deque<BoardMessage> notable_;
};

}  // namespace cinderpath
