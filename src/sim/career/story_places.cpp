#include "sim/career/story_places.h"

#include <algorithm>

#include "progress/career.h"

namespace cinderpath {
namespace {

bool isGuarded(Vec2 place, const CareerStage& stage) {
    return std::ranges::any_of(stage.state.brains, [&](const auto& row) {
        const Vec2 post = row.component.home;
        return distance(post, place) < stage.campaign.story.rules.clearance &&
               isFoeOfHero(row.entity, stage) && !stage.world().pawns.at(row.entity).isDormant &&
               !stage.state.space.sweepTallWalls(post, place, 0);
    });
}

}  // namespace

Entity fixtureAtHand(Fixture fixture, double range, const CareerStage& stage) {
    const World& world = stage.world();
    if (!world.isPresent(stage.hero()) || world.isOffItsFeet(stage.hero())) {
        return {};
    }

    const Vec2 hero = world.positionOf(stage.hero());
    Entity nearest;
    for (const auto& [entity, footprint] : world.footprints) {
        const double away = distance(footprint.at, hero);
        if (away <= range && stage.kindOf(entity).fixture == fixture && world.isPresent(entity) &&
            stage.state.space.sweepObstacles(hero, footprint.at, 0, {.water = true}).empty()) {
            nearest = entity;
            range = away;
        }
    }
    return nearest;
}

bool passCheckpoint(const CareerStage& stage) {
    Entity& last = stage.career.chronicle.checkpoint;
    const Entity lamp =
        fixtureAtHand(Fixture::Checkpoint, stage.campaign.story.rules.checkpointRange, stage);
    if (!lamp || lamp == last) {
        return false;
    }

    last = lamp;
    stage.state.fixtures.levers.at(lamp).isPulled = true;
    stage.bus.writer<CheckpointReached>().publish({stage.hero(), lamp});
    return true;
}

bool isFoeOfHero(Entity pawn, const CareerStage& stage) {
    const PawnPart& kind = stage.kindOf(pawn).pawn.value();
    const PawnPart& hero = stage.kindOf(stage.hero()).pawn.value();
    return kind.team != hero.team && kind.mind->startsFights();
}

Footprint risingPlace(const CareerStage& stage) {
    const World& world = stage.world();
    const Chronicle& chronicle = stage.career.chronicle;
    const Footprint entrance{.at = chronicle.entrance};
    const Footprint wanted = world.isPresent(chronicle.checkpoint)
                                 ? world.footprints.at(chronicle.checkpoint)
                                 : entrance;

    std::vector<Footprint> places{entrance};
    for (const auto& [entity, lever] : stage.state.fixtures.levers) {
        if (lever.isPulled && world.isPresent(entity) &&
            stage.kindOf(entity).fixture == Fixture::Checkpoint) {
            places.push_back(world.footprints.at(entity));
        }
    }
    std::erase_if(places, [&stage](const Footprint& place) { return isGuarded(place.at, stage); });

    const auto nearest = std::ranges::min_element(
        places, {}, [&wanted](const Footprint& place) { return distance(place.at, wanted.at); });
    return nearest == places.end() ? wanted : *nearest;
}

}  // namespace cinderpath
