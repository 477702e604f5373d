/// The faults of the data for skills, difficulties and phases.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "io/campaign/read_growth.h"
#include "io/data/kinds/read_kind.h"
#include "io/data/kinds/read_weapon.h"
#include "io/text_file.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

std::string faultOfGrowthWith(std::string_view from, std::string_view to) {
    std::string text = readTextFile(sourceFolder() / "data/campaign/growth.json");
    text.replace(text.find(from), from.size(), to);
    return inputErrorOf(
        [&] { readGrowthFile(JsonDocument("growth.json", text).root(), shippedData().catalog); });
}

TEST(GrowthData, SaysWhereAndWhyItIsWrong) {
    EXPECT_THAT(faultOfGrowthWith("skill_cleave", "skill_cleve"),
                testing::AllOf(HasSubstr("skills.cleave.weapon"), HasSubstr("skill_cleave")));
    EXPECT_THAT(faultOfGrowthWith("skill_lunge", "skill_cleave"),
                HasSubstr("has this weapon already"));
    EXPECT_THAT(faultOfGrowthWith("skill_lunge", "fire_bomb"), HasSubstr("must not hurt its user"));
    EXPECT_THAT(faultOfGrowthWith(R"("line": "bow")", R"("line": "axe")"), HasSubstr("'axe'"));
    EXPECT_THAT(faultOfGrowthWith(R"("level": 9)", R"("level": 99)"),
                HasSubstr("no hero gets beyond"));
    EXPECT_THAT(faultOfGrowthWith(R"({"melee_damage")", R"({"will")"),
                HasSubstr("cannot give attributes"));
    EXPECT_THAT(faultOfGrowthWith(R"(: "warden")", R"(: "hero")"), HasSubstr("usual_difficulty"));
}

TEST(GrowthData, RefusesPhasesOutOfOrderAndKeysThatWouldDoNothing) {
    Catalog catalog = shippedData().catalog;
    EXPECT_THAT(inputErrorOf([&] {
                    readPawnKind(JsonDocument("boss.json", R"({"name": "A", "radius": 1, "speed": 1,
                        "health": 1, "phases": [{"below": 0.3}, {"below": 0.6}]})")
                                     .root(),
                                 catalog);
                }),
                HasSubstr("phases[1]"));

    for (const char* key : {R"("pulses": true)", R"("follows": true)", R"("lunge": 1)",
                            R"("safe": true)", R"("chain": {"jumps": 1, "range": 1})"}) {
        const std::string text = fmt::format(
            R"({{"name": "A", "modes": [{{"delivery": "melee", "damage": 1, "range": 1, {}}}]}})",
            key);
        EXPECT_THAT(inputErrorOf([&] { readWeapon(JsonDocument("a.json", text).root(), "a"); }),
                    HasSubstr("only a"))
            << key;
    }
}

}  // namespace
}  // namespace cinderpath
