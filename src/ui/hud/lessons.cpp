#include "ui/hud/lessons.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/translation.h"
#include "ui/hero_view.h"
#include "ui/hud/practice_lessons.h"
#include "ui/input/window_event.h"

namespace cinderpath {
namespace {

/// In the order of `Lesson`.
constexpr std::array<std::string_view, lessonCount> lessonNames{
    "drink",   "move",  "take",  "attack", "switch",  "water", "ride", "pit",
    "sleeper", "cones", "combo", "learn",  "upgrade", "dodge", "skill"};

/// A practice stays this long after its moment has passed, so that it does not flicker.
constexpr Ticks lingeringTicks = 2 * ticksPerSecond;

constexpr Ticks lookingTicks = 10;

/// Half of what the screen shows from top to bottom, less a figure's height, in tiles.
constexpr double halfViewHeight = 6;

bool isPitInView(const Simulation& simulation) {
    constexpr int bearings = 24;
    constexpr int rings = 6;
    const Vec2 hero = simulation.world().positionOf(simulation.state().focus);
    for (int probe = 0; probe < bearings * rings; ++probe) {
        const int ring = 1 + probe / bearings;
        const Vec2 point =
            hero + rotated({Lessons::pitRange * ring / rings, 0}, wholeTurn * probe / bearings);
        if (simulation.state().space.groundAt(point) == GroundClass::Pit &&
            sightIn(simulation).isClear(hero, point)) {
            return true;
        }
    }
    return false;
}

template <typename Predicate>
bool isEnemyInView(const Simulation& simulation, Predicate counts) {
    const World& world = simulation.world();
    const Entity hero = simulation.state().focus;
    return std::ranges::any_of(world.alertness, [&](const Table<Alertness>::Row& row) {
        const Pawn* pawn = world.pawns.find(row.entity);
        if (pawn == nullptr || pawn->isDormant || world.areAllies(hero, row.entity)) {
            return false;
        }
        const Vec2 at = world.positionOf(row.entity);
        return counts(row) && std::abs(at.y - world.positionOf(hero).y) <= halfViewHeight &&
               isInHeroView(at, Lessons::sleeperRange, simulation);
    });
}

bool isOfUse(Lesson lesson, const Simulation& simulation) {
    const Posture posture = simulation.world().pawns.at(simulation.state().focus).posture;
    const auto sleeps = [](const auto& row) { return row.component.wariness == Wariness::Asleep; };
    const auto looks = [&simulation](const auto& row) {
        return sightIn(simulation).fieldOf(row.entity).radius > 0;
    };

    switch (lesson) {
        case Lesson::Water:
            return isInWater(posture);
        case Lesson::Ride:
            return posture == Posture::Riding;
        case Lesson::Pit:
            return posture != Posture::Riding && isPitInView(simulation);
        case Lesson::Sleeper:
            return isEnemyInView(simulation, sleeps);
        default:
            return posture == Posture::Crouching && isEnemyInView(simulation, looks);
    }
}

}  // namespace

void Lessons::observe(const Simulation& simulation) {
    ++age_;
    if (lastAge_ && age_ >= *lastAge_) {
        shown_.reset();
        isPraised_ = false;
    }

    const World& world = simulation.world();
    if (!world.isPresent(simulation.state().focus)) {
        return;
    }
    if (simulation.career() != nullptr) {
        notePractice(simulation);
    } else if (shown_ && isPractice(*shown_)) {
        shown_.reset();
    }
    if (world.now % lookingTicks != 0 || (shown_ && isPraised_)) {
        return;
    }

    for (std::size_t index = 0; index < lessonCount; ++index) {
        if (const auto lesson = static_cast<Lesson>(index); isDue(lesson, simulation)) {
            show(lesson, simulation);
            return;
        }
    }
}

void Lessons::notePractice(const Simulation& simulation) {
    walked_ +=
        length(simulation.world().pawns.at(simulation.state().focus).velocity) * secondsPerTick;
    for (std::size_t index = 0; index < lessonCount; ++index) {
        const auto lesson = static_cast<Lesson>(index);
        if (isGiven_.at(index) || !isPractice(lesson)) {
            continue;
        }

        const bool isDone =
            lesson == Lesson::Move ? walked_ >= firstWalk : hasPractised(lesson, simulation);
        shownFor_.at(index) += shown_ == lesson ? 1 : 0;
        isGiven_.at(index) = isDone || shownFor_.at(index) >= patienceTicks;
        if (shown_ != lesson) {
            continue;
        }

        if (isGiven_.at(index)) {
            isPraised_ = isDone;
            lastAge_ = age_ + praisedTicks;
        } else if (isTimeToPractise(lesson, simulation)) {
            lastAge_.reset();
        } else if (!lastAge_) {
            lastAge_ = age_ + lingeringTicks;
        }
    }
}

bool Lessons::isDue(Lesson lesson, const Simulation& simulation) const {
    if (isGiven_.at(static_cast<std::size_t>(lesson)) || shown_ == lesson) {
        return false;
    }

    // Among those that are only shown for a while, the newer is the more urgent.
    if (shown_) {
        const bool outranks = lesson < *shown_ || (!isPractice(lesson) && !isPractice(*shown_));
        const bool cannotWait = lesson == Lesson::Drink || lesson == Lesson::Attack;
        if (!outranks || (age_ < leastTicks && !cannotWait)) {
            return false;
        }
    }
    return isPractice(lesson)
               ? simulation.career() != nullptr && isTimeToPractise(lesson, simulation)
               : isOfUse(lesson, simulation);
}

void Lessons::show(Lesson lesson, const Simulation& simulation) {
    shown_ = lesson;
    age_ = 0;
    isPraised_ = false;
    if (isPractice(lesson)) {
        lastAge_.reset();
        slot_ = slotTaughtBy(lesson, simulation);
    } else {
        lastAge_ = shownTicks;
        isGiven_.at(static_cast<std::size_t>(lesson)) = true;
    }
}

std::string Lessons::given() const {
    std::string names;
    for (std::size_t index = 0; index < lessonCount; ++index) {
        if (isGiven_.at(index)) {
            names += fmt::format("{}{}", names.empty() ? "" : " ", lessonNames.at(index));
        }
    }
    return names;
}

void Lessons::restore(std::string_view names) {
    *this = {};
    const std::string spaced = fmt::format(" {} ", names);
    for (std::size_t index = 0; index < lessonCount; ++index) {
        isGiven_.at(index) =
            spaced.find(fmt::format(" {} ", lessonNames.at(index))) != std::string::npos;
    }
}

LessonCard cardOf(Lesson lesson, const KeyBindings& bindings, bool usesPad, std::size_t slot) {
    const FilledBlank dodge{"dodge", keyFor(Action::Dodge, bindings, usesPad)};
    const FilledBlank crouch{"crouch", keyFor(Action::Crouch, bindings, usesPad)};
    const FilledBlank walk{"walk", keyFor(Action::SlowWalk, bindings, usesPad)};
    switch (lesson) {
        case Lesson::Water:
            return {"breath", translated("Deep water"),
                    translated("{crouch} dives, and comes up again. Nothing sees you down there, "
                               "but you cannot strike, and your breath runs out.",
                               {crouch})};
        case Lesson::Ride:
            return {"get_off", translated("Riding"),
                    translated("A cart hurts what it hits at speed, and a turret fires where you "
                               "aim. {dodge} gets you off.",
                               {dodge})};
        case Lesson::Pit:
            return {"dodge", translated("A pit"),
                    translated("{dodge} leaps. For a wide one, leap at a wall and press {dodge} "
                               "again to kick off it, up to three times.",
                               {dodge})};
        case Lesson::Sleeper:
            return {"asleep", translated("It sleeps"),
                    translated(
                        "Rings show how far you are heard, and a sleeper hears half as far. {walk} "
                        "walks and {crouch} crouches. Strike the unaware for more damage.",
                        {walk, crouch})};
        case Lesson::Cones:
            return {"crouch", translated("What they see"),
                    translated("Keep off the tinted ground. Where it is only striped, low cover "
                               "hides you as long as you crouch.")};
        default:
            return cardOfPractice(lesson, bindings, usesPad, slot);
    }
}

}  // namespace cinderpath
