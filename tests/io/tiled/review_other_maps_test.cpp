/// What a review finds in the links between a map and others.
#include <gmock/gmock.h>

#include "io/tiled/written_maps.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

TEST(Review, OtherMapsAreOpenedAndTheirArrivalsLookedFor) {
    const ScratchFolder folder;
    folder.write("good.tmj", plain({thing(1, "bow", "stairs")}).text());
    folder.write("bad.tmj", "{\n\"layers\": [");
    const WrittenMap map =
        painted({thing(1, "portal", "", R"("map": "good.tmj", "leads_to": "Stairs")"),
                 thing(2, "portal", "", R"("map": "good.tmj", "leads_to": "attic")"),
                 thing(3, "portal", "", R"("map": "bad.tmj")"), area(4, "", R"("map": "gone.tmj")"),
                 thing(5, "door", "", R"("map": "good.tmj", "leads_to": 1)")});

    EXPECT_THAT(map.findings(folder),
                ElementsAre(isFinding("error missing_object 2", "unknown arrival 'attic'"),
                            isFinding("error broken_map 3", "bad.tmj: line 2"),
                            isFinding("error missing_map 4", "gone.tmj"),
                            isFinding("error wrong_link 5", "picked in Tiled is on this map")));
}

TEST(Review, AnotherMapIsFoundInAnyLetterCaseAsTheGameFindsIt) {
    const ScratchFolder folder;
    folder.write("caves/deep.tmj", plain({}).text());
    const std::string link = R"("map": "Caves/Deep.TMJ")";

    EXPECT_THAT(painted({thing(1, "portal", "", link)}).findings(folder), IsEmpty());
    EXPECT_THAT(plain({area(1, "", link)}).findings(folder), IsEmpty());
    EXPECT_EQ(plain({area(1, "", link)}).load(folder).level.triggers.size(), 1);
}

TEST(Review, AMapThatIsTheLinksOwnIsAnError) {
    EXPECT_THAT(painted({thing(1, "portal", "", R"("map": "map.tmj")"),
                         area(2, "", R"("map": "./map.tmj")")})
                    .findings(),
                ElementsAre(isFinding("error wrong_link 1", "this very map"),
                            isFinding("error wrong_link 2", "this very map")));
}

TEST(Review, AnArrivalWhereTheHeroCannotBePutDownIsAnError) {
    const auto findingsWith = [](const std::string& ground, const std::string& left) {
        const ScratchFolder folder;
        folder.write(
            "far.tmj",
            plain({thing(9, "bow", "in"),
                   thing(10, ground, "", "", R"("y": 0, "width": 9, "height": 9, "x": )" + left)})
                .text());
        return painted({thing(1, "portal", "", R"("map": "far.tmj", "leads_to": "in")")})
            .findings(folder);
    };
    const auto hasNoRoom = ElementsAre(isFinding("error no_room 1", "does not fit at 'in'"));

    EXPECT_THAT(findingsWith("wall", "8.9"), hasNoRoom);
    EXPECT_THAT(findingsWith("pit", "8"), hasNoRoom);
    EXPECT_THAT(findingsWith("wall", "9"), IsEmpty());
    EXPECT_THAT(findingsWith("pit", "8.9"), IsEmpty());
    EXPECT_THAT(findingsWith("water", "8"), IsEmpty());
}

TEST(Review, AnAreaByWhichAnotherMapArrivesIsNotIdle) {
    const ScratchFolder folder;
    const auto leadingTo = [](const std::string& map, const std::string& arrival) {
        return plain({thing(1, "portal", "",
                            R"("map": ")" + map + R"(", "leads_to": ")" + arrival + '"')})
            .text();
    };
    folder.write("one_way.tmj", leadingTo("map.tmj", "Porch"));
    folder.write("below/cellar.tmj", leadingTo("../map.tmj", "stairs"));
    folder.write("elsewhere.tmj", leadingTo("old_map.tmj", "attic"));

    EXPECT_THAT(painted({area(1, "porch"), area(2, "stairs"), area(3, "attic"),
                         thing(4, "portal", "", R"("map": "below/cellar.tmj")")})
                    .findings(folder),
                ElementsAre(StartsWith("warning idle_trigger 3")));
}

}  // namespace
}  // namespace cinderpath
