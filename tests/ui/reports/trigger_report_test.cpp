#include "ui/reports/trigger_report.h"

#include <gmock/gmock.h>

#include "support/strongroom.h"
#include "ui/placements.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Wiring, ShowsWhatATriggerWillDoUntilItHasDoneIt) {
    Strongroom room({onUsing("box", {.opens = {"door"}, .spawns = {"first", "second"}})}, twoFoes);
    const auto wire = [](WireRole role, Vec2 from, Vec2 to) {
        return testing::FieldsAre(role, from, to);
    };

    const Wiring before = wiringOf(room.simulation);
    ASSERT_EQ(before.notes.size(), 1);
    EXPECT_THAT(before.notes[0].lines, ElementsAre("box: interact", "opens door", "spawns 2"));
    EXPECT_THAT(before.wires, testing::IsSupersetOf({wire(WireRole::Opens, {5, 10}, {10.5, 7.5}),
                                                     wire(WireRole::Spawns, {5, 10}, {7, 3}),
                                                     wire(WireRole::Opens, {3, 3}, {10.5, 7.5})}));
    EXPECT_EQ(before.awaited.size(), 2);

    room.carryOut(OrderKind::Interact, "box");
    const Wiring after = wiringOf(room.simulation);
    EXPECT_THAT(after.notes, IsEmpty());
    EXPECT_THAT(after.wires, IsEmpty());
    EXPECT_THAT(after.awaited, IsEmpty());
}

}  // namespace
}  // namespace cinderpath
