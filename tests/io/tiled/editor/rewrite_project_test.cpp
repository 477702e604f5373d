/// Writing the project again, into a folder in which a designer has been working.
#include <gmock/gmock.h>

#include "io/json/json_document.h"
#include "io/text_file.h"
#include "io/tiled/editor/plain_project.h"
#include "support/files.h"
#include "support/maps.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string projectFile(projectFileName);
const std::string objectTypesFile = "templates/.object_types.json";

MapClass monster(const std::string& name, std::vector<PropertyForm> properties = {}) {
    return {.name = name, .properties = std::move(properties), .model = name};
}

PropertyForm rage(double usual) {
    return {.name = "rage", .type = PropertyType::Number, .usual = usual};
}

class RewriteProject : public testing::Test {
protected:
    RewriteProject() { write({monster("ghoul", {rage(1)}), monster("imp")}); }

    std::vector<std::string> write(std::vector<MapClass> classes) const {
        return writeProject(folder.path(), plainProjectOf({.classes = std::move(classes)}));
    }

    std::string text(const std::string& name) const { return readTextFile(folder.path() / name); }
    bool has(const std::string& name) const { return exists(folder.path() / name); }

    void edit(const std::string& name, const std::string& from, const std::string& to) const {
        std::string changed = text(name);
        ASSERT_THAT(changed, HasSubstr(from));
        folder.write(name, changed.replace(changed.find(from), from.size(), to));
    }

    void placeAnImp() const {
        folder.write("maps/den.tmj", mapText(objectLayerText("things", R"({"id": 7, "x": 8, "y": 8,
            "template": "../templates/monsters/imp.tj"})")));
    }

    ScratchFolder folder;
};

TEST_F(RewriteProject, FollowsTheDataWhereNothingWasTouched) {
    EXPECT_THAT(write({monster("ghoul", {rage(2)}), monster("rat")}), ElementsAre());

    for (const std::string& name : {projectFile, objectTypesFile}) {
        EXPECT_THAT(text(name), AllOf(HasSubstr(R"("value": 2)"), HasSubstr(R"("rat")"),
                                      Not(HasSubstr(R"("imp")"))));
    }
    EXPECT_TRUE(has("templates/monsters/rat.tj"));
    EXPECT_FALSE(has("templates/monsters/imp.tj"));
    EXPECT_FALSE(has("templates/pictures/imp.png"));
}

TEST_F(RewriteProject, KeepsTheDesignersTypesMembersDefaultsCommandsAndSettings) {
    edit(projectFile, R"("propertyTypes": [)",
         R"("automappingRulesFile": "rules.txt", "propertyTypes": [
        {"id": 2, "name": "Loot", "type": "enum", "values": ["gold"]},)");
    edit(projectFile, R"("value": 1})",
         R"("value": 5}, {"name": "mine", "type": "int", "value": 3})");
    edit(projectFile, R"("commands": [)", R"("commands": [{"name": "Zip", "command": "zip"},)");
    edit(projectFile, R"("F7")", R"("Ctrl+K")");
    edit(projectFile, R"(["."])", R"([".", "../art"])");
    edit(objectTypesFile, "[", R"([{"name": "chest", "color": "#ff000000", "properties": []},)");
    edit(std::string(tokensFileName), R"("tiles": [)", R"("tiles": [{"id": 3, "type": "chest"},)");

    for (int time = 0; time < 2; ++time) {
        write({monster("ghoul", {rage(2), {.name = "tag"}}), monster("rat")});
        EXPECT_THAT(
            text(projectFile),
            AllOf(HasSubstr("rules.txt"), HasSubstr(R"("Loot")"), HasSubstr(R"("value": 5)"),
                  HasSubstr(R"("mine")"), HasSubstr(R"("Zip")"), HasSubstr("Ctrl+K"),
                  HasSubstr("../art"), HasSubstr(R"("tag")"), HasSubstr(R"("rat")")));
        EXPECT_THAT(text(objectTypesFile), HasSubstr("chest"));
        EXPECT_THAT(text(std::string(tokensFileName)), AllOf(HasSubstr("chest"), HasSubstr("rat")));
    }

    const JsonDocument written(folder.path() / projectFile);
    std::vector<double> ids;
    for (const JsonNode& type : written.root()["propertyTypes"].elements()) {
        ids.push_back(type["id"].number());
    }
    EXPECT_THAT(ids, ElementsAre(1, 2, 3, 4));
}

TEST_F(RewriteProject, KeepsTheDesignersTemplatesAndSaysWhichOfOursWereChanged) {
    folder.write("templates/monsters/boss.tj", "mine");
    folder.write("templates/monsters/ghoul.tj", "changed");
    folder.write("templates/monsters/imp.tj", "changed too");

    EXPECT_THAT(write({monster("ghoul")}),
                ElementsAre(HasSubstr("ghoul.tj: it is not as generated")));
    EXPECT_EQ(text("templates/monsters/boss.tj"), "mine");
    EXPECT_EQ(text("templates/monsters/ghoul.tj"), "changed");
    EXPECT_EQ(text("templates/monsters/imp.tj"), "changed too");
}

TEST_F(RewriteProject, KeepsAClassOfTheDesignersThatANewKindIsNamedLike) {
    edit(projectFile, R"("propertyTypes": [)",
         R"("propertyTypes": [{"name": "rat", "type": "enum", "values": ["brown"]},)");
    write({monster("rat")});

    EXPECT_THAT(text(projectFile),
                HasSubstr(R"("name": "rat", "type": "enum", "values": ["brown"]})"));
}

TEST_F(RewriteProject, LosesNothingWithoutItsNote) {
    edit(projectFile, R"("value": 1)", R"("value": 5)");
    remove(folder.path() / noteFileName);
    write({monster("ghoul", {rage(1)})});

    EXPECT_THAT(text(projectFile), AllOf(HasSubstr(R"("value": 5)"), HasSubstr(R"("imp")")));
    EXPECT_TRUE(has("templates/monsters/imp.tj"));
}

TEST_F(RewriteProject, DoesNotBringBackTheObjectTypesThatALaterTiledHasTakenIn) {
    edit(projectFile, R"("objectTypesFile": "templates/.object_types.json",)", "");
    write({monster("ghoul")});

    EXPECT_THAT(text(projectFile), Not(HasSubstr("objectTypesFile")));
}

TEST_F(RewriteProject, RefusesToTakeAwayAClassThatAMapShows) {
    placeAnImp();

    EXPECT_THAT(inputErrorOf([&] { write({monster("rat")}); }),
                AllOf(HasSubstr("den.tmj: object 7 is of the class 'imp'"), HasSubstr("--data")));
    EXPECT_TRUE(has("templates/monsters/imp.tj"));
    EXPECT_FALSE(has("templates/monsters/rat.tj"));
}

TEST_F(RewriteProject, KeepsATemplateThatAMapUsesWhenItsKindChangesSort) {
    placeAnImp();
    write({{.name = "imp", .sort = ClassSort::Friend, .model = "imp"}});

    EXPECT_EQ(text("templates/monsters/imp.tj"), text("templates/friends/imp.tj"));
    EXPECT_EQ(loadTestMap(folder.path() / "maps/den.tmj").objects.at(0).className, "imp");
}

TEST_F(RewriteProject, RefusesAMapThatHasTheProjectsName) {
    const std::string map = R"({"type": "map", "layers": []})";
    folder.write(projectFile, map);

    EXPECT_THAT(inputErrorOf([&] { write({monster("rat")}); }),
                HasSubstr("move it out of the way"));
    EXPECT_EQ(text(projectFile), map);
}

TEST_F(RewriteProject, WritesNothingIfTheProjectIsBroken) {
    folder.write(projectFile, "{\n\"folders\": [}");

    EXPECT_THAT(inputErrorOf([&] { write({monster("rat")}); }), HasSubstr("project: line 2"));
    EXPECT_EQ(text(projectFile), "{\n\"folders\": [}");
    EXPECT_FALSE(has("templates/monsters/rat.tj"));
}

}  // namespace
}  // namespace cinderpath
