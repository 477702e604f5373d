/// The particles of locks, lids and triggers.

#include <gmock/gmock.h>

#include "effects/duel.h"
#include "support/strongroom.h"

namespace cinderpath {
namespace {

using testing::Contains;
using testing::Not;

/// The names of the effects that begin as the order ends.
std::vector<std::string> effectsOf(Strongroom& room, OrderKind order, std::string_view target) {
    room.carryOut(order, target);
    Aftermath aftermath(shippedEffects(), nullptr);
    aftermath.observe(room.simulation);

    std::vector<std::string> names;
    for (const auto& [name, style] : shippedEffects().effects) {
        for (const Aftermath::TimedBurst& timed : aftermath.bursts()) {
            if (timed.burst.style == &style) {
                names.push_back(name);
            }
        }
    }
    return names;
}

TEST(LockEffects, TellARefusalFromAnUnlocking) {
    Strongroom room;
    EXPECT_THAT(effectsOf(room, OrderKind::Interact, "door"), testing::ElementsAre("locked"));
    room.carryOut(OrderKind::PickUp, "key");
    EXPECT_THAT(effectsOf(room, OrderKind::Interact, "door"),
                testing::ElementsAre("door", "unlock"));
}

TEST(TriggerEffects, TellAnAmbushFromOtherArrivals) {
    Strongroom room({onUsing("box", {.spawns = {"friend"}, .gives = itemsOf("bow")}),
                     onUsing("key", {.spawns = {"foe"}})},
                    R"(, {"name": "foe", "kind": "ghoul", "at": [8, 3]},
                         {"name": "friend", "kind": "smith", "at": [8, 11]})");

    EXPECT_THAT(effectsOf(room, OrderKind::Interact, "box"),
                testing::ElementsAre("appear", "gift", "lid"));
    EXPECT_THAT(effectsOf(room, OrderKind::PickUp, "key"),
                testing::AllOf(Contains("ambush"), Not(Contains("appear"))));
}

TEST(TriggerEffects, MarkBothEndsOfAJourney) {
    Strongroom room({onUsing("box", {.arrival = Vec2{18, 7}})});
    EXPECT_THAT(effectsOf(room, OrderKind::Interact, "box"), Contains("portal_pass").Times(2));
}

}  // namespace
}  // namespace cinderpath
