/// The faults of a weapon's file, and the page that lists its keys.
#include <regex>

#include <gmock/gmock.h>

#include "io/data/kinds/read_fire_mode.h"
#include "io/data/kinds/read_kind.h"
#include "io/text_file.h"
#include "support/files.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::UnorderedElementsAreArray;

TEST(WeaponFile, AnImpossibleValueOrMixIsRefusedWithItsPath) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"interval", R"("interval": 0.00001)"},
        {"pellets", R"("pellets": 0)"},
        {"fan", R"("fan": 30)"},
        {"damage_type", R"("damage_type": "acid")"},
        {"inflicts.frozen", R"("inflicts": {"frozen": 1})"},
        {"rings", R"("rings": 3)"},
        {"ring_interval", R"("blast_radius": 1, "ring_interval": 1)"},
        {"top_speed", R"("top_speed": 20)"},
        {"top_speed", R"("acceleration": 1, "top_speed": 9)"},
        {"lifespan", R"("gravity": 9, "lifespan": 1)"},
        {"lifespan", R"("lifespan": 0)"},
        {"acceleration", R"("acceleration": 1, "top_speed": 10)"},
        {"pellets", R"("pellets": 101, "interval": 0.01)"},
        {"guided", R"("guided": true)"},
        {"vehicle_turn_rate", R"("vehicle_turn_rate": 90)"},
        {"health", R"("health": 5)"},
        {"shot_down", R"("radius": 1, "blast_radius": 1, "shot_down": {})"},
        {"combo", R"("radius": 1, "combo": {})"},
        {"combo.damage", R"("radius": 1, "blast_radius": 1, "combo": {"damage": -1})"},
        {"on_touch", R"("on_touch": "bounce")"},
        {"on_wall", R"("on_wall": "pierce")"},
        {"fuse", R"("fuse": 1)"},
        {"arc", R"("arc": 90)"}};

    for (const auto& [path, keys] : faults) {
        const JsonDocument document(
            "test.json",
            R"({"modes": [{"delivery": "projectile", "damage": 1, "range": 5, "speed": 10, )" +
                keys + "}]}");
        EXPECT_THAT(inputErrorOf([&] { readFireMode(document.root()["modes"].element(0)); }),
                    AllOf(HasSubstr("test.json: line 1"), HasSubstr("(modes[0]." + path + ")")));
    }
}

/// What begins the rows of the tables under a heading of `docs/weapons.md`.
std::vector<std::string> keysUnder(const std::string& heading) {
    const std::string page = readTextFile(sourceFolder() / "docs/weapons.md");
    const std::size_t start = page.find("\n## " + heading + "\n");
    const std::string section = page.substr(start, page.find("\n## ", start + 1) - start);

    std::vector<std::string> keys;
    const std::regex row(R"(\n\| `(\w+)` \|[^|\n]+\|[^|\n]+\|)");
    for (std::sregex_iterator match(section.begin(), section.end(), row), end; match != end;
         ++match) {
        keys.push_back((*match)[1]);
    }
    return keys;
}

TEST(WeaponsPage, ListsEveryKeyThatIsReadAndNoOther) {
    const std::span<const std::string_view> keys = fireModeKeys();
    EXPECT_THAT(keysUnder("Keys of a fire mode"),
                UnorderedElementsAreArray(keys.begin(), keys.end()));
    EXPECT_THAT(keysUnder("Props"), UnorderedElementsAreArray(propKeys));
}

}  // namespace
}  // namespace cinderpath
