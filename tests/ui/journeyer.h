/// A hero in a small act of the tests' own, and the story's side of its screen.
#pragma once

#include <algorithm>
#include <iterator>
#include <utility>

#include "content/career_start.h"
#include "support/stage.h"
#include "ui/hud/lessons.h"
#include "ui/hud/objective.h"
#include "ui/hud/proclamations.h"
#include "ui/panels/story_panels.h"
#include "ui/signs/speeches.h"
#include "ui/story/quest_marks.h"

namespace cinderpath {

constexpr auto journeyQuest = QuestId{0};
constexpr auto errandQuest = QuestId{1};

inline StoryCondition flagged(const std::string& flag) {
    return {.test = StoryTest::Fact, .fact = flag};
}

/// The hero is in the yard. The lane lies between that and the mill, and a short cut is still shut.
inline Story smallAct() {
    Story story = shippedData().catalog.campaign->story;
    story.areas = {{"yard", "Yard", {0, 1}, {{2, "cut", flagged("cut")}, {1, "gate"}}},
                   {"lane", "Lane", {0.5, 0}, {{0, "back"}, {2, "on"}}},
                   {"mill", "Mill", {1, 1}, {{1, "back"}, {3, "down"}}},
                   {"cellar", "Cellar", {1, 0}, {}}};
    story.quests = {{.name = "Journey",
                     .isMain = true,
                     .stages = {{"Go to the mill", {2, "miller"}, flagged("milled")}},
                     .beginsWhen = StoryCondition{}},
                    {.name = "Errand",
                     .stages = {{"Find the cut", {0, "cut"}, flagged("cut")},
                                {"Tell the warden", {0, "warden"}, flagged("told")}}}};
    story.ending = {"One.", "Two."};
    story.conversations = {
        {"warden",
         {{{}, "hello"}},
         {{"hello",
           "Well met.",
           {{.text = "Any work?", .leadsTo = "work"},
            {.text = "Open the cut.", .outcome = {.flags = {"cut"}}, .leadsTo = "bye"},
            {.text = "End it.", .outcome = {.endsAct = true}},
            {.text = "Trade.", .opensShop = true}}},
          {"work", "Find the cut.", {{.text = "Yes.", .outcome = {.begins = {errandQuest}}}}},
          {"bye", "Go well.", {}}}}};
    return story;
}

inline GlyphWidths narrowGlyphs() {
    GlyphWidths glyphs;
    glyphs.ascii.fill(0.45);
    return glyphs;
}

class Journeyer {
public:
    explicit Journeyer(const std::string& others = "", CareerStart start = {})
        : stage_(R"({"name": "hero", "kind": "hero", "at": [5, 7]},
                    {"name": "warden", "kind": "warden", "at": [5, 5]},
                    {"name": "stone", "kind": "waystone", "at": [12, 11]},
                    {"name": "gate", "kind": "lever", "at": [22, 7]},
                    {"name": "cut", "kind": "lever", "at": [2, 12]})" +
                 others),
          catalog_(withSmallAct(stage_.scenario.catalog)),
          simulation(catalog_, stage_.scenario.level, 0) {
        simulation.beginCareer(start, "yard");
        run(1);
    }

    Entity operator[](std::string_view name) const { return simulation.world().findNamed(name); }
    Scene scene() const { return {simulation, screen, narrowGlyphs(), 1, nullptr, zoom}; }
    const Chronicle& chronicle() const { return simulation.career()->chronicle; }

    void run(Ticks ticks, std::vector<Command> commands = {}) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            std::ranges::copy(panels.takeCommands(), std::back_inserter(commands));
            simulation.tick(std::exchange(commands, {}));
            panels.observe(scene());
            speeches.observe(scene());
            news.observe(simulation);
            lessons.observe(simulation);
            hasWon = objective_.observe(simulation) || hasWon;
        }
    }

    void order(OrderKind kind, std::string_view target, Ticks ticks = 5 * ticksPerSecond) {
        run(ticks, {GiveOrder{(*this)["hero"], kind, (*this)[target]}});
    }

    /// Whether the panels kept it from the hero.
    bool press(std::string_view key) {
        const bool isTaken = panels.handle(KeyChanged{key, true}, {}, scene());
        run(2);
        return isTaken;
    }

    bool click(Vec2 pixel) {
        panels.handle(PointerMoved{pixel}, {}, scene());
        return press(keys::leftClick);
    }

    void takeErrand() {
        order(OrderKind::Interact, "warden");
        press("1");
        press("1");
    }

    std::vector<Entity> marked() const {
        std::vector<Entity> things;
        std::ranges::transform(questPointersIn(scene(), panels.followed(scene())),
                               std::back_inserter(things), &QuestPointer::thing);
        return things;
    }

    /// The headings of all that is proclaimed in the next half minute.
    std::vector<std::string> hearNews() {
        std::vector<std::string> heard;
        for (Ticks tick = 0; tick < 30 * ticksPerSecond; ++tick) {
            if (news.shown() != nullptr && news.age() == Proclamations::shownTicks / 2) {
                const ProclaimedWords words = wordsOf(*news.shown(), simulation, {}, false);
                heard.push_back(words.above + "/" + words.heading + "/" + words.below);
            }
            run(1);
        }
        return heard;
    }

private:
    static Catalog withSmallAct(Catalog catalog) {
        Campaign campaign = *catalog.campaign;
        campaign.story = smallAct();
        catalog.campaign = std::make_shared<const Campaign>(std::move(campaign));
        return catalog;
    }

    Stage stage_;
    Catalog catalog_;
    Objective objective_{true};

public:
    Simulation simulation;
    Vec2 screen{1280, 720};
    double zoom = 1;

    StoryPanels panels;
    Speeches speeches;
    Proclamations news;
    Lessons lessons;
    bool hasWon = false;
};

}  // namespace cinderpath
