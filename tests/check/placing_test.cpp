#include <gmock/gmock.h>

#include "check/sketch.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Sketch room() {
    return Sketch({"############",  //
                   "#.....######",  //
                   "#@....######",  //
                   "#.....######",  //
                   "############"});
}

/// As the loader leaves a pawn that does not fit where it was drawn.
void putMoved(Sketch& map, const std::string& name, std::string_view kind, Vec2 drawn, Vec2 at) {
    map.put(name, kind, at);
    map.review.placementSites.back().at = drawn;
    map.review.findings.push_back({Severity::Warning, "moved", map.review.placementSites.back()});
}

/// Two halls of 10 by 12, with the start in the first. The wall between has the openings.
Sketch halls(const std::vector<std::pair<double, double>>& openings) {
    std::vector<std::string> rows(14, "#" + std::string(21, '.') + "#");
    rows.front() = rows.back() = std::string(23, '#');
    rows[6][2] = '@';

    Sketch map(rows);
    double top = 0;
    for (const auto& [first, last] : openings) {
        map.addWall({{11, top}, {12, first}});
        top = last;
    }
    map.addWall({{11, top}, {12, 14}});
    return map;
}

TEST(Placing, AThingInAWallOrOffTheMapHasOneError) {
    Sketch map = room();
    map.put("buried", "health_potion", {8.5, 2});
    map.put("astray", "lever", {-3, 2});
    EXPECT_THAT(map.errors(), ElementsAre("in_wall buried", "off_map astray"));
}

TEST(Placing, APawnIsJudgedWhereItWasDrawnAndTheErrorReplacesTheWarning) {
    Sketch map = room();
    putMoved(map, "buried", "ghoul", {6.5, 2.5}, {5.7, 2.5});
    putMoved(map, "brushing", "ghoul", {5.9, 1.5}, {5.7, 1.5});
    EXPECT_THAT(map.errors(), ElementsAre("in_wall buried"));
    EXPECT_THAT(map.warnings(), ElementsAre("moved brushing"));
    EXPECT_EQ(map.why("buried"), "it is inside a wall; the game moves it to 57,25");
}

TEST(Placing, APawnThatFitsNowhereIsNotSaidToBeMoved) {
    Sketch map = room();
    map.put("stuck", "ghoul", {0.5, 0.5});
    EXPECT_EQ(map.why("stuck"), "it is inside a wall");
}

TEST(Placing, ALeverOrASwitchOnAWallsFaceIsNoFault) {
    Sketch map = room();
    map.put("lever", "lever", {6, 1.5});
    putMoved(map, "switch", "shoot_switch", {6.2, 3.5}, {5.75, 3.5});
    EXPECT_THAT(map.findings(), IsEmpty());

    map.put("sunk", "lever", {6.2, 2.5});
    EXPECT_THAT(map.errors(), ElementsAre("in_wall sunk"));
}

TEST(Placing, ADoorInAWallNeedsFloorOnBothSidesUnlessItIsATrigger) {
    Sketch spanning = halls({{2, 4}});
    spanning.put("door", "door", {11.5, 8.5});
    EXPECT_THAT(spanning.findings(), IsEmpty());

    Sketch blind = room();
    blind.put("door", "door", {6.5, 2.5});
    EXPECT_THAT(blind.errors(), ElementsAre("in_wall door"));
    blind.addTrigger("door", TriggerCause::Interact, {"door"}).map = "house.tmj";
    EXPECT_THAT(blind.findings(), IsEmpty());
}

TEST(Placing, OnlyAStartThatIsMarkedCanBeInAWall) {
    Sketch map = room();
    map.review.startSite.at = Vec2{0.5, 2.5};
    EXPECT_THAT(map.errors(), ElementsAre("in_wall start"));

    map.review.startSite.objectId.reset();
    EXPECT_THAT(map.errors(), IsEmpty());
}

TEST(Placing, AScriptMayFaceAWallOrGoUpToSceneryButNotGoIntoAWall) {
    Sketch map = room();
    map.review.map.objects.push_back({.className = "well", .box = {{6, 1}, {8, 3}}});
    map.put("guard", "ghoul", {3, 2}).script = {{.verb = Verb::Face, .points = {{9, 2}}},
                                                {.verb = Verb::GoTo, .points = {{7, 2}}}};
    EXPECT_THAT(map.errors(), IsEmpty());

    map.level().placements[0].script.push_back({.verb = Verb::Patrol, .points = {{2, 2}, {9, 2}}});
    EXPECT_EQ(map.why("guard"), "its script's 'patrol' goes to 90,20, which is inside a wall");
}

TEST(TightSpots, ATriggerMustLeadToWhereTheHeroFits) {
    Sketch map({"#########",  //
                "#@..oooo#",  //
                "#...oooo#",  //
                "#########"});
    map.addArea("pad", {{2, 1}, {3, 2}}).arrival = Vec2{6.5, 2};
    EXPECT_THAT(map.errors(), ElementsAre("no_room pad"));

    map.level().triggers.back().arrival = Vec2{4.1, 2};
    EXPECT_THAT(map.errors(), IsEmpty());
}

TEST(TightSpots, AMonsterMustFitThroughAWayOutOfItsRoom) {
    for (const auto& [width, warnings] : {std::pair(1.0, 1U), std::pair(1.3, 0U)}) {
        Sketch map = halls({{6, 6 + width}});
        map.put("brute", "brute", {17, 6});
        map.put("ghoul", "ghoul", {17, 9});
        EXPECT_EQ(map.warnings(), std::vector<std::string>(warnings, "too_wide brute")) << width;
    }
}

TEST(TightSpots, ThatIsNoFaultInASealedRoomOrIfItLeavesForAnother) {
    Sketch sealed = halls({});
    sealed.put("brute", "brute", {17, 6});
    EXPECT_THAT(sealed.warnings(), IsEmpty());

    Sketch roaming = halls({{6, 7}});
    roaming.addWall({{16.5, 0}, {17, 11}});
    roaming.put("brute", "brute", {20, 6});
    EXPECT_THAT(roaming.warnings(), IsEmpty());
}

TEST(TightSpots, AGapThatFitsNobodyHasOneWarningAtItsPlace) {
    const std::vector<Finding> findings = halls({{2, 2.5}, {10, 12}}).findings();
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].code, "narrow_gap");
    EXPECT_LT(distance(*findings[0].site.at, {11.5, 2.25}), 0.51);
    EXPECT_THAT(findings[0].cause, HasSubstr("a gap of 5 pixels"));

    EXPECT_THAT(halls({{2, 2.5}, {9, 9.4}}).warnings(), ElementsAre("narrow_gap", "narrow_gap"));
}

TEST(TightSpots, ASeamOrAGapWithAWayRoundHardByIsNotWorthAWord) {
    EXPECT_THAT(halls({{2, 2.1}}).findings(), IsEmpty());
    EXPECT_THAT(halls({{2, 2.5}, {3, 5}}).findings(), IsEmpty());
}

TEST(TightSpots, GapsAreFoundBetweenPropsAndBetweenCorners) {
    Sketch props = halls({{5, 7.3}});
    props.put("upper", "crate", {11.5, 5.45});
    props.put("lower", "crate", {11.5, 6.85});
    EXPECT_THAT(props.warnings(), ElementsAre(HasSubstr("narrow_gap ")));

    for (const double apart : {0.0, 0.35}) {
        Sketch corners = halls({{5, 14}});
        corners.addWall({{12 + apart, 5 + apart}, {13, 14}});
        EXPECT_EQ(corners.warnings().size(), apart == 0 ? 0U : 1U) << apart;

        corners.put("ghoul", "ghoul", {17, 6});
        EXPECT_THAT(corners.warnings(), ElementsAre("narrow_gap")) << apart;
    }
}

}  // namespace
}  // namespace cinderpath
