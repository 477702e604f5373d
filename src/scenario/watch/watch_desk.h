/// A tester's sitting with some cases: which is shown, how far it has run, and what the keys do.
/// Nothing that a key does reaches a run, which can only be stepped or begun again.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "scenario/suite/find_cases.h"
#include "scenario/watch/watched_run.h"
#include "ui/tick_pacer.h"

namespace cinderpath {

/// For the picture and the sound. Either may be left empty.
struct WatchListener {
    /// A run is about to have its first tick.
    std::function<void(const Scenario&)> began;

    /// The flag is false for a tick that is skipped over on the way to another.
    std::function<void(const Simulation&, bool)> ticked;

    /// The hero has come to another map, whose first tick is about to be told.
    std::function<void(const Playthrough&)> travelled;
};

class WatchDesk {
public:
    /// There must be a case. The cases and the bindings must outlive it.
    WatchDesk(std::span<const SuiteCase> cases, const KeyBindings& bindings,
              WatchListener listener = {});

    void handle(const KeyChanged& change);

    /// Call it once a frame.
    void advance(double seconds);

    /// Null for a case that cannot be read or run.
    const WatchedRun* watched() const { return watched_ ? &*watched_ : nullptr; }

    const TickPacer& pacer() const { return pacer_; }

    /// For `Scene`.
    double tickShare() const { return canTick() ? pacer_.share() : 1; }

    /// The pawn that is followed. There must be a run.
    Entity subject() const;

    WatchBoard board() const;
    WatchMarks marks() const;

private:
    struct DeskKey {
        std::string_view key;

        /// For the hints. Where it is empty, the key shares the hint of the next.
        std::string_view job;

        bool repeats = false;
        void (*act)(WatchDesk&) = nullptr;
    };

    static constexpr std::string_view nextFileKey = "Page down";
    static std::span<const DeskKey> deskKeys();

    /// Which of the files the case is in.
    std::size_t fileIndex() const;

    bool canTick() const { return watched_ && !watched_->run().isOver(); }
    TickNews tick(bool isShown);
    void begin();
    void restart();
    void showCase(std::size_t index);
    void turnCase(int step);
    void turnFile(int step);
    void goBackTo(Ticks tick);
    void catchUp();
    void skipTo(TickNews wanted);
    void scroll(int lines);
    void followNext();
    MessageChoice messageChoice() const;
    std::string messagesHeading() const;
    std::string position() const;
    std::vector<KeyHint> hints() const;

    std::span<const SuiteCase> cases_;
    const KeyBindings* bindings_;
    WatchListener listener_;

    /// The first case of each file.
    std::vector<std::size_t> fileStarts_;

    std::size_t index_ = 0;
    std::optional<WatchedRun> watched_;

    /// Why there is no run.
    std::string error_;

    TickPacer pacer_;

    /// What is left of the moment that the eye is given before a run starts, in seconds.
    double leadIn_ = 0;

    /// Going back costs a whole run, so all the presses of a frame are answered by one.
    std::optional<Ticks> wantedTick_;

    WatchMarks marks_;
    bool showsMoves_ = false;
    bool showsSubjectAlone_ = false;

    /// How many of the newest messages are scrolled out of sight.
    std::size_t scrolled_ = 0;
};

}  // namespace cinderpath
