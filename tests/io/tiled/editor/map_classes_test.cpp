/// The classes that Tiled is given, and that neither they nor their templates change a map.
#include <gmock/gmock.h>

#include "content/look/scenery_styles.h"
#include "io/json/json_text.h"
#include "io/tiled/editor/plain_project.h"
#include "support/files.h"
#include "support/map_account.h"
#include "support/maps.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

const MapClasses& shippedClasses() {
    static const MapClasses classes = mapClassesOf(shippedData());
    return classes;
}

std::vector<std::string> propertyNamesOf(std::string_view className) {
    std::vector<std::string> names;
    for (const MapClass& each : shippedClasses().classes) {
        if (each.name == className) {
            std::ranges::transform(each.properties, std::back_inserter(names), &PropertyForm::name);
        }
    }
    return names;
}

/// 12 by 10 tiles of 48 pixels. With no palette's tile it is another game's map.
std::string mapWith(const std::string& objects, bool isPainted) {
    std::string cells = isPainted ? "1" : "0";
    for (int cell = 1; cell < 120; ++cell) {
        cells += ",0";
    }
    return R"({"orientation": "orthogonal", "width": 12, "height": 10, "tilewidth": 48,
        "tileheight": 48, "class": "cinderpath_map", "tilesets": [{"firstgid": 1, "source": )" +
           asJsonText((sourceFolder() / "assets/tilesets/palette.tsj").string()) +
           R"(}], "layers": [{"type": "tilelayer", "name": "ground", "data": [)" + cells + "]}," +
           objectLayerText("things", objects) + "]}";
}

/// `shape` is the rest of its keys. A way to somewhere has its other end too.
std::string objectOf(const MapClass& each, const std::string& shape, bool isLinked) {
    const auto object = [&each](const std::string& keys) {
        return R"({"type": )" + asJsonText(each.name) + ", " + keys + "}";
    };
    const auto leadingTo = [](const std::string& name) {
        return R"(, "properties": [{"name": "leads_to", "value": ")" + name + R"("}])";
    };

    const std::string first = R"("id": 1, "name": "a", "x": 250, "y": 200, )" + shape;
    const std::optional<KindId> kind = shippedData().catalog.findKind(each.name);
    if (!isLinked || !kind || !shippedData().catalog[*kind].isPassage()) {
        return object(first);
    }
    return object(first + leadingTo("b")) + "," +
           object(R"("id": 2, "name": "b", "x": 400, "y": 400)" + leadingTo("a"));
}

std::string usualShapeOf(const MapClass& each) {
    if (!each.fillsShape) {
        return R"("point": true)";
    }
    return each.sort == ClassSort::Area ? R"("width": 96, "height": 96)"
                                        : R"("width": 96, "height": 48)";
}

class WithAndWithoutProject : public testing::Test {
protected:
    WithAndWithoutProject() { writeProject(inProject.path(), plainProjectOf()); }

    /// What the objects mean, if that is the same in both folders.
    std::string accountOfBoth(const std::string& withProject, const std::string& without,
                              bool isPainted) const {
        const std::string account =
            accountOfMap(alone.write("map.tmj", mapWith(without, isPainted)));
        EXPECT_EQ(accountOfMap(inProject.write("map.tmj", mapWith(withProject, isPainted))),
                  account)
            << withProject;
        return account;
    }

    ScratchFolder inProject;
    ScratchFolder alone;
};

TEST(MapClasses, OfferEachPropertyOnlyWhereItMeansSomething) {
    EXPECT_THAT(propertyNamesOf("door"), AllOf(Contains("key"), Not(Contains("facing"))));
    EXPECT_THAT(propertyNamesOf("gate"), Not(Contains("key")));
    EXPECT_THAT(propertyNamesOf("ghoul"), AllOf(Contains("asleep"), Not(Contains("dialogue"))));
    EXPECT_THAT(propertyNamesOf("squire"), AllOf(Contains("dialogue"), Not(Contains("asleep"))));
    EXPECT_THAT(propertyNamesOf("barrel"), AllOf(Contains("facing"), Not(Contains("tag"))));
    EXPECT_THAT(propertyNamesOf("ladder"), AllOf(Contains("leads_to"), Not(Contains("map"))));
    EXPECT_THAT(propertyNamesOf("iron_key"), AllOf(Contains("spawns"), Not(Contains("watches"))));
    EXPECT_THAT(propertyNamesOf("oak"), testing::ElementsAre("facing"));
    EXPECT_THAT(propertyNamesOf("trigger"),
                IsSupersetOf({"when", "watches", "opens", "spawns", "wakes", "says", "gives",
                              "leads_to", "map"}));
}

TEST(MapClasses, TheProjectHasEveryKindAndPropWithATemplateOfItsOwn) {
    const GeneratedFiles generated = plainProjectOf();
    const std::string types = printJson(generated.documents.at(std::string(projectFileName)));
    const std::string objectTypesJson =
        printJson(generated.documents.at("templates/.object_types.json"));

    std::vector<std::string_view> names = shippedData().catalog.kindIds();
    std::ranges::copy(namesOf(shippedData().conventions.scenery->props), std::back_inserter(names));
    for (const std::string_view name : names) {
        const auto isItsTemplate = [name](const auto& file) {
            return file.first.ends_with("/" + std::string(name) + ".tj");
        };
        EXPECT_THAT(types, HasSubstr(asJsonText(name) + R"(, "type": "class")"));
        EXPECT_THAT(objectTypesJson, HasSubstr(asJsonText(name) + R"(, "color")"));
        EXPECT_EQ(std::ranges::count_if(generated.files, isItsTemplate), 1) << name;
    }
    EXPECT_THAT(types, HasSubstr(R"("values": ["", "bone_key", "brass_key", "iron_key"])"));
}

TEST_F(WithAndWithoutProject, EveryClassMeansTheSame) {
    for (const MapClass& each : shippedClasses().classes) {
        const std::string linked = objectOf(each, usualShapeOf(each), true);
        const std::string bare = objectOf(each, usualShapeOf(each), false);

        EXPECT_THAT(accountOfBoth(linked, linked, true), testing::StartsWith("start")) << each.name;
        EXPECT_THAT(accountOfBoth(bare, bare, false), testing::StartsWith("start")) << each.name;
    }
}

TEST_F(WithAndWithoutProject, ALightKeepsItsColourInEitherSpelling) {
    const std::string light = R"({"id": 1, "type": "light", "x": 99, "y": 99, "point": true,
        "properties": [{"name": "color", "type": "color", "value": "#ffff0000"}]})";

    EXPECT_THAT(accountOfBoth(light, light, true), HasSubstr("colour 2,0,0"));
}

TEST_F(WithAndWithoutProject, EveryTemplatePutsItsThingWhereAPlainObjectWould) {
    for (const MapClass& each : shippedClasses().classes) {
        if (!each.isAlias) {
            const std::string instance = R"("template": )" + asJsonText(templatePathOf(each));
            accountOfBoth(objectOf(each, instance, true), objectOf(each, usualShapeOf(each), true),
                          true);
        }
    }
}

}  // namespace
}  // namespace cinderpath
