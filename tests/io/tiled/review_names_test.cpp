/// What a review says of classes, properties and names that it does not know.
#include <gmock/gmock.h>

#include "io/tiled/written_maps.h"
#include "support/maps.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Review, AnUnknownClassComesWithTheNearestOnAnyMap) {
    const std::vector objects{thing(1, "goul", "", R"("hp": 3)"), thing(2, "triger"),
                              thing(3, "", "Health Potion"), thing(4, "Player Start")};

    for (const WrittenMap& map : {painted(objects), plain(objects)}) {
        EXPECT_THAT(map.findings(),
                    ElementsAre(isFinding("warning unknown_class 1", "did you mean 'ghoul'?"),
                                isFinding("warning unknown_class 2", "did you mean 'trigger'?"),
                                isFinding("warning no_class 3", "the class 'health_potion'")));
    }
    EXPECT_THAT(plain({thing(1, "anvil"), thing(2, "ladder")}).findings(),
                ElementsAre(isFinding("warning only_a_picture 1", "palette"),
                            isFinding("warning only_a_picture 2", "'leads_to'")));
}

TEST(Review, AnUnknownPropertyComesWithAdvice) {
    const auto adviceOn = [](const std::string& className, const std::string& property) {
        return painted({thing(1, className, "", '"' + property + R"(": "x")")}).findings();
    };
    const auto unknown = [](const std::string& words) {
        return ElementsAre(isFinding("warning unknown_property 1", words));
    };
    const auto misplaced = [](const std::string& words) {
        return ElementsAre(isFinding("warning misplaced_property 1", words));
    };

    EXPECT_THAT(adviceOn("lever", "open"),
                unknown("'open': unknown property; did you mean 'opens'"));
    EXPECT_THAT(adviceOn("bow", "spawn"), unknown("did you mean 'spawns'?"));
    EXPECT_THAT(adviceOn("door", "travel"), unknown("'leads_to'"));
    EXPECT_THAT(adviceOn("door", "Locked"), unknown("its 'key'"));
    EXPECT_THAT(adviceOn("gate", "key"), misplaced("on the class 'gate'; it is for 'door'"));
    EXPECT_THAT(adviceOn("", "opens"), misplaced("no class"));
    EXPECT_THAT(adviceOn("door", "mood"), misplaced("the map itself"));
    EXPECT_THAT(painted({}, R"("titel": "A")").findings(),
                ElementsAre(isFinding("warning unknown_property 0", "did you mean 'title'?")));
}

TEST(Review, ALayersSlipsAreToldAndItsOtherPropertiesAreNot) {
    const ScratchFolder folder;
    const std::string layer = objectLayerText(
        "moat", "", R"(, "class": "watter", "properties": {"colides": true, "depth": 2})");
    const MapReview review = reviewMap(folder.write("map.tmj", mapText(layer)), shippedData());

    ASSERT_EQ(review.findings.size(), 2);
    EXPECT_THAT(review.findings[0].cause, HasSubstr("did you mean 'water'?"));
    EXPECT_THAT(review.findings[1].cause, HasSubstr("did you mean 'collide"));
    EXPECT_EQ(review.findings[1].site.layer, "moat");
}

TEST(Review, EachObjectHasAFindingOfItsOwnHoweverManyAreAlike) {
    std::vector<std::string> objects;
    for (int id = 1; id <= 15; ++id) {
        objects.push_back(thing(id, "slime"));
    }

    const std::vector<std::string> findings = plain(objects).findings();
    ASSERT_EQ(findings.size(), 15);
    EXPECT_THAT(findings.back(), StartsWith("warning unknown_class 15"));
}

TEST(Review, AmongManyNamesOnlyANearOneIsOffered) {
    std::vector objects{thing(1, "imp", "", R"("dormant_until": "sunrise", "opens": "cellar")"),
                        thing(2, "imp", "", R"("dormant_until": "handel 19", "opens": "gaet 19")")};
    for (int id = 3; id < 20; ++id) {
        objects.push_back(thing(id, "lever", "handle " + std::to_string(id)));
        objects.push_back(
            thing(id + 20, "gate", "gate " + std::to_string(id), "", R"("x": 1, "y": 1)"));
    }

    EXPECT_THAT(
        painted(objects).findings(),
        ElementsAre(HasSubstr("signal 'sunrise' (on a map"), testing::EndsWith("door 'cellar'"),
                    HasSubstr("did you mean 'handle 19'?"), HasSubstr("did you mean 'gate 19'?")));
}

}  // namespace
}  // namespace cinderpath
