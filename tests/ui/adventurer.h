/// A hero with a career, played through the real panels and input code, as a window would.
#pragma once

#include <algorithm>
#include <stdexcept>

#include "progress/career.h"
#include "support/stage.h"
#include "ui/input/player_input.h"
#include "ui/panels/item_handling.h"
#include "ui/panels/panels.h"

namespace cinderpath {

class Adventurer {
public:
    /// It stands at (5, 7), with a villager beside it to trade with.
    explicit Adventurer(int level = 1, const std::string& others = "")
        : stage(R"({"name": "hero", "kind": "hero", "at": [5, 7]},
                   {"name": "keeper", "kind": "villager", "at": [5, 6.2]})" +
                others) {
        stage.simulation.beginCareer({.level = level}, "test");
        glyphs.ascii.fill(0.5);
        wait(1);
    }

    Scene scene() const {
        Scene seen(stage.simulation, screen, glyphs, 1, nullptr, zoom);
        seen.lootFilter = panels.showsAllLoot() ? LootFilter{} : settings.lootFilter;
        return seen;
    }

    const Catalog& catalog() const { return stage.simulation.catalog(); }
    Career& career() const { return *stage.simulation.state().career; }
    PanelLayout layout() const { return panels.hero().layout(scene()); }

    Item item(std::string_view kind) const { return {catalog().findKind(kind).value()}; }

    /// A magic one of level 1, with the first affix that gives the stat.
    Item item(std::string_view kind, Stat stat, double value) const {
        const std::vector<Affix>& affixes = catalog().campaign->treasure.affixes;
        const auto affix = std::ranges::find(affixes, stat, &Affix::stat) - affixes.begin();
        Item rolled{.kind = item(kind).kind, .rarity = Rarity::Magic, .level = 1};
        rolled.affixes[0] = RolledAffix{static_cast<AffixId>(affix), value};
        return rolled;
    }

    void give(std::size_t slot, const Item& given) {
        stage.simulation.restore(
            [&](State& state) { state.world.bags.at(state.focus).slots.at(slot) = given; });
    }

    void meet(Business business) {
        career().chronicle.meeting = Meeting{business, stage["keeper"]};
        wait(1);
    }

    /// The id of the kind that is there, or "".
    std::string kindIn(const ItemPlace& place) const {
        const Item* found = itemIn(place, scene());
        return found != nullptr ? catalog()[found->kind].id : "";
    }

    Vec2 pixelOf(const ItemPlace& place) const {
        return pixelWhere([&](const PanelSpot& spot) {
            return spot.job == SpotJob::Item && spot.place == place;
        });
    }

    Vec2 pixelOf(SpotJob job, std::size_t index = 0) const {
        return pixelWhere(
            [&](const PanelSpot& spot) { return spot.job == job && spot.index == index; });
    }

    void notice(const InputEvent& event) {
        panels.notice(event, settings.keys, scene());
        input.setPointerCovered(panels.holdsPointer(scene()));
        input.handle(event, scene());
    }

    void pointAt(Vec2 pixel) { notice(PointerMoved{pixel}); }
    void pointAtGround(Vec2 point) { pointAt(scene().camera.toScreen(point)); }

    /// True if the panels left it to the rest of the game.
    bool change(std::string_view key, bool isDown) {
        const auto left = panels.filter(KeyChanged{key, isDown}, settings, scene());
        input.setPointerCovered(panels.holdsPointer(scene()));
        if (const auto event =
                left ? inputFor(std::get<KeyChanged>(*left), settings.keys) : std::nullopt) {
            notice(*event);
        }
        return left.has_value();
    }

    bool tap(std::string_view key) {
        const bool isLeft = change(key, true);
        change(key, false);
        wait(1);
        return isLeft;
    }

    void click(Vec2 pixel, std::string_view button = keys::leftClick) {
        pointAt(pixel);
        tap(button);
    }

    void drag(Vec2 from, Vec2 to) {
        pointAt(from);
        change(keys::leftClick, true);
        pointAt(to);
        change(keys::leftClick, false);
        wait(1);
    }

    /// The messages of that type meanwhile.
    template <typename Message = Fired>
    std::vector<Message> wait(Ticks ticks) {
        std::vector<Message> heard;
        for (Ticks tick = 0; tick < ticks; ++tick) {
            panels.update(secondsPerTick, input.usesPad(), scene());
            std::vector<Command> commands = panels.takeCommands();
            std::ranges::copy(input.takeCommands(scene()), std::back_inserter(commands));
            stage.run(1, commands);
            panels.observe(scene());
            std::ranges::copy(stage.simulation.bus().messages<Message>(),
                              std::back_inserter(heard));
        }
        return heard;
    }

    Stage stage;
    Settings settings;
    Panels panels;
    PlayerInput input;
    GlyphWidths glyphs;
    Vec2 screen{1280, 720};
    double zoom = 1;

private:
    template <typename Test>
    Vec2 pixelWhere(Test test) const {
        const PanelLayout shown = layout();
        const auto found = std::ranges::find_if(shown.spots, test);
        if (found == shown.spots.end()) {
            throw std::logic_error("no open panel has that spot");
        }
        return found->box.centre();
    }
};

}  // namespace cinderpath
