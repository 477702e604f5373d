/// What the shipped cues make of locks and triggers.
#include <gmock/gmock.h>

#include "sound/cue_names.h"
#include "sound/soundscape.h"
#include "support/hearing.h"
#include "support/strongroom.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

/// The names of the cues as the order ends.
std::vector<std::string> soundsOf(Strongroom& room, OrderKind order, std::string_view target) {
    room.carryOut(order, target);
    std::vector<std::string> names;
    for (const Cue& cue : Soundscape(shippedSounds(), {}).listen(room.simulation).cues) {
        names.push_back(nameOfShipped(cue.sound));
    }
    return names;
}

TEST(LockSounds, ARattleStandsInForTheUsualRefusal) {
    Strongroom room;
    EXPECT_THAT(soundsOf(room, OrderKind::Interact, "door"),
                AllOf(Contains("door_locked"), Not(Contains("refusal"))));
    EXPECT_THAT(soundsOf(room, OrderKind::PickUp, "key"), Contains("key_jingle"));
    EXPECT_THAT(soundsOf(room, OrderKind::Interact, "door"), IsSupersetOf({"unlock", "door_open"}));
}

TEST(TriggerSounds, EachActionIsHeardAndManyGiftsChimeOnce) {
    Strongroom room(
        {onUsing("box", {.spawns = {"friend"}, .says = "Oh.", .gives = itemsOf("bow", 3)}),
         onUsing("key", {.spawns = {"foe"}})},
        R"(, {"name": "foe", "kind": "ghoul", "at": [8, 3]},
             {"name": "friend", "kind": "smith", "at": [8, 11]})");

    EXPECT_THAT(soundsOf(room, OrderKind::Interact, "box"),
                AllOf(IsSupersetOf({"lid_open", "appear", "narration"}), Contains("gift").Times(1),
                      Not(Contains("ambush"))));
    EXPECT_THAT(soundsOf(room, OrderKind::PickUp, "key"), Contains("ambush"));
}

TEST(TriggerSounds, AJourneySoundsLikeAPortal) {
    Strongroom near({onUsing("box", {.arrival = Vec2{18, 7}})});
    EXPECT_THAT(soundsOf(near, OrderKind::Interact, "box"), Contains("portal_pass"));
    Strongroom far({onUsing("box", {.map = "cellar.tmj"})});
    EXPECT_THAT(soundsOf(far, OrderKind::Interact, "box"), Contains("portal_pass"));
}

}  // namespace
}  // namespace cinderpath
