/// What a save makes the game read again, and what the designer is told.
#include "live/live_editing.h"

#include <thread>

#include <gmock/gmock.h>

#include "support/files.h"
#include "support/object_maps.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string withTileset(std::string map, const std::string& file) {
    const std::string none = R"("tilesets": [])";
    return map.replace(map.find(none), none.size(),
                       R"("tilesets": [{"firstgid": 1, "source": ")" + file + R"("}])");
}

constexpr std::string_view tileset =
    R"({"name": "t", "tilewidth": 10, "tileheight": 10, "image": "t.png", "imagewidth": 10,
        "imageheight": 10, "tilecount": 1, "columns": 1})";

/// The game's data under a designer's folder, with the hero in a.tmj.
class Editing : public testing::Test {
protected:
    Editing()
        : edition{std::make_shared<const GameData>(readData()), std::make_shared<const Assets>()},
          live(SaveWatch({folder.path()}, {}, FileTime::clock::now()),
               {[this] { return readData(); }, [] { return Assets{}; },
                [] {
                    return std::vector<Place>{{"a.tmj", "New"}};
                }},
               [this](const std::string& file, const GameData& /*data*/) {
                   return CheckedMap{file, 10, findings};
               }) {
        enter("a.tmj", mapWith(object("foe", "ghoul", 9, 3)));
    }

    GameData readData() const { return readGameData(sourceFolder() / "data", {&folder.path(), 1}); }

    void enter(const std::string& name, const std::string& text) {
        const std::string file = folder.write(name, text);
        const GameData& data = *edition.data;
        maps.number = maps.all.size();
        maps.all.push_back(
            {file, std::make_shared<const LoadedMap>(loadMap(file, data.catalog, data.conventions)),
             FileTime::clock::now()});
        run(1);
    }

    /// The reload in that many frames, if there is one.
    std::optional<Reload> run(int frames = 30) {
        std::optional<Reload> taken;
        for (int frame = 0; frame < frames; ++frame) {
            live.update(1.0 / 60, edition, maps, [&](const Reload& reload) {
                if (!refusal.empty()) {
                    throw InputError("t.png", "", refusal);
                }
                EXPECT_FALSE(taken);
                taken = reload;
                edition = reload.edition;
                maps = reload.maps;
            });
        }
        return taken;
    }

    std::optional<Reload> save(const fs::path& name, std::string_view text) {
        folder.write(name, text);
        return run();
    }

    void awaitVerdict() {
        for (int attempt = 0; attempt < 60'000 && live.news().verdict.empty(); ++attempt) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            live.update(0, edition, maps, {});
        }
    }

    const Level& level() const { return maps.present().map->level; }

    ScratchFolder folder;
    Edition edition;
    MapsInPlay maps;
    std::vector<Finding> findings;
    std::string refusal;
    LiveEditing live;
};

TEST_F(Editing, AThingBeginsTheMapAfreshAndReadsNothingElse) {
    const Edition before = edition;
    EXPECT_TRUE(save("a.tmj", mapWith(object("foe", "ghoul", 9, 4))).value().beginsAfresh);
    EXPECT_EQ(level().placements.at(0).at, (Vec2{9, 4}));
    EXPECT_EQ(edition.data, before.data);
    EXPECT_EQ(edition.assets, before.assets);

    EXPECT_EQ(live.news().note, "Reloaded a.tmj");
    EXPECT_GT(live.news().secondsLeft, 0);
    awaitVerdict();
    run(300);
    EXPECT_EQ(live.news().secondsLeft, 0);
}

TEST_F(Editing, ALabelBeginsTheMapAfresh) {
    const std::string map = mapWith(object("foe", "ghoul", 9, 3, {"label", "Old Tom"}));
    EXPECT_TRUE(save("a.tmj", map).value().beginsAfresh);
}

TEST_F(Editing, ArtAndSoundLeavesTheSimulationAlone) {
    folder.write("t.tsj", tileset);
    const std::string map = withTileset(mapWith(object("foe", "ghoul", 9, 3)), "t.tsj");
    EXPECT_FALSE(save("a.tmj", map).value().beginsAfresh);

    for (const char* file : {"t.png", "models/new.json", "clips/new.json", "sounds/new.json",
                             "icons/new.svg", "effects.json", "scenery/moods.json"}) {
        EXPECT_FALSE(save(file, "{}").value().beginsAfresh) << file;
    }
}

TEST_F(Editing, ADefinitionBeginsTheMapAfreshWithItsKindsFoundAgain) {
    const std::string gem = R"({"name": "Gem", "model": "cinder", "radius": 0.2})";
    EXPECT_TRUE(save("items/gem.json", gem).value().beginsAfresh);
    EXPECT_EQ(edition.data->catalog[level().placements.at(0).kind].id, "ghoul");

    remove(folder.path() / "items/gem.json");
    EXPECT_TRUE(run().value().beginsAfresh);
    EXPECT_FALSE(edition.data->catalog.findKind("gem"));
}

TEST_F(Editing, ThePlacesReadsThemAlone) {
    EXPECT_FALSE(save("places.json", "[]").value().beginsAfresh);
    EXPECT_EQ(edition.places.at(0).name, "New");
}

TEST_F(Editing, BadlyShowsWhereOnceAndKeepsItThereUntilAGoodSave) {
    EXPECT_FALSE(save("a.tmj", "{\n  \"width\": oops"));
    run(600);
    const ReloadFault fault = live.news().fault.value();
    EXPECT_THAT(fault.file, HasSubstr("a.tmj"));
    EXPECT_THAT(fault.place, HasSubstr("line 2"));
    EXPECT_THAT(live.takeNewFault().value(), HasSubstr(fault.cause));
    EXPECT_FALSE(live.takeNewFault());

    EXPECT_TRUE(save("a.tmj", mapWith("")));
    EXPECT_FALSE(live.news().fault);
}

TEST_F(Editing, BadlyAndUndoingItDisturbsNothing) {
    EXPECT_FALSE(save("pawns/half.json", "{"));
    EXPECT_TRUE(live.news().fault);

    remove(folder.path() / "pawns/half.json");
    EXPECT_FALSE(run());
    EXPECT_FALSE(live.news().fault);
}

TEST_F(Editing, WithAPauseHalfWayThroughTheSaveShowsNoFault) {
    const std::string map = mapWith("");
    folder.write("a.tmj", map.substr(0, map.size() / 2));
    EXPECT_FALSE(run(10));

    EXPECT_TRUE(save("a.tmj", map));
    EXPECT_FALSE(live.takeNewFault());
}

TEST_F(Editing, AMapWhileOtherFilesAreBrokenIsNotLost) {
    EXPECT_FALSE(save("pawns/half.json", "{"));
    EXPECT_FALSE(save("a.tmj", mapWith("")));

    remove(folder.path() / "pawns/half.json");
    EXPECT_TRUE(run());
    EXPECT_TRUE(level().placements.empty());
}

TEST_F(Editing, AFileThatOnlyTheBrokenMapNamesMendsIt) {
    folder.write("t.tsj", "{");
    EXPECT_FALSE(save("a.tmj", withTileset(mapWith(""), "t.tsj")));
    EXPECT_THAT(live.news().fault.value().file, HasSubstr("t.tsj"));

    EXPECT_TRUE(save("t.tsj", tileset));
    EXPECT_FALSE(live.news().fault);
}

TEST_F(Editing, WhatTheGameRefusesIsAFaultAndIsTriedAgain) {
    refusal = "it is no picture";
    EXPECT_FALSE(save("a.tmj", mapWith("")));
    EXPECT_EQ(live.news().fault.value().cause, refusal);

    refusal.clear();
    EXPECT_TRUE(save("sounds/new.json", "{}").value().beginsAfresh);
}

TEST_F(Editing, AMapThatWasLeftHasItForgotten) {
    enter("b.tmj", mapWith(""));
    EXPECT_TRUE(save("a.tmj", mapWith("")).value().beginsAfresh);
    ASSERT_EQ(maps.all.size(), 1);
    EXPECT_THAT(maps.present().file, HasSubstr("b.tmj"));

    EXPECT_FALSE(save("a.tmj", "broken"));
    EXPECT_FALSE(live.news().fault);
}

TEST_F(Editing, BadlyIsNoFaultOnceThatMapIsOutOfPlay) {
    EXPECT_FALSE(save("a.tmj", "broken"));
    maps = {};
    enter("b.tmj", mapWith(""));
    EXPECT_FALSE(run());
    EXPECT_FALSE(live.news().fault);
}

TEST_F(Editing, KeepsAStartThatWasChosen) {
    LoadedMap map = *maps.present().map;
    map.level.start = {7, 1};
    maps.all[0].map = std::make_shared<const LoadedMap>(map);
    maps.all[0].keepsStart = true;

    save("a.tmj", mapWith(""));
    EXPECT_EQ(level().start, (Vec2{7, 1}));
}

TEST_F(Editing, AMapListsItsFirstFewFindings) {
    findings.assign(5, {.severity = Severity::Warning, .cause = "it is odd"});
    findings[0] = {.severity = Severity::Error,
                   .site = {.objectId = 7, .name = "key", .at = Vec2{3, 4}},
                   .cause = "it is in a wall"};
    save("a.tmj", mapWith(""));
    awaitVerdict();

    EXPECT_EQ(live.news().verdict, "1 error and 4 warnings");
    ASSERT_EQ(live.news().remarks.size(), 4);
    EXPECT_EQ(live.news().remarks[0].text, "key (object 7) at 30,40: it is in a wall");
    EXPECT_THAT(live.news().remarks[3].text, HasSubstr("and 2 more"));
}

TEST(BackgroundCheck, NeverWaitsAndGivesOnlyTheLastRequestsResult) {
    std::promise<void> release;
    const std::shared_future<void> released = release.get_future();
    BackgroundCheck check([released](const std::string& file, const GameData& /*data*/) {
        released.wait();
        return CheckedMap{file};
    });

    for (const char* file : {"first", "second"}) {
        check.request(file, std::make_shared<const GameData>());
        EXPECT_FALSE(check.takeResult());
    }
    release.set_value();

    std::optional<CheckedMap> result;
    while (!result) {
        std::this_thread::yield();
        result = check.takeResult();
    }
    EXPECT_EQ(result->file, "second");
}

}  // namespace
}  // namespace cinderpath
