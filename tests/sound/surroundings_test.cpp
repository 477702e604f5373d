#include "sound/surroundings.h"

#include <gmock/gmock.h>

#include "content/look/scenery.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

TEST(Surroundings, SceneryGivesItsFiresItsShoresAndItsGrounds) {
    const auto styles = std::make_shared<SceneryStyles>(SceneryStyles{
        .props = {{.name = "pillar"}, {.name = "brazier", .sound = "fire_crackle"}},
        .grounds = {{.steps = "grass"}, {.pattern = GroundPattern::Ripples, .steps = "water"}}});
    const Scenery scenery{
        .styles = styles,
        .grounds = {.origin = {10, 0}, .columns = 5, .rows = 1, .cells = {0, 1, 1, 1, 0}},
        .walls = std::vector<bool>(5),
        .props = {{&styles->props.front(), {1, 1}}, {&styles->props.back(), {2, 3}}}};
    const Surroundings surroundings =
        surroundingsOf({.music = "tune", .scenery = std::make_shared<Scenery>(scenery)});

    EXPECT_EQ(surroundings.music, "tune");
    EXPECT_THAT(surroundings.loops, ElementsAre(FieldsAre("fire_crackle", Vec2{2, 3})));
    EXPECT_THAT(surroundings.shores, ElementsAre(Vec2{11.5, 0.5}, Vec2{13.5, 0.5}));
    EXPECT_EQ(surroundings.groundAt({10.5, 0.5}), "grass");
    EXPECT_EQ(surroundings.groundAt({12.5, 0.5}), "water");
}

}  // namespace
}  // namespace cinderpath
