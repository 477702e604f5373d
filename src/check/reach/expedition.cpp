#include "check/reach/expedition.h"

#include <algorithm>
#include <utility>

namespace cinderpath {
namespace {

BodyBuild heroBuildOf(const Kind& hero, const ExpeditionTerms& terms) {
    BodyBuild build = buildOf(hero);
    build.leaps = hero.pawn->dodge.has_value();
    if (terms.ignoresPits) {
        build.crossings.pits = build.crossings.water = true;
    }
    return build;
}

}  // namespace

Expedition::Expedition(const Level& level, const Catalog& catalog, const ExpeditionTerms& terms)
    : level_(level),
      catalog_(catalog),
      hero_(heroKindOf(catalog)),
      terms_(terms),
      wiring_(level, catalog),
      survey_(level, catalog, wiring_.barriers),
      waysBack_(survey_, wiring_),
      territory_(survey_, heroBuildOf(hero_, terms)),
      touches_(level.placements.size()),
      swings_(level.placements.size()),
      shots_(level.placements.size()),
      entries_(level.triggerAreas.size()),
      actionsDone_(level.placements.size()),
      errands_(level.placements.size()) {
    done_.triggers.resize(level.triggers.size());
    done_.areas.resize(level.triggerAreas.size());
    thingsNear_.resize(territory_.plan().patches().size());

    const double range = std::max(catalog.rules.handReach, longestReach(false)) + hero_.radius;
    for (std::size_t thing = 0; thing < level.placements.size(); ++thing) {
        done_.things.push_back({.isPresent = wiring_.things[thing].spawnedBy.empty(),
                                .isAwake = !wiring_.things[thing].isDormant,
                                .isShut = survey_.isShut(thing)});
        if (const auto& prop = survey_.kindOf(thing).prop; prop && prop->explosion) {
            kegs_.push_back(thing);
        }
        if (!level.placements[thing].script.empty()) {
            inPlay_.insert(thing);
        }

        const Footprint footprint = survey_.footprintOf(thing);
        for (const std::size_t patch :
             territory_.plan().patchesNear(footprint.box().grown(range + footprint.radius))) {
            thingsNear_[patch].push_back(thing);
        }
    }

    if (hero_.pawn->weapon) {
        weapons_.insert(*hero_.pawn->weapon);
        if (const std::optional<KindId> item = catalog.findItemOf(*hero_.pawn->weapon)) {
            bring(*item);
        }
    }
}

void Expedition::arriveAt(Vec2 point) {
    territory_.enterBeside(point, {});
}

void Expedition::bring(KindId item) {
    if (!done_.items.contains(item)) {
        take(item, std::nullopt);
    }
}

bool Expedition::run() {
    // The cheap steps go first, and the dear ones only while something is left to win.
    for (;;) {
        const std::size_t before = tally();
        doWhatIsNear();
        if (tally() != before) {
            continue;
        }
        if (isComplete()) {
            break;
        }

        moveOthers();
        for (std::size_t thing = 0; thing < done_.things.size(); ++thing) {
            tryToHit(thing, true);
        }
        if (tally() == before && !leap()) {
            break;
        }
    }
    return std::exchange(tallyAtRest_, tally()) != tally();
}

void Expedition::forceBarriers() {
    // What has a key or a lever is the likelier way that the designer meant.
    for (const bool isLastResort : {false, true}) {
        for (const std::size_t barrier : wiring_.barriers) {
            const ThingWiring& wires = wiring_.things[barrier];
            const bool hasKey = level_.placements[barrier].key.has_value();
            const bool opensByHand = survey_.kindOf(barrier).fixture == Fixture::Door && !hasKey;
            const bool hasOpener = hasKey || !wires.levers.empty() || !wires.openedBy.empty();
            if (survey_.isShut(barrier) && !opensByHand && (hasOpener || isLastResort)) {
                survey_.force(barrier);
                done_.things[barrier].isShut = false;
                ++deeds_;
            }
        }
        run();
    }
}

bool Expedition::isComplete() const {
    for (std::size_t thing = 0; thing < done_.things.size(); ++thing) {
        const ThingProgress& progress = done_.things[thing];
        const std::optional<KindId>& key = level_.placements[thing].key;
        if (!progress.isPresent || (key && (progress.isShut || !done_.items.contains(*key))) ||
            (isMeantToBeReached(survey_.kindOf(thing)) && !progress.isUsed) ||
            (!wiring_.things[thing].loot.empty() && !progress.isLooted)) {
            return false;
        }
    }
    return std::ranges::all_of(done_.triggers, &std::optional<Access>::has_value);
}

/// `means` counts what the hero has to do it with.
bool Expedition::isWorthTrying(Attempt& attempt, const Box& box, std::size_t means) {
    if (!attempt.patchesNear) {
        attempt.patchesNear = territory_.plan().patchesNear(box);
    }

    std::size_t entered = 0;
    std::size_t opened = 0;
    for (const std::size_t patch : *attempt.patchesNear) {
        entered += territory_.has(patch) ? 1 : 0;
        opened += survey_.isOpen(territory_.plan().patches()[patch]) ? 1 : 0;
    }
    const std::size_t now = entered + opened + means;
    return entered > 0 && std::exchange(attempt.tally, now) != now;
}

void Expedition::doWhatIsNear() {
    noticeNewGround();
    for (const std::size_t thing : inPlay_) {
        tryByHand(thing);
        tryToHit(thing, false);
        loot(thing);
        runScript(thing);
    }
    std::erase_if(inPlay_, [this](std::size_t thing) { return isSettled(thing); });

    for (std::size_t area = 0; area < done_.areas.size(); ++area) {
        const TriggerArea& ground = level_.triggerAreas[area];
        if (!done_.areas[area] && isWorthTrying(entries_[area], boundsOf(ground.outline), 0)) {
            done_.areas[area] = territory_.accessToArea(ground.outline);
        }
        if (entryTo(area)) {
            signal(ground.name);
        }
    }

    for (std::size_t trigger = 0; trigger < done_.triggers.size(); ++trigger) {
        if (const auto cause = done_.triggers[trigger] ? std::nullopt : causeOf(trigger)) {
            setOff(trigger, *cause);
        }
    }
}

void Expedition::noticeNewGround() {
    territory_.spread();
    for (; patchesNoticed_ < territory_.patches().size(); ++patchesNoticed_) {
        const std::vector<std::size_t>& near = thingsNear_[territory_.patches()[patchesNoticed_]];
        inPlay_.insert(near.begin(), near.end());
    }
}

bool Expedition::isSettled(std::size_t thing) const {
    const ThingWiring& wires = wiring_.things[thing];
    const ThingProgress& progress = done_.things[thing];
    const bool isHandled =
        survey_.kindOf(thing).isDoor() ? progress.isUsed : progress.touch.has_value();
    return (!wires.wantsHand || isHandled) && (!wires.wantsHit || progress.hit) &&
           actionsDone_[thing] == level_.placements[thing].script.size();
}

void Expedition::tryByHand(std::size_t thing) {
    ThingProgress& progress = done_.things[thing];
    if (!wiring_.things[thing].wantsHand || !progress.isPresent || !progress.isAwake) {
        return;
    }

    const Footprint footprint = survey_.footprintOf(thing);
    const double range = catalog_.rules.handReach + hero_.radius + footprint.radius;
    if (!progress.touch && isWorthTrying(touches_[thing], footprint.box().grown(range), 0)) {
        progress.touch = territory_.accessToTouch(thing);
        if (progress.touch) {
            use(thing, *progress.touch);
        }
    }
    if (progress.touch && survey_.kindOf(thing).fixture == Fixture::Door) {
        tryDoor(thing);
    }
}

void Expedition::use(std::size_t thing, Access access) {
    const Placement& placement = level_.placements[thing];
    const Kind& kind = survey_.kindOf(thing);
    ++deeds_;
    if (kind.isDoor() || kind.prop) {
        return;
    }

    done_.things[thing].isUsed = true;
    if (kind.item) {
        take(placement.kind, placement.at);
    } else if (kind.fixture == Fixture::Lever) {
        pull(thing, true);
    } else if (kind.isPassage() && !placement.map.empty()) {
        exits_.push_back({placement.map, placement.leadsTo});
    } else if (const std::optional<std::size_t>& end = wiring_.things[thing].otherEnd) {
        if (kind.fixture == Fixture::Portal || hero_.radius <= kind.radius) {
            territory_.enterBeside(level_.placements[*end].at, access);
        }
    } else if (kind.isMount() && kind.pawn->weapon && hero_.radius <= kind.radius) {
        if (kind.pawn->speed > 0) {
            weapons_.insert(*kind.pawn->weapon);
        } else {
            turrets_.push_back(thing);
        }
    }
}

void Expedition::tryDoor(std::size_t door) {
    ThingProgress& progress = done_.things[door];
    const Placement& placement = level_.placements[door];
    if (progress.isUsed) {
        return;
    }

    if (placement.key && progress.isShut) {
        const auto found = done_.items.find(*placement.key);
        const auto canBeCarriedHere = [&](const std::optional<Vec2>& place) {
            return !place || waysBack_.mayLead(*place, placement.at);
        };
        if (found == done_.items.end() || std::ranges::none_of(found->second, canBeCarriedHere)) {
            return;
        }
    }
    progress.isUsed = true;
    ++deeds_;
    open(door);
}

void Expedition::pull(std::size_t lever, bool isByHero) {
    const Placement& placement = level_.placements[lever];
    done_.things[lever].isUsed = true;
    for (const std::size_t door : wiring_.findAll(placement.opens)) {
        if (!isByHero || waysBack_.mayLead(placement.at, level_.placements[door].at)) {
            open(door);
        }
    }
    signal(placement.name);
}

void Expedition::take(KindId item, std::optional<Vec2> place) {
    ++deeds_;
    done_.items[item].push_back(place);
    if (const std::optional<ItemPart>& part = catalog_[item].item; part && part->weapon) {
        weapons_.insert(*part->weapon);
    }
}

void Expedition::open(std::size_t barrier) {
    if (std::exchange(done_.things[barrier].isShut, false)) {
        survey_.open(barrier);
        ++deeds_;
    }
}

bool Expedition::leap() {
    const Crossings& crossings = territory_.build().crossings;
    const bool hasHoles = (!crossings.pits && !level_.terrain.pits.empty()) ||
                          (!crossings.water && !level_.terrain.water.empty());
    if (!hero_.pawn->dodge || !hasHoles) {
        return false;
    }

    if (!leaps_) {
        leaps_.emplace(territory_, hero_, done_.areas, terms_.flightBudget);
    }
    return leaps_->advance();
}

}  // namespace cinderpath
