/// Runs a take again, and notes the first tick that is not as it was recorded.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/recording/recording.h"
#include "playthrough/playthrough.h"

namespace cinderpath {

struct Divergence {
    Ticks tick = 0;
    std::string cause;
};

class Replayer {
public:
    /// The take must outlive it. Throws `InputError`.
    explicit Replayer(const Take& take);

    /// Counted from the beginning of the take.
    Ticks nextTick() const { return nextTick_; }

    bool isOver() const { return nextTick_ >= take_->length; }

    /// It goes on past a divergence, less the commands that can no longer be given.
    void tick();

    const Playthrough& playthrough() const { return playthrough_; }
    const std::optional<Divergence>& divergence() const { return divergence_; }

private:
    std::optional<std::string> whyImpossible(const NamedCommand& named) const;
    void travel(const Journey& journey);
    void makeUnnotedJourney();
    void diverge(Ticks tick, std::string cause);

    const Take* take_;
    Playthrough playthrough_;
    Ticks nextTick_ = 0;
    std::size_t nextCommand_ = 0;
    std::optional<Divergence> divergence_;
};

/// Whether a live reload came after the take, and its maps or definitions are not what they were.
/// If it then differs, that says nothing against the game.
bool isOutdated(const Take& take);

/// A sentence for each way in which the build, `data/` or a map is not what it was.
std::vector<std::string> describeChanges(const Recording& recording, const Catalog& catalog);

}  // namespace cinderpath
