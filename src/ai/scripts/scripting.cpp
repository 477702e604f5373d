#include "ai/scripts/scripting.h"

#include <utility>

#include "ai/scripts/ambush.h"
#include "ai/scripts/signals.h"
#include "physics/reach.h"

namespace cinderpath {
namespace {

bool isWalk(Verb verb) {
    return verb == Verb::GoTo || verb == Verb::Patrol || verb == Verb::Use || verb == Verb::Follow;
}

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

    /// One that an alarm draws from where it stood is left to its mind, which walks it back.
    void leavePost(Brain& brain) const {
        brain.isScripted = !isOver() && isWalk(run.actions[run.action].verb);
    }

    /// False until it is back. Its post is wherever the script has it.
    bool keepsPost(Brain& brain) const {
        brain.isScripted = brain.isScripted || brain.activity == Activity::Idle;
        if (brain.isScripted) {
            brain.home = stage.world.positionOf(self);
            brain.homeFacing = stage.world.pawns.at(self).facing;
        }
        return brain.isScripted;
    }

    bool isOver() const { return run.action == run.actions.size(); }

private:
    /// True once it is done.
    bool perform(const ScriptAction& action) const {
        switch (action.verb) {
            case Verb::GoTo:
                return goTo(action.points.front());
            case Verb::Patrol:
                patrol(action);
                return false;
            case Verb::Face:
                face(action.points.front());
                return true;
            case Verb::Wait:
                return restFor(action.duration);
            case Verb::WaitFor:
                return answers(action.text);
            case Verb::Say:
                return say(action);
            case Verb::Signal:
                giveSignal(action.text, self, stage.scripts, stage.signals);
                return true;
            case Verb::Ambush:
                return ambush(action.range);
            case Verb::Use:
                return use(action.text);
            case Verb::Follow:
                return follow(action.text);
            case Verb::Repeat:
                break;
        }
        return true;
    }

    /// Gives the order, and is done when that has ended, however it did.
    bool carryOut(GiveOrder order) const {
        if (std::exchange(run.isUnderWay, true)) {
            return !isBusy();
        }

        order.actor = self;
        commands.emplace_back(order);
        return false;
    }

    bool isBusy() const { return run.isUnderWay && stage.orders.contains(self); }

    /// Without a pause, a script that repeats would try what has failed on every tick.
    void pauseIfInLoop() const {
        if (run.actions.back().verb == Verb::Repeat) {
            run.restsUntil = stage.world.now + stage.catalog.rules.retryPause;
        }
    }

    bool isAt(Vec2 point) const {
        return distance(stage.world.positionOf(self), point) <= stage.catalog.rules.handReach;
    }

    bool goTo(Vec2 point) const {
        const bool isDone = carryOut({.order = OrderKind::MoveTo, .point = point});
        if (isDone && !isAt(point)) {
            pauseIfInLoop();
        }
        return isDone;
    }

    void face(Vec2 point) const {
        commands.emplace_back(TurnTo{self, point});
        if (Brain* brain = stage.brains.find(self)) {
            brain->homeFacing =
                directionOf(point - stage.world.positionOf(self), brain->homeFacing);
        }
    }

    /// Nothing if it has gone, or is the pawn itself, which may share its followers' tag. This
    /// looks at every entity, so it is not done while an order runs.
    Entity findOther(const std::string& name) const {
        const Entity other = stage.world.findNamed(name);
        return other != self && stage.world.isPresent(other) ? other : Entity{};
    }

    bool use(const std::string& name) const {
        if (isBusy() || isYetToAppear(name, stage.scripts)) {
            return false;
        }

        const Entity thing = findOther(name);
        if (thing && !carryOut({.order = OrderKind::Interact, .target = thing})) {
            return false;
        }

        const World& world = stage.world;
        if (!thing || !isInReach(stage.space, world.footprints.at(self), world.footprints.at(thing),
                                 {.range = stage.catalog.rules.handReach}, thing)) {
            pauseIfInLoop();
        }
        return true;
    }

    /// The order ends if there is no way for now, or the leader is dormant. The action does not.
    bool follow(const std::string& name) const {
        if (isBusy() || isYetToAppear(name, stage.scripts)) {
            return false;
        }

        const Entity leader = findOther(name);
        if (!leader) {
            pauseIfInLoop();
            return true;
        }
        if (std::exchange(run.isUnderWay, false)) {
            run.restsUntil = stage.world.now + stage.catalog.rules.retryPause;
            return false;
        }
        return carryOut({.order = OrderKind::Follow, .target = leader});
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
            const Ticks least = isAt(action.points[run.point]) ? 0 : stage.catalog.rules.retryPause;
            const Ticks pause = std::max(action.duration, least);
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
        // A mind that can sense nothing could not hunt.
        const std::optional<Mind>& mind = stage.catalog[stage.world.kindOf(self)].pawn->mind;
        const bool canHunt = stage.world.alertness.contains(self) || (mind && mind->isCompanion());
        Brain* brain = canHunt ? stage.brains.find(self) : nullptr;
        const Entity striker =
            brain == nullptr ? lastStrikerOf(self, stage.catalog, stage.world) : Entity{};
        const Entity victim =
            striker ? striker
                    : victimWithin(range, self, {stage.catalog, stage.world, stage.space},
                                   stage.layout);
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
        Brain* brain = brains.find(self);
        if (isAlarmed(self, world, brains)) {
            turn.breakOff();
            if (brain != nullptr && world.alertness.contains(self)) {
                turn.leavePost(*brain);
            }
        } else if (brain == nullptr || turn.keepsPost(*brain)) {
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
