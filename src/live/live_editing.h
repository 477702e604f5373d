/// Keeps a running game in step with its files: it watches them, reads those that are saved, and
/// keeps the news of how that went. `docs/live-editing.md` has the rules.
#pragma once

#include "live/background_check.h"
#include "live/reload.h"
#include "ui/reports/reload_news.h"

namespace cinderpath {

class LiveEditing {
public:
    /// Puts a reload into the game. If it throws, it must have changed nothing.
    using Applier = std::function<void(const Reload&)>;

    LiveEditing(SaveWatch watch, EditionReaders readers, MapChecker checker);

    /// Call it once a frame. `edition` and `maps` are the game's own, which `apply` changes.
    void update(double seconds, const Edition& edition, const MapsInPlay& maps,
                const Applier& apply);

    const ReloadNews& news() const { return news_; }

    /// The fault that has just come on the screen, as "FILE: PLACE: CAUSE".
    std::optional<std::string> takeNewFault();

private:
    void watchSourcesOf(const MapsInPlay& maps);
    void attempt(Saves saves, const Edition& edition, const MapsInPlay& maps, const Applier& apply);
    void showFaultIfDue(double seconds);
    void tell(std::string note);
    void tellFindings(const CheckedMap& checked);

    SaveWatch watch_;
    EditionReaders readers_;
    BackgroundCheck check_;

    /// Those whose sources are watched.
    std::vector<std::shared_ptr<const LoadedMap>> watched_;

    /// The files of a map that could not be read, any of which may mend it.
    std::vector<std::filesystem::path> suspects_;
    FileTime suspectedAt_;

    /// It is held back for a moment, since the rest of the save may be on its way.
    std::optional<InputError> heldFault_;
    double heldFor_ = 0;
    std::optional<std::string> newFault_;

    ReloadNews news_;
};

/// "camp.tmj", or "ghoul.json and 2 more".
std::string describeSaves(const Saves& saves);

}  // namespace cinderpath
