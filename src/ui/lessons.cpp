#include "ui/lessons.h"

#include <algorithm>

#include <fmt/core.h>

#include "ui/hero_view.h"
#include "ui/window_event.h"

namespace cinderpath {
namespace {

/// In the order of `Lesson`.
constexpr std::array<std::string_view, lessonCount> lessonNames{"water", "ride", "pit", "sleeper",
                                                                "cones"};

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
            return posture == Posture::Swimming || posture == Posture::Diving;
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
    if (shown_ && ++age_ >= shownTicks) {
        shown_.reset();
    }

    const World& world = simulation.world();
    if ((shown_ && age_ < leastTicks) || world.now % lookingTicks != 0 ||
        !world.isPresent(simulation.state().focus)) {
        return;
    }

    for (std::size_t index = 0; index < lessonCount; ++index) {
        if (const auto lesson = static_cast<Lesson>(index);
            !isGiven_.at(index) && isOfUse(lesson, simulation)) {
            isGiven_.at(index) = true;
            shown_ = lesson;
            age_ = 0;
            return;
        }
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

LessonCard cardOf(Lesson lesson, const KeyBindings& bindings, bool usesPad) {
    const std::string dodge = keyFor(Action::Dodge, bindings, usesPad);
    const std::string crouch = keyFor(Action::Crouch, bindings, usesPad);
    switch (lesson) {
        case Lesson::Water:
            return {"breath", "Deep water",
                    fmt::format("{} dives, and comes up again. Nothing sees you down there, but "
                                "you cannot strike, and "
                                "your breath runs out.",
                                crouch)};
        case Lesson::Ride:
            return {"get_off", "Riding",
                    fmt::format("A cart hurts what it hits at speed, and a turret fires where you "
                                "aim. {} gets you off.",
                                dodge)};
        case Lesson::Pit:
            return {"dodge", "A pit",
                    fmt::format("{0} leaps. For a wide one, leap at a wall and press {0} again to "
                                "kick off it, up to three times.",
                                dodge)};
        case Lesson::Sleeper:
            return {"asleep", "It sleeps",
                    fmt::format("Rings show how far you are heard, and a sleeper hears half as "
                                "far. {} walks and {} "
                                "crouches. Strike the unaware for more damage.",
                                keyFor(Action::SlowWalk, bindings, usesPad), crouch)};
        default:
            return {"crouch", "What they see",
                    "Keep off the tinted ground. Where it is only striped, low cover hides you as "
                    "long as you crouch."};
    }
}

}  // namespace cinderpath
