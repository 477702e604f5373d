#include <array>

#include <gmock/gmock.h>

#include "core/channel.h"
#include "core/geometry.h"
#include "core/input_error.h"
#include "core/rng.h"
#include "core/table.h"

namespace cinderpath {
namespace {

TEST(Entities, AStaleIdDoesNotNameTheSlotsNextTenant) {
    Entities entities;
    const Entity first = entities.create();
    entities.remove(first);
    entities.freeRemoved();
    const Entity second = entities.create();

    EXPECT_EQ(second.index, first.index);
    EXPECT_FALSE(entities.exists(first));
    EXPECT_TRUE(entities.exists(second));
}

TEST(Entities, ARemovedEntityKeepsItsSlotUntilFreed) {
    Entities entities;
    const Entity first = entities.create();
    entities.remove(first);
    entities.remove(first);

    EXPECT_FALSE(entities.exists(first));
    EXPECT_EQ(entities.removed().size(), 1);
    EXPECT_NE(entities.create().index, first.index);
}

TEST(Table, ErasingOneRowLeavesTheOthersFindable) {
    Table<int> table;
    table.set({0, 1}, 10);
    table.set({5, 1}, 15);
    table.set({2, 1}, 12);
    table.erase({0, 1});

    EXPECT_FALSE(table.contains({0, 1}));
    EXPECT_EQ(table.at({5, 1}), 15);
    EXPECT_EQ(table.at({2, 1}), 12);
    EXPECT_EQ(table.find({2, 2}), nullptr);
}

TEST(Channel, DeliversInTheOrderPublished) {
    Channel<int> channel;
    Journal journal;
    const Writer writer(channel, journal, 0);
    writer.publish(2);
    writer.publish(1);

    const Reader reader(channel);
    EXPECT_THAT(std::vector(reader.begin(), reader.end()), testing::ElementsAre(2, 1));
}

TEST(Channel, PublishingAfterASystemHasReadFailsUntilTheNextTick) {
    Channel<int> channel;
    const Reader reader(channel);
    EXPECT_THROW(channel.publish(1), std::logic_error);

    channel.clear();
    channel.publish(1);
    EXPECT_EQ(channel.messages().size(), 1);
}

TEST(Rng, GivesThePublishedSplitMixSequence) {
    Rng rng(0);
    EXPECT_EQ(rng.next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(rng.next(), 0x6e789e6aa1b965f4U);
}

TEST(Geometry, GapsAreMeasuredEdgeToEdge) {
    const Footprint pawn{.at = {0, 0}, .radius = 0.3};

    EXPECT_NEAR(gapBetween(pawn, {.at = {3, 4}, .radius = 0.2}), 4.5, 1e-12);
    EXPECT_NEAR(gapBetween(pawn, {.at = {2, 0.4}, .halfSize = {0.5, 0.5}}), 1.2, 1e-12);
}

TEST(Geometry, ThePocketOfAConcavePolygonIsOutsideIt) {
    const Polygon cup{{0, 0}, {1, 0}, {1, 2}, {2, 2}, {2, 0}, {3, 0}, {3, 3}, {0, 3}};

    EXPECT_TRUE(isInside({0.5, 1}, cup));
    EXPECT_FALSE(isInside({1.5, 1}, cup));
}

TEST(UnknownName, SuggestsANearNameAndOtherwiseListsThemAll) {
    constexpr std::array<std::string_view, 2> known{"attack", "follow"};

    EXPECT_EQ(describeUnknown("order", "Atack", known),
              "unknown order 'Atack'; did you mean 'attack'?");
    EXPECT_EQ(describeUnknown("order", "dance", known),
              "unknown order 'dance'; expected one of: attack, follow");
}

}  // namespace
}  // namespace cinderpath
