/// Each schema of a data or asset file against its reader. A new key needs a place in the schema
/// and in `samples.json`.
#include "schema/agreement.h"

#include <gmock/gmock.h>

#include "autoplay/read_walkthrough.h"
#include "io/assets/read_clips.h"
#include "io/assets/read_effects.h"
#include "io/assets/read_models.h"
#include "io/assets/read_part.h"
#include "io/assets/sounds/read_cues.h"
#include "io/assets/sounds/read_piece.h"
#include "io/assets/sounds/read_recipe.h"
#include "io/campaign/read_campaign.h"
#include "io/campaign/read_conversation.h"
#include "io/campaign/read_growth.h"
#include "io/data/kinds/read_kind.h"
#include "io/data/kinds/read_weapon.h"
#include "io/data/read_dialogue.h"
#include "io/data/read_horde.h"
#include "io/data/read_places.h"
#include "io/data/read_rules.h"
#include "io/data/read_scenery.h"
#include "io/data/read_script.h"
#include "io/overlay/merged_file.h"
#include "io/strings/strings_file.h"
#include "schema/schema_walk.h"
#include "support/files.h"
#include "support/hearing.h"
#include "support/models.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

const Json& samples() {
    static const Json all = jsonOf(sourceFolder() / "tests/schema/samples.json");
    return all;
}

/// There are thousands of changes, so they share a folder, and a file is written only if it
/// differs.
std::filesystem::path put(const std::string& name, const Json& content) {
    static const ScratchFolder folder;
    static std::map<std::string, Json> written;
    if (const auto [last, isNew] = written.try_emplace(name, content);
        isNew || last->second != content) {
        last->second = content;
        std::filesystem::remove(folder.path() / name);  // some file systems flush what is cut short
        folder.write(name, content.dump());
    }
    return folder.path() / name;
}

void readModelSample(const Json& changed, const Json& /*sample*/) {
    static const Json base = Json::parse(
        R"({"bones": {"grip": {"pivot": [0, 0, 0]}}, "held": {"tip": [0, 0, 0], "style": "bow"}})");
    static const Json clips = Json::parse(R"({"bow_attack": {"keys": []}})");
    put("assets/models/base.json", base);
    put("assets/models/sample.json", changed);
    put("assets/clips/few.json", clips);
    readModels(put("assets/materials.json", samples()["materials"][0]).parent_path());
}

void readPlacesSample(const Json& changed, const Json& /*sample*/) {
    readPlaces(put("places.json", changed), sourceFolder() / "maps");
}

SampleReader ofNode(const std::function<void(const JsonNode&)>& read) {
    return [read](const Json& changed, const Json& /*sample*/) {
        read(JsonDocument("sample.json", changed.dump()).root());
    };
}

SampleReader ofKind(Kind (*read)(const JsonNode&, Catalog&)) {
    return ofNode([read](const JsonNode& node) {
        static Catalog catalog = shippedData().catalog;
        read(node, catalog);
    });
}

using MergedReader = std::function<void(const std::filesystem::path& gameFile, Overlays)>;

SampleReader ofMerged(const std::string& part, const MergedReader& read) {
    return [part, read](const Json& changed, const Json& sample) {
        const std::filesystem::path file = put("game/" + part, sample);
        const std::string own = "own_" + file.stem().string();
        const std::string ownFile = put(own + "/" + part, changed);
        const std::filesystem::path overlay = ownFile.substr(0, ownFile.size() - part.size());
        read(file, {&overlay, 1});
    };
}

template <typename Read>
SampleReader ofMergedNode(const std::string& part, Read read) {
    return ofMerged(part, [part, read](const auto& file, Overlays overlays) {
        readMerged(file, part, overlays, read);
    });
}

SampleReader ofScenery(const std::string& name) {
    return ofMerged("scenery/" + name + ".json", [](const auto& file, Overlays overlays) {
        for (const std::string each : {"props", "grounds", "moods", "palette"}) {
            put("game/scenery/" + each + ".json", samples()["scenery_" + each][0]);
        }
        readSceneryStyles(file.parent_path(), overlays);
    });
}

SampleReader ofTreasure(const std::string& name) {
    return ofMerged("campaign/" + name + ".json", [](const auto& file, Overlays overlays) {
        for (const std::string each : {"affixes", "treasure"}) {
            put("game/campaign/" + each + ".json", samples()[each][0]);
        }
        readTreasure(file.parent_path(), overlays, shippedData().catalog);
    });
}

void readConversationSample(const JsonNode& root) {
    Story story{.areas = {{.id = "a"}}, .quests = {{.id = "a"}}};
    readConversation(root, "sample", {shippedData().catalog, story, {"a"}});
}

void readScripts(const JsonNode& root) {
    for (const auto& [tag, script] : root.members()) {
        readScript(script, {{"well", {{1, 1}}}, {"round", {{1, 1}, {2, 2}}}});
    }
}

void readSound(const JsonNode& root) {
    if (root.find("parts")) {
        readPiece(root, shippedSounds());
    } else {
        readRecipe(root);
    }
}

const std::map<std::string, SampleReader> readers{
    {"pawn", ofKind(readPawnKind)},
    {"item", ofKind(readItemKind)},
    {"affixes", ofTreasure("affixes")},
    {"treasure", ofTreasure("treasure")},
    {"fixture", ofKind(readFixtureKind)},
    {"prop", ofKind(readPropKind)},
    {"weapon", ofNode([](const JsonNode& root) { readWeapon(root, "sample"); })},
    {"dialogue", ofNode([](const JsonNode& root) { readDialogue(root, "sample"); })},
    {"horde",
     ofNode([](const JsonNode& root) { readHorde(root, "sample", shippedData().catalog); })},
    {"scripts", ofNode(readScripts)},
    {"places", readPlacesSample},
    {"walkthrough",
     ofNode([](const JsonNode& root) { readWalkthrough(root, shippedData().catalog); })},
    {"strings", ofNode(readStrings)},
    {"growth", ofMergedNode("campaign/growth.json",
                            [](const JsonNode& root) {
                                return readGrowthFile(root, shippedData().catalog);
                            })},
    {"story", ofMerged("campaign/story.json",
                       [](const auto& file, Overlays overlays) {
                           readStory(file.parent_path(), overlays, shippedData().catalog);
                       })},
    {"conversation", ofNode(readConversationSample)},
    {"rules", ofMergedNode("rules.json", readRules)},
    {"map_conventions", ofMerged("map_conventions.json", readMapConventions)},
    {"scenery_props", ofScenery("props")},
    {"scenery_grounds", ofScenery("grounds")},
    {"scenery_moods", ofScenery("moods")},
    {"scenery_palette", ofScenery("palette")},
    {"model", readModelSample},
    {"clips", ofNode([](const JsonNode& root) { readClips(root, shippedModels().models); })},
    {"materials", ofMergedNode("materials.json", readMaterials)},
    {"effects", ofMerged("effects.json", readEffects)},
    {"sound", ofNode(readSound)},
    {"cues", ofMergedNode("sounds/cues.json",
                          [](const JsonNode& root) { return readCues(root, shippedSounds()); })}};

std::vector<std::string> namesOfReaders() {
    std::vector<std::string> names;
    names.reserve(readers.size());
    for (const auto& [name, reader] : readers) {
        names.push_back(name);
    }
    return names;
}

class SchemaAndReader : public testing::TestWithParam<std::string> {};

TEST_P(SchemaAndReader, AgreeOnKeysWordsTypesAndRanges) {
    expectAgreement(GetParam(), samples().at(GetParam()), readers.at(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Each, SchemaAndReader, testing::ValuesIn(namesOfReaders()),
                         [](const auto& each) { return each.param; });

TEST(Schemas, EachIsHeldToAReader) {
    for (const auto& [name, schema] : allSchemas().items()) {
        EXPECT_TRUE(readers.contains(name) || name == "common" || name == "scenario") << name;
    }
}

/// A scenario's values may be variables too, so its schema cannot refer to the others for these.
TEST(Schemas, AScenariosPawnsAndActionsHaveTheKeysThatTheirFilesHave) {
    const auto keysAt = [](const std::string& pointer) {
        return keysOf(allSchemas().at(Json::json_pointer(pointer)));
    };

    for (const std::string part : {"mind", "dodge", "hearing", "mount"}) {
        EXPECT_EQ(keysAt("/scenario/definitions/entity/properties/" + part),
                  keysAt("/pawn/properties/" + part));
    }
    EXPECT_EQ(keysAt("/scenario/definitions/fire_mode"), keysAt("/weapon/definitions/fire_mode"));
    EXPECT_EQ(keysAt("/scenario/definitions/action"), keysAt("/scripts/definitions/action"));
}

}  // namespace
}  // namespace cinderpath
