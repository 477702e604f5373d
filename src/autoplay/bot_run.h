/// One new game, played by the bot until it has won or lost.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "autoplay/bot_report.h"
#include "playthrough/map_shelf.h"
#include "playthrough/playthrough.h"

namespace cinderpath {

class Recorder;

struct BotSetting {
    const Catalog& catalog;
    const Walkthrough& walkthrough;
    MapShelf& shelf;

    /// The folder that has a map for each of the story's areas.
    std::filesystem::path maps;

    /// Either may be left out. `tell` is handed a line for each step, level and death.
    Recorder* recorder = nullptr;
    std::function<void(const std::string&)> tell;
};

class BotRun {
public:
    /// What the setting refers to must outlive it. Throws `InputError` if a map cannot be read, or
    /// lacks something that the walkthrough names.
    BotRun(BotSetting setting, const BotChoices& choices);

    /// First takes the hero to another map, if it has departed for one.
    void tick();

    bool hasWon() const { return hasWon_; }
    bool isOver() const { return hasWon_ || defeat_; }

    /// A run that is not over counts as lost, for having been stopped.
    std::string report(bool asJson) const;

    const Playthrough& playthrough() const { return playthrough_; }
    const LoadedMap& map() const;

    /// The step that the bot is at.
    std::string describeStep() const { return bot_.route().describe(view()); }

private:
    Outlook view() const { return {playthrough_.simulation(), playthrough_.level()}; }
    std::string fileOf(std::size_t area) const;
    std::string whereabouts() const;
    void judge(const Outlook& seen);
    void tellNews(const Outlook& seen);

    BotSetting setting_;
    BotChoices choices_;
    std::shared_ptr<const LoadedMap> firstMap_;
    Playthrough playthrough_;
    Bot bot_;
    BotReport report_;

    bool hasWon_ = false;
    std::optional<std::string> defeat_;
    std::optional<Ticks> toldStepSince_;
};

}  // namespace cinderpath
