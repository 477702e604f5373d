#include "animation/cast.h"

#include <gmock/gmock.h>

#include "animation/shared_library.h"

namespace cinderpath {
namespace {

TEST(Cast, StandsInForMissingModelsAndClipsAndWarnsOnce) {
    Cast cast(sharedLibrary());
    EXPECT_EQ(cast.figureOf({.pawn = PawnPart{}}, nullptr).model().name, "stand_in_pawn");
    EXPECT_EQ(cast.figureOf({.fixture = Fixture::Gate}, nullptr).model().name, "gate");
    EXPECT_NE(cast.actionOf({.body = sharedLibrary().meshOf("lever")}, "die"), nullptr);
    EXPECT_THAT(cast.warnings(), testing::IsEmpty());

    const Kind unknown{.model = "grail", .item = ItemPart{}};
    cast.figureOf(unknown, nullptr);
    EXPECT_EQ(cast.figureOf(unknown, nullptr).model().name, "stand_in_item");
    EXPECT_THAT(cast.warnings(), testing::ElementsAre(testing::HasSubstr("'grail'")));
}

}  // namespace
}  // namespace cinderpath
