#include "ui/story/quest_marks.h"

#include <algorithm>
#include <deque>
#include <set>

namespace cinderpath {
namespace {

/// Round an arrow and its distance, in pixels at a scale of 1.
constexpr double arrowRoom = 34;

std::optional<QuestPointer> pointerToThing(Entity thing, const Scene& scene) {
    const World& world = scene.world();
    if (!world.isPresent(thing) || !world.footprints.contains(thing)) {
        return std::nullopt;
    }
    return QuestPointer{.at = scene.positionOf(thing), .thing = thing};
}

/// Of those that it watches, the nearest that is left.
std::optional<QuestPointer> pointerToWatched(const TriggerRun& run, const Scene& scene) {
    const Vec2 hero = scene.positionOf(scene.hero());
    std::optional<QuestPointer> nearest;
    for (const Entity thing : run.watched) {
        const std::optional<QuestPointer> pointer = pointerToThing(thing, scene);
        if (pointer && (!nearest || distance(hero, pointer->at) < distance(hero, nearest->at))) {
            nearest = pointer;
        }
    }
    return nearest;
}

std::optional<QuestPointer> pointerTo(const std::string& name, const Scene& scene) {
    const ScriptState& scripts = scene.simulation.state().scripts;
    if (const auto pointer = pointerToThing(scene.world().findNamed(name), scene)) {
        return pointer;
    }

    const auto ground = std::ranges::find(scripts.triggers, name, &TriggerArea::name);
    if (ground != scripts.triggers.end()) {
        return QuestPointer{.at = boundsOf(ground->outline).centre()};
    }

    const auto run = std::ranges::find_if(
        scripts.triggerRuns, [&name](const TriggerRun& each) { return each.trigger.name == name; });
    if (run != scripts.triggerRuns.end()) {
        return pointerToWatched(*run, scene);
    }

    const auto reserve = std::ranges::find_if(scripts.reserves, [&name](const Reserve& each) {
        return each.placement.name == name && !each.entity;
    });
    return reserve == scripts.reserves.end()
               ? std::nullopt
               : std::optional(QuestPointer{.at = reserve->placement.at});
}

std::optional<QuestPointer> pointerFor(const QuestMark& mark, bool isFollowed, const Scene& scene) {
    const std::optional<std::size_t> here = areaShownIn(scene.simulation);
    if (here == mark.area) {
        return mark.thing.empty() ? std::nullopt : pointerTo(mark.thing, scene);
    }

    const AreaExit* exit = here && isFollowed
                               ? exitTowards(mark.area, *here, storyFactsIn(scene.simulation))
                               : nullptr;
    std::optional<QuestPointer> pointer =
        exit == nullptr ? std::nullopt : pointerTo(exit->thing, scene);
    if (pointer) {
        pointer->isExit = true;
    }
    return pointer;
}

}  // namespace

StoryFacts storyFactsIn(const Simulation& simulation) {
    const State& state = simulation.state();
    return {simulation.catalog(), storyIn(simulation), *simulation.career(),
            state.world,          state.focus,         state.area.id};
}

std::optional<std::size_t> areaShownIn(const Simulation& simulation) {
    return findStoryArea(simulation.state().area.id, storyIn(simulation));
}

const QuestStage* presentStageOf(const QuestProgress& progress, const Story& story) {
    const std::vector<QuestStage>& stages = story[progress.quest].stages;
    return progress.stage < stages.size() ? &stages[progress.stage] : nullptr;
}

std::optional<QuestId> questToFollow(std::optional<QuestId> chosen, const Chronicle& chronicle,
                                     const Story& story) {
    std::optional<QuestId> best;
    for (const QuestProgress& progress : chronicle.quests) {
        if (presentStageOf(progress, story) == nullptr) {
            continue;
        }
        if (progress.quest == chosen) {
            return chosen;
        }
        if (!best || story[progress.quest].isMain || !story[*best].isMain) {
            best = progress.quest;
        }
    }
    return best;
}

const AreaExit* exitTowards(std::size_t goal, std::size_t from, const StoryFacts& facts) {
    // Each area that has been reached, with the exit by which the way there began.
    std::deque<std::pair<std::size_t, const AreaExit*>> frontier{{from, nullptr}};
    std::set<std::size_t> reached{from};
    for (; !frontier.empty(); frontier.pop_front()) {
        const auto [area, first] = frontier.front();
        if (area == goal) {
            return first;
        }

        for (const AreaExit& exit : facts.story.areas.at(area).exits) {
            if (facts.holds(exit.when) && reached.insert(exit.area).second) {
                frontier.emplace_back(exit.area, first != nullptr ? first : &exit);
            }
        }
    }
    return nullptr;
}

std::vector<QuestPointer> questPointersIn(const Scene& scene, std::optional<QuestId> followed) {
    std::vector<QuestProgress> quests = scene.simulation.career()->chronicle.quests;
    std::ranges::stable_partition(
        quests, [followed](const QuestProgress& each) { return each.quest != followed; });

    std::vector<QuestPointer> pointers;
    for (const QuestProgress& progress : quests) {
        const QuestStage* stage = presentStageOf(progress, storyIn(scene.simulation));
        const bool isFollowed = progress.quest == followed;
        if (auto pointer =
                stage == nullptr ? std::nullopt : pointerFor(stage->mark, isFollowed, scene)) {
            pointer->isFollowed = isFollowed;
            std::erase_if(pointers,
                          [&pointer](const QuestPointer& each) { return each.at == pointer->at; });
            pointers.push_back(*pointer);
        }
    }
    return pointers;
}

std::optional<Vec2> placeOfArrow(Vec2 goal, const Scene& scene, std::span<const Box> taken) {
    const double room = arrowRoom * scene.camera.interfaceScale();
    const Box screen{{}, scene.camera.screenSize};
    std::vector<Box> parts{scene.hud.foot(), scene.hud.minimap, scene.hud.target};
    parts.insert(parts.end(), scene.hud.moves.begin(), scene.hud.moves.end());
    parts.insert(parts.end(), scene.hud.panelButtons.begin(), scene.hud.panelButtons.end());
    parts.insert(parts.end(), taken.begin(), taken.end());
    const auto isClear = [&](Vec2 pixel, double margin) {
        return screen.grown(-margin).contains(pixel) &&
               std::ranges::none_of(
                   parts, [&](const Box& part) { return part.grown(margin).contains(pixel); });
    };
    if (isClear(goal, 0)) {
        return std::nullopt;
    }

    Vec2 at = screen.centre();
    const Vec2 step = directionOf(goal - at, {0, -1}) * 2;
    while (isClear(at + step, room)) {
        at += step;
    }
    return at;
}

}  // namespace cinderpath
