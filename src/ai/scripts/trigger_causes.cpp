#include "ai/scripts/trigger_causes.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "ai/scripts/signals.h"

namespace cinderpath {
namespace {

std::vector<std::string_view> areasUnder(Vec2 point, const ScriptState& scripts) {
    std::vector<std::string_view> names;
    for (const TriggerArea& area : scripts.triggers) {
        if (isInside(point, area.outline)) {
            names.emplace_back(area.name);
        }
    }
    return names;
}

/// The area round a placed thing has its name, and is not there until the thing is.
bool isOnAbsentThing(const Trigger& trigger, const ScriptState& scripts) {
    return isYetToAppear(trigger.name, scripts) &&
           std::ranges::count(trigger.spawns, trigger.name) == 0;
}

/// What has been picked up or removed counts too, since it could never be killed.
bool areAllDead(const std::vector<Entity>& pawns, const World& world) {
    return !pawns.empty() && std::ranges::all_of(pawns, [&world](Entity pawn) {
        return pawn && !world.isPresent(pawn);
    });
}

}  // namespace

bool isPlayed(Entity pawn, const Catalog& catalog, const World& world, const ScriptState& scripts) {
    if (!world.isPresent(pawn) || !world.pawns.contains(pawn)) {
        return false;
    }

    const Kind& kind = catalog[world.kindOf(pawn)];
    return !kind.pawn->mind && !kind.pawn->mount && !kind.pawn->isSign && !kind.prop &&
           !scripts.runs.contains(pawn);
}

void TriggerCauses::ofScripts() {
    for (std::size_t index = 0; index < scripts_->triggerRuns.size(); ++index) {
        if (const Entity signaller = std::exchange(scripts_->triggerRuns[index].signaller, {})) {
            spring({.index = index, .by = signaller, .isSignalled = true});
        }
    }
}

void TriggerCauses::ofSteps(Reader<Moved> moves) {
    for (const Moved& move : moves) {
        stand(move.entity, move.to, move.from);
    }
}

void TriggerCauses::ofHands(Reader<Interacted> interactions, Reader<PickedUp> pickUps) {
    for (const auto& [actor, target] : interactions) {
        notice(TriggerCause::Interact, target, actor);
    }
    for (const auto& [actor, item] : pickUps) {
        notice(TriggerCause::Interact, item, actor);
    }
}

/// A switch counts only as it is pulled, so that a volley is one hit.
void TriggerCauses::ofHits(Reader<Damaged> hits, Reader<Switched> switches) {
    for (const Damaged& hit : hits) {
        const bool isBlow = hit.cause != DamageCause::Burning && hit.cause != DamageCause::Fall;
        if (isBlow && (*catalog_)[world_->kindOf(hit.entity)].fixture != Fixture::Lever) {
            notice(TriggerCause::Shoot, hit.entity, hit.source ? hit.source : hit.entity);
        }
    }
    for (const auto& [lever, source] : switches) {
        notice(TriggerCause::Shoot, lever, source ? source : lever);
    }
}

void TriggerCauses::ofDeaths(Reader<Died> deaths, Entity hero) {
    for (std::size_t index = 0; index < scripts_->triggerRuns.size(); ++index) {
        TriggerRun& run = scripts_->triggerRuns[index];
        if (run.trigger.cause != TriggerCause::AllDead) {
            continue;
        }

        const bool wereAllDead = std::exchange(run.wereAllDead, areAllDead(run.watched, *world_));
        if (wereAllDead || !run.wereAllDead) {
            continue;
        }

        Entity killer = hero ? hero : run.watched.back();
        for (const Died& death : deaths) {
            if (death.source && std::ranges::count(run.watched, death.entity) > 0) {
                killer = death.source;
            }
        }
        spring({.index = index, .by = killer});
    }
}

void TriggerCauses::ofArrivals(Reader<Relocated> relocations) {
    const auto putDown = [this](Entity pawn) {
        stand(pawn, world_->positionOf(pawn), world_->positionOf(pawn));
    };

    if (world_->now == world_->enteredAt) {
        for (const auto& [pawn, row] : world_->pawns) {
            putDown(pawn);
        }
    }
    for (const Relocated& relocation : relocations) {
        putDown(relocation.entity);
    }
}

std::vector<SprungTrigger> TriggerCauses::takeSprung() {
    std::ranges::sort(sprung_, {}, &SprungTrigger::index);
    return std::exchange(sprung_, {});
}

/// Areas with one name are one trigger, so a step from one to another enters nothing.
void TriggerCauses::stand(Entity pawn, Vec2 at, Vec2 cameFrom) {
    if (scripts_->triggers.empty() || !isPlayed(pawn, *catalog_, *world_, *scripts_)) {
        return;
    }

    const std::vector<std::string_view> underfoot = areasUnder(at, *scripts_);
    for (std::size_t index = 0; index < scripts_->triggerRuns.size(); ++index) {
        TriggerRun& run = scripts_->triggerRuns[index];
        const std::string_view name = run.trigger.name;
        if (std::ranges::count(underfoot, name) == 0 || isOnAbsentThing(run.trigger, *scripts_)) {
            std::erase(run.occupants, pawn);
        } else if (std::ranges::count(run.occupants, pawn) == 0) {
            run.occupants.push_back(pawn);
            if (!run.trigger.travels() ||
                std::ranges::count(areasUnder(cameFrom, *scripts_), name) == 0) {
                spring({.index = index, .by = pawn});
            }
        }
    }
}

void TriggerCauses::notice(TriggerCause cause, Entity thing, Entity by) {
    const Identity& identity = world_->identities.at(thing);
    const bool isLever = (*catalog_)[identity.kind].fixture == Fixture::Lever;
    for (std::size_t index = 0; index < scripts_->triggerRuns.size(); ++index) {
        const TriggerRun& run = scripts_->triggerRuns[index];
        if (run.trigger.cause == cause && std::ranges::count(run.watched, thing) > 0) {
            spring({index, by, isLever && identity.name == run.trigger.name});
        }
    }
}

void TriggerCauses::spring(const SprungTrigger& trigger) {
    if (scripts_->triggerRuns[trigger.index].isArmed() &&
        std::ranges::count(sprung_, trigger.index, &SprungTrigger::index) == 0) {
        sprung_.push_back(trigger);
    }
}

}  // namespace cinderpath
