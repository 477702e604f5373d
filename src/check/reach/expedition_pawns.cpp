/// The part of `Expedition` that follows scripts, vehicles, and pawns that go where the hero
/// cannot.
#include <algorithm>
#include <utility>

#include "check/reach/expedition.h"

namespace cinderpath {
namespace {

bool goesFurther(const BodyBuild& body, const BodyBuild& hero) {
    const Crossings& its = body.crossings;
    const Crossings& heros = hero.crossings;
    return body.radius < hero.radius || (its.water && !heros.water) || (its.pits && !heros.pits) ||
           (its.crawlways && !heros.crawlways) || (its.lowCover && !heros.lowCover);
}

/// How the hero got to a place that is in both, if there is one.
std::optional<Access> accessToCommonGround(const Territory& hero, const Territory& other) {
    const FloorPlan& plan = other.plan();
    for (const std::size_t patch : other.patches()) {
        for (const std::size_t face : plan.patches()[patch].faces) {
            if (const auto access = hero.accessToArea(plan.faces()[face].corners)) {
                return access;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

void Expedition::moveOthers() {
    for (std::size_t pawn = 0; pawn < done_.things.size(); ++pawn) {
        const Kind& kind = survey_.kindOf(pawn);
        const ThingProgress& progress = done_.things[pawn];
        std::erase_if(errands_[pawn], [&](std::size_t thing) { return useByScript(pawn, thing); });
        if (!kind.pawn || kind.pawn->speed == 0 || !progress.isPresent || !progress.isAwake) {
            continue;
        }

        const bool isMobile = kind.pawn->mind || !level_.placements[pawn].script.empty();
        const bool mayCome = goesFurther(buildOf(kind), territory_.build());
        if (mayCome && kind.isMount() && progress.isUsed) {
            ride(pawn);
        } else if (mayCome && isMobile) {
            meet(pawn);
        }
    }
}

Territory& Expedition::territoryOf(std::size_t pawn) {
    const auto [entry, isNew] =
        territories_.try_emplace(pawn, survey_, buildOf(survey_.kindOf(pawn)));
    Territory& territory = entry->second;
    if (isNew) {
        territory.enterBeside(level_.placements[pawn].at, {});
    }
    territory.spread();
    return territory;
}

/// Whether only pits, water and low cover are between the hero and the point.
std::optional<Access> Expedition::accessByAir(Vec2 point) {
    if (!airspace_) {
        airspace_.emplace(survey_, wisp);
    }

    airspace_->enterAllOf(territory_, std::exchange(patchesAired_, territory_.patches().size()));

    // A switch is a barrier, so its own place is never entered.
    return airspace_->accessToReach({point}, {.range = catalog_.rules.handReach}, {});
}

void Expedition::meet(std::size_t pawn) {
    const ThingWiring& wires = wiring_.things[pawn];
    ThingProgress& progress = done_.things[pawn];
    const bool awaitsHand = wires.wantsHand && !progress.touch;
    const bool awaitsHit = wires.wantsHit && !progress.hit;
    const std::optional<Access> access = awaitsHand || awaitsHit
                                             ? accessToCommonGround(territory_, territoryOf(pawn))
                                             : std::nullopt;
    if (!access) {
        return;
    }

    inPlay_.insert(pawn);
    if (awaitsHand) {
        progress.touch = access;
        use(pawn, *access);
    }
    for (const WeaponId weapon : weapons_) {
        const auto willDo = [&](const FireMode& mode) { return suits(mode, pawn); };
        if (awaitsHit && !progress.hit && std::ranges::any_of(catalog_[weapon].modes, willDo)) {
            hit(pawn, *access);
        }
    }
}

/// The hero can get off wherever the vehicle gets to.
void Expedition::ride(std::size_t mount) {
    const Territory& range = territoryOf(mount);
    const FloorPlan& plan = territory_.plan();
    for (std::size_t face = 0; face < plan.faces().size(); ++face) {
        if (!territory_.has(plan.patchOf(face)) && plan.faces()[face].gates.empty() &&
            range.accessToArea(plan.faces()[face].corners)) {
            territory_.enter(plan.patchOf(face), done_.things[mount].touch.value_or(Access{}));
        }
    }
}

void Expedition::runScript(std::size_t pawn) {
    const PawnScript& script = level_.placements[pawn].script;
    if (!done_.things[pawn].isPresent || !done_.things[pawn].isAwake) {
        return;
    }

    for (std::size_t& next = actionsDone_[pawn]; next < script.size(); ++next) {
        const ScriptAction& action = script[next];
        if (action.verb == Verb::Patrol || action.verb == Verb::Repeat ||
            (action.verb == Verb::WaitFor && !signals_.contains(action.text))) {
            return;
        }

        if (const auto thing =
                action.verb == Verb::Use ? wiring_.find(action.text) : std::nullopt) {
            errands_[pawn].push_back(*thing);
        } else if (action.verb == Verb::Signal) {
            call(action.text);
        }
    }
}

/// False if the pawn cannot get to it yet.
bool Expedition::useByScript(std::size_t pawn, std::size_t thing) {
    if (!done_.things[thing].isPresent) {
        return false;
    }

    Territory& range = territoryOf(pawn);
    const double radius = range.build().radius;
    const auto passThrough = [&](std::size_t passage) {
        const std::size_t before = range.patches().size();
        range.enterBeside(level_.placements[*wiring_.things[passage].otherEnd].at, {});
        deeds_ += range.patches().size() - before;
    };

    if (!range.accessToTouch(thing)) {
        for (std::size_t ladder = 0; ladder < done_.things.size(); ++ladder) {
            const Kind& kind = survey_.kindOf(ladder);
            if (kind.fixture == Fixture::Ladder && radius <= kind.radius &&
                wiring_.things[ladder].otherEnd && range.accessToTouch(ladder)) {
                passThrough(ladder);
            }
        }
        return false;
    }

    const Kind& kind = survey_.kindOf(thing);
    ++deeds_;
    if (kind.fixture == Fixture::Lever) {
        pull(thing, false);
    } else if (kind.fixture == Fixture::Door && !level_.placements[thing].key) {
        done_.things[thing].isUsed = true;
        open(thing);
    } else if (wiring_.things[thing].otherEnd) {
        done_.things[thing].isUsed = true;
        passThrough(thing);
    } else if (kind.pawn && !kind.item && !kind.isMount()) {
        done_.things[thing].isUsed = true;
    }
    return true;
}

}  // namespace cinderpath
