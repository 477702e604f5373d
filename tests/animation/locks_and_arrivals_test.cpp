/// How locked doors, boxes and what triggers bring are posed.
#include <gmock/gmock.h>

#include "animation/animator.h"
#include "figures/posing.h"
#include "support/models.h"
#include "support/strongroom.h"

namespace cinderpath {
namespace {

struct Onlooker {
    explicit Onlooker(Strongroom& watched) : room(&watched) {
        room->afterTick = [this] { animator.observe(room->simulation); };
    }

    Appearance lookOf(std::string_view name) {
        const Entity thing = (*room)[name];
        return animator
            .advance(room->simulation, thing, room->simulation.world().positionOf(thing), 0)
            .value();
    }

    Strongroom* room;
    ModelLibrary library{shippedModels()};
    Animator animator{library};
};

TEST(LockOnDoor, SuitsItsKeyRattlesAndGoesWhenUnlocked) {
    Strongroom room({}, R"(, {"name": "odd", "kind": "door", "at": [20.5, 7.5], "key": "bow"})");
    Onlooker onlooker(room);
    const Appearance atRest = onlooker.lookOf("door");
    ASSERT_NE(atRest.figure.weapon, nullptr);
    EXPECT_EQ(atRest.figure.weapon->model->name, "iron_key_lock");
    EXPECT_EQ(onlooker.lookOf("odd").figure.weapon, onlooker.library.meshOf("lock"));

    room.carryOut(OrderKind::Interact, "door");
    room.run(2);
    EXPECT_NE(onlooker.lookOf("door").offset, atRest.offset);
    room.run(30);
    EXPECT_EQ(onlooker.lookOf("door").offset, atRest.offset);

    room.carryOut(OrderKind::PickUp, "key");
    room.carryOut(OrderKind::Interact, "door");
    EXPECT_EQ(onlooker.lookOf("door").figure.weapon, nullptr);
}

TEST(LockOnDoor, KeepsItsShapeOnAWideDoorWhileItsChainsStretch) {
    ModelLibrary library(shippedModels());
    const Figure door{library.meshOf("door"), library.meshOf("iron_key_lock")};
    const PosedBones posed = poseBones(door, {.stretch = 3});

    EXPECT_FLOAT_EQ(posed.weapon.at(0).apply({1, 0, 0}).x, 3);
    EXPECT_FLOAT_EQ(posed.weapon.at(1).apply({1, 0, 0}).x, 1);
}

TEST(Arrival, RisesOutOfTheFloorWithinHalfASecond) {
    Strongroom room({onUsing("box", {.spawns = {"foe"}})},
                    R"(, {"name": "foe", "kind": "ghoul", "at": [8, 3]})");
    Onlooker onlooker(room);

    room.carryOut(OrderKind::Interact, "box");
    EXPECT_LT(onlooker.lookOf("foe").carriage.scale.y, 0.5);
    room.run(30);
    EXPECT_EQ(onlooker.lookOf("foe").carriage.scale.y, 1);
    EXPECT_EQ(onlooker.lookOf("foe").carriage.opacity, 1);
}

}  // namespace
}  // namespace cinderpath
