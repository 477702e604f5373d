#include "playthrough/recording/replayer.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/recording/recorded_overlays.h"
#include "io/recording/recording_lines.h"
#include "io/tiled/load_map.h"
#include "playthrough/recording/build_fingerprint.h"
#include "playthrough/recording/command_parts.h"
#include "playthrough/recording/hashes.h"
#include "playthrough/saves/archive.h"

namespace cinderpath {
namespace {

Level levelOf(const Take& take) {
    return take.isOnMap() ? withHero(take.level, take.catalog) : take.level;
}

/// A career knows an area by its file, and a scenario's take has only the scenario's name.
std::string firstFileOf(const Take& take) {
    return take.career && !take.isOnMap() ? take.careerArea + ".tmj" : take.source;
}

Playthrough playthroughOf(const Take& take) {
    if (take.save) {
        const auto find = [&take](const SavedMap& saved) {
            const auto found = take.save->maps.find(saved.source);
            if (found == take.save->maps.end()) {
                throw InputError(saved.source, "", "it was not in play when this was recorded");
            }
            return FoundMap{found->second.file, found->second.map};
        };
        return PlaythroughArchive::load(take.source, take.save->text, take.catalog, find)
            .playthrough;
    }

    Playthrough playthrough(take.catalog, levelOf(take), take.seed, take.source, firstFileOf(take),
                            take.resumption);
    if (take.career) {
        playthrough.beginCareer(*take.career);
    }
    return playthrough;
}

void describeContent(const ContentFingerprints& then, const ContentFingerprints& now,
                     std::vector<std::string>& changes) {
    for (const auto& [label, hash] : then) {
        const auto found = now.find(label);
        if (found == now.end() || found->second != hash) {
            changes.push_back(fmt::format("The content differs: {} in data/ {}.", label,
                                          found == now.end() ? "is gone" : "changed"));
        }
    }
    for (const auto& [label, hash] : now) {
        if (!then.contains(label)) {
            changes.push_back(fmt::format("The content differs: {} in data/ is new.", label));
        }
    }
}

void describeMaps(const Take& take, std::vector<std::string>& changes) {
    const auto compare = [&changes](const std::string& file, std::uint64_t then,
                                    std::uint64_t now) {
        const std::string change = fmt::format("The content differs: the map {} changed.", file);
        if (then != now && std::ranges::count(changes, change) == 0) {
            changes.push_back(change);
        }
    };

    if (take.mapFingerprint) {
        compare(take.source, *take.mapFingerprint, fingerprintOf(levelOf(take), take.catalog));
    }

    std::vector<Journey> journeys = take.journeys;
    if (take.save) {
        for (const auto& [source, map] : take.save->maps) {
            journeys.push_back(map);
        }
    }
    for (const Journey& journey : journeys) {
        if (journey.map) {
            compare(journey.file, journey.fingerprint,
                    fingerprintOf(journey.map->level, take.catalog));
        }
    }
}

}  // namespace

Replayer::Replayer(const Take& take) : take_(&take), playthrough_(playthroughOf(take)) {}

void Replayer::tick() {
    const Ticks now = nextTick_++;
    if (const auto journey = std::ranges::find(take_->journeys, now, &Journey::tick);
        journey != take_->journeys.end()) {
        travel(*journey);
    } else if (now == std::ssize(take_->hashes)) {
        makeUnnotedJourney();
    }
    if (std::ranges::binary_search(take_->saves, now)) {
        PlaythroughArchive::settle(playthrough_);
    }

    std::vector<Command> commands;
    while (nextCommand_ < take_->commands.size() && take_->commands[nextCommand_].tick == now) {
        const NamedCommand& named = take_->commands[nextCommand_++];
        if (const std::optional<std::string> cause = whyImpossible(named)) {
            diverge(now, *cause);
            continue;
        }

        Command& command = commands.emplace_back(named.command);
        subjectOf(command) = playthrough_.entityNamed(named.subject);
        if (Entity* target = targetOf(command)) {
            *target = playthrough_.entityNamed(named.target);
        }
    }

    playthrough_.tick(commands);
    if (divergence_ || now >= std::ssize(take_->hashes)) {
        return;
    }
    if (const std::uint64_t hash = hashOf(playthrough_.simulation()); hash != take_->hashes[now]) {
        diverge(now, fmt::format("the state's hash was {} and is now {}",
                                 printHash(take_->hashes[now]), printHash(hash)));
    }
}

std::optional<std::string> Replayer::whyImpossible(const NamedCommand& named) const {
    for (const std::string& name : {named.subject, named.target}) {
        if (!name.empty() && !playthrough_.entityNamed(name)) {
            return fmt::format("a command names '{}', which has not appeared", name);
        }
    }

    const World& world = playthrough_.simulation().world();
    const Entity actor = playthrough_.entityNamed(named.subject);
    if (std::holds_alternative<UseBag>(named.command) && world.isPresent(actor) &&
        !world.bags.contains(actor)) {
        return fmt::format("a command uses the bag of '{}', which has none", named.subject);
    }
    return std::nullopt;
}

void Replayer::travel(const Journey& journey) {
    if (!playthrough_.destination()) {
        diverge(journey.tick, "the hero had gone through a portal, and now has not");
        return;
    }

    // A journey back to the first level has no map, and a take from a save has no such level.
    const auto load = [&journey](const std::string& file) {
        if (!journey.map) {
            throw InputError(file, "",
                             "this take did not begin on a level that it could go back to");
        }
        return journey.map;
    };
    try {
        playthrough_.travel(journey.map ? journey.file : firstFileOf(*take_), load);
    } catch (const InputError& error) {
        diverge(journey.tick, error.what());
    }
}

/// A journey is noted once it is made, so one that crashed has no line.
void Replayer::makeUnnotedJourney() {
    const std::optional<std::string> destination = playthrough_.destination();
    if (!destination || !take_->readMap) {
        return;
    }

    try {
        playthrough_.travel(*destination, take_->readMap);
    } catch (const InputError&) {
        // The hero stayed in play too.
        return;
    }
}

void Replayer::diverge(Ticks tick, std::string cause) {
    if (!divergence_) {
        divergence_ = {tick, std::move(cause)};
    }
}

bool isOutdated(const Take& take) {
    if (!take.isBeforeReload) {
        return false;
    }

    std::vector<std::string> changes;
    describeContent(take.content, fingerprintsOf(take.catalog), changes);
    describeMaps(take, changes);
    return !changes.empty();
}

std::vector<std::string> describeChanges(const Recording& recording, const Catalog& catalog) {
    std::vector<std::string> changes;
    if (recording.build != buildFingerprint()) {
        changes.push_back(fmt::format("The build differs: it was '{}' and is now '{}'.",
                                      recording.build, buildFingerprint()));
    }
    if (const std::optional<std::string> missing = describeMissingOverlays(recording, catalog)) {
        changes.push_back(*missing);
    }
    describeContent(recording.content, fingerprintsOf(catalog), changes);

    for (const Take& take : recording.takes) {
        if (!take.isBeforeReload) {
            describeMaps(take, changes);
        }
    }
    return changes;
}

}  // namespace cinderpath
