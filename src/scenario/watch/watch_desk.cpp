#include "scenario/watch/watch_desk.h"

#include <algorithm>
#include <array>
#include <utility>

#include "ui/framing.h"

namespace cinderpath {
namespace {

constexpr double leadInSeconds = 0.7;

void flip(bool& flag) {
    flag = !flag;
}

void zoom(WatchMarks& marks, int step) {
    marks.zoom = std::clamp(marks.zoom + step, -mostZoomSteps, mostZoomSteps);
}

}  // namespace

WatchDesk::WatchDesk(std::span<const SuiteCase> cases, const KeyBindings& bindings,
                     WatchListener listener)
    : cases_(cases), bindings_(&bindings), listener_(std::move(listener)) {
    for (std::size_t index = 0; index < cases.size(); ++index) {
        if (index == 0 || cases[index].file != cases[index - 1].file) {
            fileStarts_.push_back(index);
        }
    }
    restart();
}

std::span<const WatchDesk::DeskKey> WatchDesk::deskKeys() {
    static const auto all = std::to_array<DeskKey>({
        {",", "Back a tick", true,
         [](WatchDesk& desk) {
             const Ticks now = desk.watched_ ? desk.watched_->run().now() : -1;
             desk.goBackTo(desk.wantedTick_.value_or(now) - 1);
         }},
        {keys::enter, "Next message", true,
         [](WatchDesk& desk) { desk.skipTo(TickNews::Message); }},
        {"End", "Next failure or end", false,
         [](WatchDesk& desk) { desk.skipTo(TickNews::Failure); }},
        {"Home", "Start", false, [](WatchDesk& desk) { desk.goBackTo(-1); }},
        {"R", "Run again", false, [](WatchDesk& desk) { desk.restart(); }},
        {keys::left, "", false, [](WatchDesk& desk) { desk.turnCase(-1); }},
        {keys::right, "Case", false, [](WatchDesk& desk) { desk.turnCase(1); }},
        {"Page up", "", false, [](WatchDesk& desk) { desk.turnFile(-1); }},
        {nextFileKey, "File", false, [](WatchDesk& desk) { desk.turnFile(1); }},
        {keys::up, "", true, [](WatchDesk& desk) { desk.scroll(1); }},
        {keys::down, "Scroll", true, [](WatchDesk& desk) { desk.scroll(-1); }},
        {"M", "Moves", false,
         [](WatchDesk& desk) {
             flip(desk.showsMoves_);
             desk.scrolled_ = 0;
         }},
        {"N", "Names", false, [](WatchDesk& desk) { flip(desk.marks_.showsNames); }},
        {"F", "Follow", true, [](WatchDesk& desk) { desk.followNext(); }},
        {"O", "Only its messages", false,
         [](WatchDesk& desk) {
             flip(desk.showsSubjectAlone_);
             desk.scrolled_ = 0;
         }},
        {"-", "", false, [](WatchDesk& desk) { zoom(desk.marks_, -1); }},
        {"=", "Zoom", false, [](WatchDesk& desk) { zoom(desk.marks_, 1); }},
    });
    return all;
}

void WatchDesk::handle(const KeyChanged& change) {
    if (!change.isDown || pacer_.handleAsOnlooker(change, *bindings_)) {
        return;
    }
    if (bindings_->actionOf(change.key) == Action::Debug) {
        if (!change.isRepeat) {
            flip(marks_.showsNavmesh);
        }
        return;
    }

    const std::span<const DeskKey> all = deskKeys();
    const auto found = std::ranges::find(all, change.key, &DeskKey::key);
    if (found != all.end() && (found->repeats || !change.isRepeat)) {
        // Single ticks that were asked for earlier in this frame come first.
        if (pacer_.hasSingleTicks()) {
            advance(0);
        }
        found->act(*this);
    }
}

void WatchDesk::advance(double seconds) {
    catchUp();

    const double waited = std::min(seconds, leadIn_);
    leadIn_ -= waited;
    pacer_.advance(seconds - waited, [this] {
        if (canTick() && tick(true) == TickNews::Failure) {
            pacer_.setPaused(true);
        }
        return canTick();
    });
}

/// A fault of ours ends this run and not the sitting, as it ends one case and not the suite.
TickNews WatchDesk::tick(bool isShown) {
    TickNews news = TickNews::Failure;
    try {
        news = watched_->tick();
    } catch (const std::exception& error) {
        error_ = describeError(error, cases_[index_].name);
        watched_.reset();
        return news;
    }

    if (const RunInProgress& run = watched_->run(); run.playthrough().arrivesAt(run.now())) {
        marks_.subject = {};
        if (listener_.travelled) {
            listener_.travelled(run.playthrough());
        }
    }

    scrolled_ = 0;
    if (news == TickNews::Failure && watched_->culprit() && !wantedTick_) {
        marks_.subject = watched_->culprit();
    }
    if (listener_.ticked) {
        listener_.ticked(watched_->simulation(), isShown);
    }
    return news;
}

void WatchDesk::begin() {
    const SuiteCase& shown = cases_[index_];
    watched_.reset();
    error_ = shown.error;
    scrolled_ = 0;
    if (!shown.scenario) {
        return;
    }

    try {
        watched_.emplace(*shown.scenario);
    } catch (const std::exception& error) {
        error_ = describeError(error, shown.name);
        return;
    }
    if (listener_.began) {
        listener_.began(*shown.scenario);
    }
}

void WatchDesk::restart() {
    wantedTick_.reset();
    begin();
    pacer_.startOver();
    leadIn_ = leadInSeconds;
}

void WatchDesk::showCase(std::size_t index) {
    if (index != index_) {
        index_ = index;
        marks_.subject = {};
        restart();
    }
}

void WatchDesk::turnCase(int step) {
    showCase((index_ + cases_.size() + step) % cases_.size());
}

void WatchDesk::turnFile(int step) {
    showCase(fileStarts_[(fileIndex() + fileStarts_.size() + step) % fileStarts_.size()]);
}

std::size_t WatchDesk::fileIndex() const {
    return std::ranges::upper_bound(fileStarts_, index_) - fileStarts_.begin() - 1;
}

void WatchDesk::goBackTo(Ticks tick) {
    pacer_.setPaused(true);
    wantedTick_ = std::max<Ticks>(tick, -1);
}

/// Runs are deterministic, so the way back to a tick is from the start.
void WatchDesk::catchUp() {
    if (!wantedTick_) {
        return;
    }

    begin();
    while (canTick() && watched_->run().now() < *wantedTick_) {
        tick(false);
    }
    wantedTick_.reset();
}

void WatchDesk::skipTo(TickNews wanted) {
    catchUp();
    pacer_.setPaused(true);

    TickNews news = TickNews::None;
    while (canTick() && news < wanted) {
        news = tick(false);
        if (news == TickNews::Message) {
            const auto last = watched_->log().latest({.about = messageChoice().about}, 0, 1);
            const bool isListed = !last.empty() && last.front().tick == watched_->run().now();
            news = isListed ? news : TickNews::None;
        }
    }
}

/// It pauses, or the next tick would scroll back.
void WatchDesk::scroll(int lines) {
    catchUp();
    if (lines > 0 && watched_ &&
        !watched_->log().latest(messageChoice(), scrolled_ + 1, 1).empty()) {
        pacer_.setPaused(true);
        ++scrolled_;
    } else if (lines < 0 && scrolled_ > 0) {
        --scrolled_;
    }
}

void WatchDesk::followNext() {
    if (!watched_) {
        return;
    }

    std::vector<Entity> pawns;
    for (const auto& [entity, pawn] : watched_->simulation().world().pawns) {
        pawns.push_back(entity);
    }
    if (!pawns.empty()) {
        const auto present = std::ranges::find(pawns, subject());
        marks_.subject = present >= pawns.end() - 1 ? pawns.front() : *(present + 1);
        scrolled_ = showsSubjectAlone_ ? 0 : scrolled_;
    }
}

/// The one who was chosen, or else the first to be given an order, the hero or the first pawn.
Entity WatchDesk::subject() const {
    const State& state = watched_->simulation().state();
    for (const Entity each : {marks_.subject, watched_->witness().firstOrdered(), state.focus}) {
        if (each && state.world.footprints.contains(each)) {
            return each;
        }
    }

    const Table<Pawn>& pawns = state.world.pawns;
    return pawns.begin() == pawns.end() ? Entity{} : pawns.begin()->entity;
}

MessageChoice WatchDesk::messageChoice() const {
    return {showsMoves_, showsSubjectAlone_ ? subject() : Entity{}};
}

WatchMarks WatchDesk::marks() const {
    WatchMarks marks = marks_;
    marks.subject = watched_ ? subject() : Entity{};
    if (marks.subject) {
        marks.walked = watched_->witness().trails().at(marks.subject).walked;
    }
    return marks;
}

}  // namespace cinderpath
