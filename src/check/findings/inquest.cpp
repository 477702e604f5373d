#include "check/findings/inquest.h"

#include <algorithm>

#include <fmt/core.h>

namespace cinderpath {
namespace {

/// A longer chain is told by its first and last links.
constexpr std::size_t firstLinksTold = 4;
constexpr std::size_t lastLinksTold = 4;

constexpr std::string_view blank = "{}";

std::string filledIn(std::string words, const std::string& name) {
    return words.replace(words.rfind(blank), blank.size(), name);
}

}  // namespace

Inquest::Inquest(const Expedition& forced, const Achievements& real, const MapNaming& naming,
                 HindranceFinder& hindrances)
    : forced_(&forced),
      real_(&real),
      naming_(&naming),
      hindrances_(&hindrances),
      level_(&forced.survey().level()),
      clues_(slotOf({Want::Sort::Trigger, level_->triggers.size()})) {
    const auto add = [this](KindId item, std::string_view how, Want source) {
        const std::string words =
            how.empty() ? "needs {}"
                        : fmt::format("needs the {} {} {{}}", naming_->kind(item), how);
        sources_[item].push_back({words, source, Deadlock::Key});
    };

    for (std::size_t thing = 0; thing < level_->placements.size(); ++thing) {
        if (forced.survey().kindOf(thing).item) {
            add(level_->placements[thing].kind, "", {Want::Sort::Thing, thing});
        }
        for (const KindId item : forced.wiring().things[thing].loot) {
            add(item, "dropped by", {Want::Sort::Thing, thing});
        }
    }
    for (std::size_t trigger = 0; trigger < level_->triggers.size(); ++trigger) {
        for (const KindId item : level_->triggers[trigger].gives) {
            add(item, "given by", wantOf(trigger));
        }
    }
}

Explanation Inquest::explain(Want first) {
    std::vector<const Clue*> chain;
    std::vector<bool> isSeen(clues_.size());
    Deadlock lastOpener = Deadlock::None;
    std::optional<Want> want = first;
    for (; want && !isSeen[slotOf(*want)]; want = chain.back()->next) {
        isSeen[slotOf(*want)] = true;
        chain.push_back(&clueTo(*want, first));
        lastOpener = chain.back()->opens == Deadlock::None ? lastOpener : chain.back()->opens;
    }

    if (want != first) {
        return {tell(chain, want ? nameOf(*want) + " itself" : "")};
    }
    const std::string sort = first.sort == Want::Sort::Trigger
                                 ? "trigger"
                                 : naming_->kind(level_->placements[first.number].kind);
    return {tell(chain, "this very " + sort), lastOpener};
}

/// `lastName` is for what the last clue names, if it names anything.
std::string Inquest::tell(const std::vector<const Clue*>& chain,
                          const std::string& lastName) const {
    std::string words;
    for (std::size_t link = 0; link < chain.size(); ++link) {
        words += link == 0 ? "" : ", which ";
        if (link == firstLinksTold && link + lastLinksTold < chain.size()) {
            link = chain.size() - lastLinksTold;
            words += "in the end ";
        }

        const Clue& clue = *chain[link];
        const bool isLast = link + 1 == chain.size();
        words +=
            clue.next ? filledIn(clue.words, isLast ? lastName : nameOf(*clue.next)) : clue.words;
    }
    return words;
}

std::size_t Inquest::slotOf(Want want) const {
    return static_cast<std::size_t>(want.sort) * level_->placements.size() + want.number;
}

Want Inquest::wantOf(std::size_t trigger) const {
    const Trigger& rule = level_->triggers[trigger];
    const std::vector<std::size_t>& watched = forced_->wiring().watched[trigger];
    const bool isPartOfThing = rule.cause != TriggerCause::Enter && watched.size() == 1 &&
                               level_->placements[watched.front()].name == rule.name;
    return isPartOfThing ? Want{Want::Sort::Thing, watched.front()}
                         : Want{Want::Sort::Trigger, trigger};
}

std::string Inquest::nameOf(Want want) const {
    return want.sort == Want::Sort::Trigger ? naming_->trigger(want.number)
                                            : naming_->thing(want.number);
}

/// Of several, by choice the one that closes the circle.
const Inquest::Clue& Inquest::clueTo(Want want, Want first) {
    std::vector<Clue>& clues = clues_[slotOf(want)];
    if (clues.empty() && want.sort == Want::Sort::Thing) {
        clues = cluesToThing(want.number);
    } else if (clues.empty()) {
        clues = want.sort == Want::Sort::Barrier ? cluesToBarrier(want.number)
                                                 : cluesToTrigger(want.number);
    }

    const auto closing = std::ranges::find(clues, std::optional(first), &Clue::next);
    return closing != clues.end() ? *closing : clues.front();
}

std::vector<Inquest::Clue> Inquest::cluesFrom(const std::vector<std::size_t>& triggers,
                                              const std::string& words, Deadlock opens) const {
    std::vector<Clue> clues;
    clues.reserve(triggers.size());
    for (const std::size_t trigger : triggers) {
        clues.push_back({words, wantOf(trigger), opens});
    }
    return clues;
}

std::vector<Inquest::Clue> Inquest::cluesToThing(std::size_t thing) {
    const ThingWiring& wires = forced_->wiring().things[thing];
    const ThingProgress& real = real_->things[thing];
    if (!real.isPresent) {
        return cluesFrom(wires.spawnedBy, "is spawned by {}");
    }
    if (!real.isAwake) {
        return cluesToBarrier(thing);
    }
    if (real.isUsed || real.isLooted) {
        return {{"is where a one-way ladder, portal or trigger leaves the hero no way back"}};
    }
    if (real.touch && real.isShut && forced_->survey().kindOf(thing).isDoor()) {
        return cluesToBarrier(thing);
    }

    const ThingProgress& forced = forced_->achievements().things[thing];
    const std::optional<Access>& access = wires.wantsHit && !real.hit ? forced.hit : forced.touch;
    if (access && access->behind) {
        return {{"is behind {}", Want{Want::Sort::Barrier, *access->behind}}};
    }
    if (const std::optional<std::size_t> door = access ? shutDoorBy(thing) : std::nullopt) {
        return {{"is behind {}", Want{Want::Sort::Barrier, *door}}};
    }
    if (access) {
        return {{"needs a door open, or a weapon from behind one, that the hero can never have"}};
    }
    if (wires.wantsHit && !real.hit && hindrances_->isOpenToShots(thing)) {
        return {{wires.wantsHarm ? "cannot be harmed with any weapon that the hero can get"
                                 : "cannot be hit with any weapon that the hero can get"}};
    }
    return {clueToPlace(thing)};
}

/// What is in a doorway or just past it is reached from this side, once the door is out of the way.
std::optional<std::size_t> Inquest::shutDoorBy(std::size_t thing) const {
    const LevelSurvey& survey = forced_->survey();
    for (const std::size_t door : forced_->wiring().barriers) {
        if (door != thing && survey.kindOf(door).isDoor() && survey.wasForced(door) &&
            gapBetween(survey.footprintOf(thing), survey.footprintOf(door)) <=
                survey.catalog().rules.handReach) {
            return door;
        }
    }
    return std::nullopt;
}

Inquest::Clue Inquest::clueToPlace(std::size_t thing) {
    if (std::string words = hindrances_->hindranceTo(thing); !words.empty()) {
        return {std::move(words)};
    }

    const Vec2 at = level_->placements[thing].at;
    Clue clue{"is sealed off by walls"};
    for (std::size_t other = 0; other < level_->placements.size(); ++other) {
        const Placement& passage = level_->placements[other];
        const std::optional<std::size_t>& end = forced_->wiring().things[other].otherEnd;
        if (!forced_->survey().kindOf(other).isPassage()) {
            continue;
        }

        const bool isHere = hindrances_->areOnOneIsland(passage.at, at);
        if (end && !isHere && hindrances_->areOnOneIsland(level_->placements[*end].at, at)) {
            return {"is only got to by {}", Want{Want::Sort::Thing, other}};
        }
        if (isHere && other != thing) {
            clue.words = fmt::format(
                "is sealed off by walls, and no way that the hero can take arrives by {}",
                naming_->thing(other));
        }
    }
    return clue;
}

std::vector<Inquest::Clue> Inquest::cluesToBarrier(std::size_t barrier) const {
    const ThingWiring& wires = forced_->wiring().things[barrier];
    const Placement& placement = level_->placements[barrier];
    const Kind& kind = forced_->survey().kindOf(barrier);
    if (kind.prop) {
        return {{"cannot be broken"}};
    }
    if (kind.pawn) {
        std::vector<Clue> clues = cluesFrom(wires.wokenBy, "is woken by {}", Deadlock::Lever);
        const std::string signal = placement.dormantUntil.value_or("");
        if (const std::optional<std::size_t> lever = forced_->wiring().find(signal)) {
            clues.push_back({"is woken by {}", Want{Want::Sort::Thing, *lever}, Deadlock::Lever});
        }
        clues.push_back({fmt::format("is dormant until '{}', and that never comes", signal)});
        return clues;
    }

    // The hero has its key, but something else keeps the hero from the door.
    const std::optional<Access>& touch = forced_->achievements().things[barrier].touch;
    if (placement.key && real_->items.contains(*placement.key) && touch && touch->behind) {
        return {{"is behind {}", Want{Want::Sort::Barrier, *touch->behind}}};
    }

    std::vector<Clue> clues;
    if (placement.key && hasSourceOf(*placement.key)) {
        clues = sources_.at(*placement.key);
    }
    for (const std::size_t lever : wires.levers) {
        clues.push_back({"is opened by {}", Want{Want::Sort::Thing, lever}, Deadlock::Lever});
    }
    std::ranges::copy(cluesFrom(wires.openedBy, "is opened by {}", Deadlock::Lever),
                      std::back_inserter(clues));
    clues.push_back({placement.key ? fmt::format("needs the {} that is nowhere to be had",
                                                 naming_->kind(*placement.key))
                                   : "is opened by nothing"});
    return clues;
}

std::vector<Inquest::Clue> Inquest::cluesToTrigger(std::size_t trigger) {
    const TriggerCause cause = level_->triggers[trigger].cause;
    std::vector<Clue> clues;
    for (const std::size_t watched : forced_->wiring().watched[trigger]) {
        if (cause != TriggerCause::Enter) {
            if (cause == TriggerCause::Interact || !real_->things[watched].hit) {
                clues.push_back({"waits on {}", Want{Want::Sort::Thing, watched}});
            }
        } else if (const std::optional<std::size_t>& bearer = forced_->wiring().bearers[watched];
                   bearer && !real_->things[*bearer].isPresent) {
            clues.push_back({"waits on {}", Want{Want::Sort::Thing, *bearer}});
        } else if (const std::optional<Access>& entry = forced_->achievements().areas[watched];
                   entry && entry->behind) {
            clues.push_back({"is behind {}", Want{Want::Sort::Barrier, *entry->behind}});
        } else if (!entry) {
            const std::string words =
                hindrances_->hindranceTo(level_->triggerAreas[watched].outline);
            clues.push_back({words.empty() ? "is sealed off by walls" : words});
        }
    }
    clues.push_back({"waits on nothing that the hero can get to"});
    return clues;
}

}  // namespace cinderpath
