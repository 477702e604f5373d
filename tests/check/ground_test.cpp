#include <gmock/gmock.h>

#include "check/sketch.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

/// Two rooms, with a band of that letter from wall to wall between them, and a potion in the
/// second.
Sketch partedBy(char letter, std::size_t width = 1) {
    const std::string band(width, letter);
    std::vector<std::string> rows(16, "#...." + band + "....#");
    rows.front() = rows.back() = std::string(width + 10, '#');
    rows[8][2] = '@';

    Sketch map(rows);
    map.put("prize", "health_potion", {static_cast<double>(width) + 7.5, 8.5});
    return map;
}

/// The potion is behind a gate, whose switch is beyond a band of that letter.
Sketch switchBeyond(char letter, std::size_t width) {
    Sketch map = partedBy(letter, width);
    map.level().placements[0].at = map.review.placementSites[0].at.emplace(1.5, 1.5);
    map.addWall({{2, 1}, {3, 3}});
    map.put("bars", "gate", {1.5, 2.5});
    map.put("switch", "shoot_switch", {static_cast<double>(width) + 7.5, 8.5}).opens = {"bars"};
    return map;
}

TEST(Ground, TheHeroSwimsAndCrawls) {
    EXPECT_THAT(partedBy('~', 12).findings(), IsEmpty());
    EXPECT_THAT(partedBy('_', 12).findings(), IsEmpty());
}

TEST(Ground, WhatIsInTheWayIsNamed) {
    EXPECT_EQ(partedBy('#').why("prize"),
              "it cannot be reached from the start: it is sealed off by walls");
    EXPECT_THAT(partedBy('=').why("prize"), HasSubstr("behind low cover"));
    EXPECT_THAT(partedBy('o', 6).why("prize"), EndsWith("beyond a pit too wide to leap"));
}

TEST(Ground, NothingIsTakenThroughAThinWallButItIsFromLowCover) {
    Sketch thin = partedBy('.');
    thin.addWall({{8.2, 0}, {8.25, 16}});
    EXPECT_THAT(thin.errors(), ElementsAre("unreachable prize"));

    Sketch table = partedBy('.');
    table.level().terrain.lowCover.push_back(Box{{8, 8}, {9, 9}}.corners());
    EXPECT_THAT(table.findings(), IsEmpty());
}

TEST(Ground, AGapMustBeWiderThanTheHero) {
    const auto withGap = [](double width) {
        Sketch map = partedBy('.');
        map.addWall({{5, 0}, {6, 4}});
        map.addWall({{5, 4 + width}, {6, 16}});
        return map;
    };
    EXPECT_THAT(withGap(0.61).findings(), IsEmpty());
    EXPECT_THAT(withGap(0.58).why("prize"), EndsWith("43, too narrow for the hero"));
}

TEST(Ground, ADoorThatIsDrawnOverAWallIsBlamed) {
    Sketch map = partedBy('#');
    map.put("door", "door", {5.5, 8.5});
    EXPECT_THAT(map.errors(), ElementsAre("unreachable prize"));
    EXPECT_THAT(map.why("prize"), EndsWith("the wall under the door 'door' was never erased"));
}

TEST(Ground, ASwitchBeyondAPitNeedsAWeaponThatCarries) {
    Sketch map = switchBeyond('o', 7);
    EXPECT_THAT(map.why("switch"), EndsWith("cannot be hit with any weapon that the hero can get"));

    map.put("bow", "bow", {3.5, 8.5});
    EXPECT_THAT(map.errors(), IsEmpty());

    Sketch far = switchBeyond('o', 24);
    far.put("bow", "bow", {3.5, 8.5});
    EXPECT_THAT(far.why("switch"), HasSubstr("cannot be hit"));
    far.put("warhead", "warhead", {3.5, 9.5});
    EXPECT_THAT(far.errors(), IsEmpty());
}

TEST(Ground, OnlyALobClearsLowCover) {
    Sketch map = switchBeyond('=', 1);
    map.put("bow", "bow", {3.5, 8.5});
    EXPECT_THAT(map.errors(), ElementsAre("unreachable prize", "unreachable switch"));

    map.put("bomb", "fire_bomb", {3.5, 9.5});
    EXPECT_THAT(map.errors(), IsEmpty());
}

TEST(Ground, ASwitchBehindAScreenIsHitByAReboundOrAKeg) {
    Sketch map = switchBeyond('o', 6);
    map.addWall({{12.5, 5}, {12.7, 12}});
    map.put("bow", "bow", {3.5, 8.5});
    Sketch keg = map;
    EXPECT_THAT(map.errors(), ElementsAre("unreachable prize", "unreachable switch"));

    map.level().placements[2].at = {13.5, 6};
    map.put("paint", "paint_gun", {3.5, 9.5});
    keg.level().placements[2].at = {13.2, 6.8};
    keg.put("keg", "powder_keg", {13.2, 4.4});
    EXPECT_THAT(map.errors(), IsEmpty());
    EXPECT_THAT(keg.errors(), IsEmpty());
}

TEST(Ground, ABallistaHitsWhatIsInItsLine) {
    Sketch map = switchBeyond('o', 7);
    map.put("ballista", "ballista", {3.5, 10.5});
    EXPECT_THAT(map.errors(), IsEmpty());
}

TEST(Ground, AMonsterThatFliesOverCanBeKilledButOneThatCannotIsSafeFromASword) {
    for (const auto& [kind, errors] : {std::pair("cinder_bat", 0U), std::pair("ghoul", 1U)}) {
        Sketch map = switchBeyond('o', 7);
        map.level().placements.back() = {"foe", map.kind(kind), {14.5, 8.5}};
        map.addTrigger("won", TriggerCause::AllDead, {"foe"}).opens = {"bars"};
        EXPECT_EQ(map.errors().size(), errors) << kind;
    }
}

TEST(Ground, AKeyIsLostWithAMonsterThatIsShotAcrossAPitUnlessThatFlies) {
    for (const auto& [kind, errors] : {std::pair("cinder_bat", 0U), std::pair("ghoul", 1U)}) {
        Sketch map = switchBeyond('o', 7);
        Kind jailer = map.variant(kind, "jailer");
        jailer.pawn->drops = {{map.kind("iron_key")}};
        map.level().placements[2] = {"jailer", map.catalog.add(jailer), {14.5, 8.5}};
        map.level().placements[1].kind = map.kind("door");
        map.level().placements[1].key = map.kind("iron_key");
        map.put("bow", "bow", {3.5, 8.5});
        EXPECT_EQ(map.errors().size(), errors) << kind;
    }
}

TEST(Ground, AVehicleThatFliesCarriesTheHeroOver) {
    Sketch map = partedBy('o', 12);
    map.put("cart", "ram_cart", {3, 3});
    EXPECT_THAT(map.errors(), ElementsAre("unreachable prize"));

    Kind carpet = map.variant("ram_cart", "carpet");
    carpet.pawn->ways.flies = true;
    map.catalog.add(carpet);
    map.put("carpet", "carpet", {3, 6});
    EXPECT_THAT(map.errors(), IsEmpty());
}

TEST(Ground, ALadderLeadsOnlyTheWayThatItPoints) {
    Sketch there = partedBy('#');
    Sketch back = there;
    there.putLadders("ladder", {2.5, 2.5}, {8.5, 2.5}, true);
    back.putLadders("ladder", {8.5, 2.5}, {2.5, 2.5}, true);
    EXPECT_THAT(there.errors(), IsEmpty());
    EXPECT_THAT(back.errors(), ElementsAre("unreachable prize", "unreachable ladder foot"));
}

TEST(Ground, AKeyIsNoUseWhereThereIsNoWayBack) {
    for (const bool isOneWay : {false, true}) {
        Sketch map = partedBy('#');
        map.addWall({{2, 1}, {3, 3}});
        map.putLocked("vault", "iron_key", {1.5, 2.5});
        map.put("gold", "laurel", {1.5, 1.5});
        map.put("key", "iron_key", {8.5, 4.5});
        map.putLadders("ladder", {3.5, 12.5}, {8.5, 12.5}, isOneWay);
        EXPECT_THAT(map.why("gold"), EndsWith(isOneWay ? "no way back" : "no finding"));
    }
}

TEST(Ground, ATriggerThatTravelsIsAWayInAndAnExit) {
    Sketch map = partedBy('#');
    map.addArea("way out", {{8, 2}, {9, 3}}).map = "next.tmj";
    EXPECT_THAT(map.errors(), ElementsAre("unreachable prize", "unreachable way out"));

    map.addArea("trapdoor", {{2, 2}, {3, 3}}).arrival = Vec2{8.5, 12.5};
    EXPECT_THAT(map.findings(), IsEmpty());
}

/// Its portal 'in' and its portal 'out' lead back to the home's 'front' and 'back'.
Level cellar(char between) {
    Sketch map = partedBy(between);
    map.putExit("in", {2.5, 2.5}, "home.tmj", "front");
    map.putExit("out", {8.5, 2.5}, "home.tmj", "back");
    return map.level();
}

TEST(OtherMaps, APartIsReachedByAnotherMapOnlyIfTheHeroCanCrossThat) {
    Sketch map = partedBy('#');
    map.putExit("front", {2.5, 2.5}, "cellar.tmj", "in");
    map.putExit("back", {8.5, 2.5}, "cellar.tmj", "out");
    map.neighbours["cellar.tmj"] = cellar('.');
    EXPECT_THAT(map.errors(), IsEmpty());

    map.neighbours["cellar.tmj"] = cellar('#');
    EXPECT_THAT(map.errors(), ElementsAre("unreachable prize", "unreachable back"));
    EXPECT_THAT(map.why("prize"), EndsWith("arrives by the portal 'back'"));
}

TEST(OtherMaps, AMapWithNoStartBeginsWhereItsNeighboursLead) {
    Sketch map = partedBy('#');
    map.putExit("back", {8.5, 2.5}, "cellar.tmj", "out");
    map.neighbours["cellar.tmj"] = cellar('.');
    EXPECT_THAT(map.errors(), ElementsAre("unreachable prize", "unreachable back"));

    map.review.startSite = {};
    EXPECT_THAT(map.errors(), IsEmpty());
}

TEST(OtherMaps, AKeyIsFetchedFromAMapThatLeadsBack) {
    Sketch map = partedBy('.');
    map.addWall({{2, 13}, {3, 15}});
    map.putLocked("vault", "iron_key", {1.5, 13.5});
    map.putExit("front", {2.5, 2.5}, "cellar.tmj", "in");

    Level& beyond = map.neighbours["cellar.tmj"] = cellar('.');
    EXPECT_THAT(map.errors(), ElementsAre("no_key vault"));
    beyond.placements.push_back({"key", map.kind("iron_key"), {3.5, 9.5}});
    EXPECT_THAT(map.errors(), IsEmpty());
}

}  // namespace
}  // namespace cinderpath
