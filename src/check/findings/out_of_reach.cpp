#include "check/findings/out_of_reach.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

namespace cinderpath {
namespace {

struct ReachJudge {
    const Achievements& real;
    const MapNaming& naming;
    Inquest& inquest;
    std::vector<Finding>& findings;

    const MapReview& review = naming.review;
    const Level& level = review.map.level;

    /// False, with nothing added, if it is not behind a door that it opens.
    bool addDeadlock(const Explanation& why, const MapSite& site) {
        if (why.deadlock == Deadlock::Key) {
            findings.push_back({Severity::Error, "key_behind_its_door", site,
                                "a key is behind its own door: it " + why.words});
        } else if (why.deadlock == Deadlock::Lever) {
            findings.push_back({Severity::Error, "lever_behind_its_gate", site,
                                "it is shut in by what it opens: it " + why.words});
        }
        return why.deadlock != Deadlock::None;
    }

    /// `opensWay` is for what is not to be reached for its own sake. True if it has a finding.
    bool judgeThing(std::size_t thing, bool opensWay) {
        const ThingProgress& progress = real.things[thing];
        const bool isMissed =
            isMeantToBeReached(naming.catalog[level.placements[thing].kind]) && !progress.isUsed;
        if (progress.isPresent && !isMissed && !opensWay) {
            return false;
        }

        const MapSite& site = review.placementSites[thing];
        const Explanation why = inquest.explain({Want::Sort::Thing, thing});
        if (addDeadlock(why, site)) {
            return true;
        }
        if (!progress.isPresent) {
            findings.push_back(
                {Severity::Error, "never_spawned", site, "it never appears: it " + why.words});
        } else if (isMissed) {
            findings.push_back({Severity::Error, "unreachable", site,
                                "it cannot be reached from the start: it " + why.words});
        }
        return !progress.isPresent || isMissed;
    }

    void judgeTrigger(std::size_t trigger) {
        const MapSite& site = review.triggerSites[trigger];
        const Explanation why = inquest.explain(inquest.wantOf(trigger));
        if (addDeadlock(why, site)) {
            return;
        }

        const auto saysSo = [&site](const Finding& finding) {
            return finding.code == "no_area" && finding.site.objectId == site.objectId;
        };
        if (level.triggers[trigger].travels()) {
            findings.push_back({Severity::Error, "unreachable", site,
                                "this exit cannot be reached from the start: it " + why.words});
        } else if (std::ranges::none_of(findings, saysSo)) {
            findings.push_back(
                {Severity::Warning, "never_triggered", site, "it never goes off: it " + why.words});
        }
    }

    /// What may drop it, but is not sure to.
    std::string chanceOf(KindId item) const {
        for (std::size_t thing = 0; thing < level.placements.size(); ++thing) {
            const std::optional<PawnPart>& pawn = naming.catalog[level.placements[thing].kind].pawn;
            if (pawn && std::ranges::count(pawn->drops, item, &Drop::item) > 0) {
                return fmt::format("{} is not sure to drop one", naming.thing(thing));
            }
        }
        return "if the hero has it from an earlier map, name it in the map's 'hero_brings'";
    }

    void judgeLock(std::size_t door) {
        const std::optional<KindId>& key = level.placements[door].key;
        if (!key || real.items.contains(*key) || inquest.hasSourceOf(*key)) {
            return;
        }

        const bool staysShut = real.things[door].isShut;
        findings.push_back(
            {staysShut ? Severity::Error : Severity::Warning, "no_key", review.placementSites[door],
             fmt::format("its key, '{}', is nowhere to be had{}; {}", naming.catalog[*key].id,
                         staysShut ? "" : ", so only a lever or a trigger opens it",
                         chanceOf(*key))});
    }

    bool carriesKey(std::size_t thing, const std::set<KindId>& keys) const {
        const std::optional<PawnPart>& pawn = naming.catalog[level.placements[thing].kind].pawn;
        return pawn && !real.things[thing].isLooted &&
               std::ranges::any_of(pawn->drops,
                                   [&keys](const Drop& drop) { return keys.contains(drop.item); });
    }
};

}  // namespace

void addOutOfReach(const Achievements& real, const std::vector<bool>& isMisplaced,
                   const MapNaming& naming, Inquest& inquest, std::vector<Finding>& findings) {
    ReachJudge judge{real, naming, inquest, findings};
    std::set<KindId> missingKeys;
    for (const Placement& door : judge.level.placements) {
        if (door.key && !real.items.contains(*door.key)) {
            missingKeys.insert(*door.key);
        }
    }

    std::vector<bool> hasFinding = isMisplaced;
    for (std::size_t thing = 0; thing < real.things.size(); ++thing) {
        judge.judgeLock(thing);
        hasFinding[thing] =
            hasFinding[thing] || judge.judgeThing(thing, judge.carriesKey(thing, missingKeys));
    }

    for (std::size_t trigger = 0; trigger < real.triggers.size(); ++trigger) {
        const Want want = inquest.wantOf(trigger);
        if (!real.triggers[trigger] &&
            (want.sort != Want::Sort::Thing || !hasFinding[want.number])) {
            judge.judgeTrigger(trigger);
        }
    }
}

}  // namespace cinderpath
