#include "autoplay/bot_run.h"

#include <utility>

#include <fmt/core.h>

#include "autoplay/read_walkthrough.h"
#include "io/recording/recording_file.h"
#include "playthrough/recording/recorder.h"

namespace cinderpath {

BotRun::BotRun(BotSetting setting, const BotChoices& choices)
    : setting_(std::move(setting)),
      choices_(choices),
      firstMap_(setting_.shelf.load(fileOf(0))),
      playthrough_(setting_.catalog, withHero(firstMap_->level, setting_.catalog), choices.seed,
                   fileOf(0)),
      bot_(setting_.walkthrough, choices) {
    for (const RouteLeg& leg : setting_.walkthrough.legs) {
        checkNames(leg, setting_.shelf.load(fileOf(leg.area))->level, setting_.walkthrough.file);
    }

    playthrough_.beginCareer({.difficulty = choices.difficulty, .isNewGame = true});
    if (setting_.recorder != nullptr) {
        setting_.recorder->beginMap(playthrough_, choices.seed,
                                    addressOf(fileOf(0), setting_.maps));
    }
}

void BotRun::tick() {
    Recorder* recorder = setting_.recorder;
    if (const std::optional<std::string> file = playthrough_.destination()) {
        playthrough_.travel(*file,
                            [this](const std::string& next) { return setting_.shelf.load(next); });
        if (recorder != nullptr) {
            recorder->noteJourney(playthrough_, addressOf(*file, setting_.maps));
        }
    }

    const std::vector<Command> commands = bot_.play(view());
    if (recorder != nullptr) {
        recorder->noteCommands(commands);
    }
    playthrough_.tick(commands);
    if (recorder != nullptr) {
        recorder->noteState();
    }

    const Outlook seen = view();
    report_.observe(seen);
    judge(seen);
    if (setting_.tell) {
        tellNews(seen);
    }
}

std::string BotRun::report(bool asJson) const {
    const std::optional<std::string> defeat =
        isOver() ? defeat_ : "by being stopped " + whereabouts();
    return asJson ? report_.asJson(choices_, defeat, view())
                  : report_.asText(choices_, defeat, view());
}

const LoadedMap& BotRun::map() const {
    return playthrough_.map() != nullptr ? *playthrough_.map() : *firstMap_;
}

std::string BotRun::fileOf(std::size_t area) const {
    return setting_.maps / (setting_.catalog.campaign->story.areas.at(area).id + ".tmj");
}

std::string BotRun::whereabouts() const {
    const Outlook seen = view();
    return fmt::format("in {} at {:.1f},{:.1f}, on the step [{}]", seen.state.area.id, seen.at.x,
                       seen.at.y, describeStep());
}

void BotRun::judge(const Outlook& seen) {
    const BotManner& manner = setting_.walkthrough.manner;
    if (!seen.simulation.bus().messages<ActEnded>().empty()) {
        hasWon_ = true;
    } else if (report_.present().deaths >= manner.deaths) {
        defeat_ = fmt::format("by dying {} times {}", manner.deaths, whereabouts());
    } else if (seen.now - bot_.route().stepSince() > manner.patience) {
        defeat_ =
            fmt::format("by being stuck for {} {}", asMinutes(manner.patience), whereabouts());
    }
}

void BotRun::tellNews(const Outlook& seen) {
    const auto tell = [&](const std::string& news) {
        setting_.tell(fmt::format("{:>5} {} {:.0f},{:.0f}: {}", asMinutes(seen.now),
                                  seen.state.area.id, seen.at.x, seen.at.y, news));
    };

    const MessageBus& bus = seen.simulation.bus();
    for (const LevelGained& gain : bus.messages<LevelGained>()) {
        tell(fmt::format("level {}", gain.level));
    }
    for (const ItemMoved& move : bus.messages<ItemMoved>()) {
        if (move.to.holder == ItemHolder::Worn || move.gold < 0) {
            tell(fmt::format("{} {} {}", move.gold < 0 ? "buys" : "wears",
                             rarityNames.at(static_cast<std::size_t>(move.item.rarity)),
                             seen.catalog[move.item.kind].id));
        }
    }
    for (const Died& death : bus.messages<Died>()) {
        const Identity* killer = seen.world.identities.find(death.source);
        if (death.entity == seen.hero) {
            tell(killer != nullptr ? "killed by " + killer->name : "dies");
        }
    }
    if (std::exchange(toldStepSince_, bot_.route().stepSince()) != bot_.route().stepSince()) {
        tell(describeStep());
    }
}

}  // namespace cinderpath
