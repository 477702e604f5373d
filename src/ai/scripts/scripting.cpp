#include "ai/scripts/scripting.h"

#include <utility>

#include "ai/scripts/signals.h"
#include "ai/senses/lookout.h"

namespace cinderpath {
namespace {

/// One pawn's turn at its script.
struct ScriptTurn {
    const Scripting& stage;
    Entity self;
    ScriptRun& run;
    std::vector<Command>& commands;

    /// Actions that take no time follow each other within a tick, but never round a loop.
    void take() const {
        for (std::size_t turns = 0; turns < run.actions.size() && !isOver(); ++turns) {
            if (stage.world.now < run.restsUntil) {
                return;
            }

            const ScriptAction& action = run.actions[run.action];
            if (!perform(action)) {
                return;
            }
            run.action = action.verb == Verb::Repeat ? 0 : run.action + 1;
            run.isUnderWay = false;
        }
    }

    void breakOff() const {
        if (!std::exchange(run.isUnderWay, false)) {
            return;
        }

        const Verb verb = run.actions[run.action].verb;
        if (verb == Verb::Patrol) {
            commands.emplace_back(SetStance{self, Stance::Run});
        } else if (verb == Verb::Ambush) {
            stage.brains.at(self).isLyingInWait = false;
            ++run.action;
        }
    }

    bool isOver() const { return run.action == run.actions.size(); }

private:
    /// True once it is done.
    bool perform(const ScriptAction& action) const {
        switch (action.verb) {
            case Verb::GoTo:
                return carryOut({.order = OrderKind::MoveTo, .point = action.points.front()});
            case Verb::Patrol:
                patrol(action);
                return false;
            case Verb::Face:
                commands.emplace_back(TurnTo{self, action.points.front()});
                return true;
            case Verb::Wait:
                return restFor(action.duration);
            case Verb::WaitFor:
                return answers(action.text);
            case Verb::Say:
                return say(action);
            case Verb::Signal:
                stage.signals.publish({.entity = self, .name = action.text});
                return true;
            case Verb::Ambush:
                return ambush(action.range);
            case Verb::Use:
                return carryOutOn(action.text, OrderKind::Interact);
            case Verb::Follow:
                return carryOutOn(action.text, OrderKind::Follow);
            case Verb::Repeat:
                break;
        }
        return true;
    }

    /// Gives the order, and is done when that has ended, however it did.
    bool carryOut(GiveOrder order) const {
        if (std::exchange(run.isUnderWay, true)) {
            return !stage.orders.contains(self);
        }

        order.actor = self;
        commands.emplace_back(order);
        return false;
    }

    /// Finding a name looks at every entity, so it is done only as the action begins.
    bool carryOutOn(const std::string& name, OrderKind kind) const {
        const Entity target = run.isUnderWay ? Entity{} : stage.world.findNamed(name);
        return carryOut({.order = kind, .target = target});
    }

    bool restFor(Ticks duration) const {
        if (std::exchange(run.isUnderWay, true) || duration == 0) {
            return true;
        }
        run.restsUntil = stage.world.now + duration;
        return false;
    }

    bool say(const ScriptAction& action) const {
        if (!run.isUnderWay) {
            stage.world.speeches.set(self, {action.text, stage.world.now + action.duration});
            stage.sayings.publish({.entity = self, .text = action.text});
        }
        return restFor(action.duration);
    }

    bool answers(const std::string& signal) const {
        const int times = timesGiven(signal, stage.scripts);
        return std::exchange(run.signalsAnswered[run.action], times) < times;
    }

    /// At a walk. `isUnderWay` holds through the pauses, so that an alarm always ends the walking.
    void patrol(const ScriptAction& action) const {
        const World& world = stage.world;
        if (!std::exchange(run.isUnderWay, true)) {
            commands.emplace_back(SetStance{self, Stance::Walk});
        } else if (stage.orders.contains(self)) {
            return;
        } else if (run.restsUntil != world.now) {
            // A point that cannot be reached would otherwise be searched for on every tick.
            const Rules& rules = stage.catalog.rules;
            const bool isThere =
                distance(world.positionOf(self), action.points[run.point]) <= rules.handReach;
            const Ticks pause = std::max(action.duration, isThere ? 0 : rules.retryPause);
            run.point = (run.point + 1) % action.points.size();
            run.restsUntil = world.now + pause;
            if (pause > 0) {
                return;
            }
        }
        commands.emplace_back(GiveOrder{
            .actor = self, .order = OrderKind::MoveTo, .point = action.points[run.point]});
    }

    bool ambush(double range) const {
        Brain* brain = stage.brains.find(self);
        const Entity victim = victimWithin(range);
        if (brain != nullptr && victim) {
            startHunt(*brain, victim, stage.world);
        } else if (brain != nullptr) {
            brain->isLyingInWait = true;
            run.isUnderWay = true;
        } else if (victim) {
            commands.emplace_back(
                GiveOrder{.actor = self, .order = OrderKind::Attack, .target = victim});
        }

        // What follows an ambush must not take the place of its attack.
        run.restsUntil = victim ? stage.world.now + stage.catalog.rules.retryPause : 0;
        return static_cast<bool>(victim);
    }

    Entity victimWithin(double range) const {
        const Sight sight{stage.catalog, stage.world, stage.space};
        const Vec2 at = stage.world.positionOf(self);
        for (const Entity other : stage.space.bodiesNear(at, range)) {
            const Vec2 place = stage.world.positionOf(other);
            if (distance(at, place) <= range && isPrey(self, other, stage.catalog, stage.world) &&
                stage.world.pawns.at(other).posture != Posture::Diving &&
                sight.isClear(at, place)) {
                return other;
            }
        }
        return {};
    }
};

bool isAlarmed(Entity pawn, const World& world, const Brains& brains) {
    const Alertness* alertness = world.alertness.find(pawn);
    const Brain* brain = brains.find(pawn);
    return (alertness != nullptr && alertness->wariness != Wariness::Calm) ||
           (brain != nullptr && brain->enemy);
}

}  // namespace

void Scripting::run(std::vector<Command>& commands) const {
    std::vector<Entity> finished;
    for (auto& [self, script] : scripts.runs) {
        if (world.pawns.at(self).isDormant) {
            continue;
        }

        const ScriptTurn turn{*this, self, script, commands};
        if (isAlarmed(self, world, brains)) {
            turn.breakOff();
        } else {
            turn.take();
        }
        if (turn.isOver()) {
            finished.push_back(self);
        }
    }

    for (const Entity self : finished) {
        scripts.runs.erase(self);
        if (Brain* brain = brains.find(self)) {
            brain->isScripted = false;
            brain->home = world.positionOf(self);
        }
    }
}

void endSpeeches(World& world) {
    std::vector<Entity> silent;
    for (const auto& [speaker, speech] : world.speeches) {
        if (world.now >= speech.until) {
            silent.push_back(speaker);
        }
    }
    for (const Entity speaker : silent) {
        world.speeches.erase(speaker);
    }
}

}  // namespace cinderpath
