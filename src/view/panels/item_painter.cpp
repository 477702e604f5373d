#include "view/panels/item_painter.h"

#include <string>

#include "core/translation.h"
#include "progress/gear/item_facts.h"
#include "ui/hud/key_hint.h"
#include "ui/panels/character_facts.h"
#include "ui/panels/comparison.h"
#include "ui/panels/item_handling.h"
#include "ui/panels/stat_words.h"
#include "view/panels/item_marks.h"

namespace cinderpath {
namespace {

const ItemPlace* originOfLifted(const Lifted* lifted) {
    return lifted != nullptr ? std::get_if<ItemPlace>(&lifted->what) : nullptr;
}

bool isGearPlace(const ItemPlace& place) {
    return place.holder == ItemHolder::Hand || place.holder == ItemHolder::Worn;
}

void drawItem(const PanelBrush& brush, const Item& item, const PanelSpot& spot) {
    const Catalog& catalog = brush.scene.simulation.catalog();
    const double scale = brush.scale;
    const Box face = spot.box.grown(-std::round(3 * scale));
    const Rarity rarity = rarityOfGear(item, catalog).value_or(Rarity::Common);
    if (rarity != Rarity::Common) {
        const Colour colour = colourOfRarity(rarity);
        brush.easel.canvas.gradient(face, faded(colour, 0.06), faded(colour, 0.36));
        brush.easel.canvas.frame(face, scale, faded(colour, 0.75));
    }

    const ItemPlace* origin = originOfLifted(brush.lifted);
    const bool isLifted = origin != nullptr && *origin == spot.place;
    brush.easel.pictures.draw(brush.easel.iconOf(*catalog[item.kind].item), face,
                              {.tint = faded(palette::white, isLifted ? 0.25 : 1)});
    drawRarityMark(brush.easel, rarity, face.min + Vec2{6, 6} * scale, 14 * scale);

    if (item.count > 1) {
        brush.write(std::to_string(item.count), face.max - Vec2{1, 6} * scale, 14, palette::white,
                    Align::Right, 36, Face::Bold);
    }
    if (const auto comparison =
            isGearPlace(spot.place) ? std::nullopt : compareWithWorn(item, brush.scene);
        comparison && comparison->isUpgrade) {
        drawChangeArrow(brush.easel, true, face.max - Vec2{7, 6} * scale, 12 * scale);
    }
}

/// The slots of the gear and the belt take only some things, so they are lit the most.
void drawWelcome(const PanelBrush& brush, const PanelSpot& spot) {
    if (spot.place.holder == ItemHolder::Shop ||
        !wouldTake(spot.place, brush.lifted, brush.scene)) {
        return;
    }

    const Bag& bag = brush.scene.world().bags.at(brush.scene.hero());
    const bool isBelt = spot.place.holder == ItemHolder::Bag && spot.place.slot < bag.beltSlots;
    if (isGearPlace(spot.place) || isBelt) {
        brush.easel.glow(spot.box.grown(10 * brush.scale),
                         faded(gainColour, 0.3 + 0.2 * brush.frame.pulse()));
        brush.rim(spot.box, gainColour);
    } else if (itemIn(spot.place, brush.scene) == nullptr) {
        brush.easel.canvas.box(spot.box.grown(-3 * brush.scale), faded(gainColour, 0.13));
    }
}

void drawItemSlot(const PanelBrush& brush, const PanelSpot& spot) {
    const ItemPlace& place = spot.place;
    const Item* item = itemIn(place, brush.scene);
    const Colour quiet = item != nullptr ? palette::white : Colour{150, 146, 150};
    brush.easel.pictures.draw("slot", spot.box,
                              {.tint = isGearPlace(place) ? palette::white : quiet});

    if (item != nullptr) {
        drawItem(brush, *item, spot);
    } else if (isGearPlace(place)) {
        const std::string_view name = place.slot ? gearSlotNames.at(*place.slot) : "weapon";
        brush.easel.pictures.draw("icons/slot_" + std::string(name),
                                  spot.box.grown(-4 * brush.scale));
    } else if (place.holder == ItemHolder::Bag) {
        drawKeptPotion(brush.easel, place.slot.value(), spot.box.grown(-4 * brush.scale));
    }

    drawWelcome(brush, spot);
    if (brush.frame.isPointedAt(spot.box) &&
        (brush.lifted == nullptr || wouldTake(place, brush.lifted, brush.scene))) {
        brush.rim(spot.box, palette::gold);
    }
}

void drawBeltKey(const PanelBrush& brush, const PanelSpot& spot) {
    const std::size_t belt = brush.scene.hud.slots.size();
    if (spot.place.holder == ItemHolder::Bag && spot.place.slot < belt && !brush.frame.usesPad) {
        const Action action = actionOfSlot(skillSlotCount + spot.place.slot.value());
        brush.write(legibleKey(brush.frame.keys.keyOf(action)),
                    spot.box.min + Vec2{5, 10} * brush.scale, 13, palette::gold, Align::Left, 34,
                    Face::Bold);
    }
}

void drawFilter(const PanelBrush& brush, const PanelSpot& spot, const LootFilter& filter) {
    const auto rarity = static_cast<Rarity>(spot.index);
    const double scale = brush.scale;
    const Vec2 left{spot.box.min.x, spot.box.centre().y};
    const Box tick = onWholePixels(brush.around(left + Vec2{10, 0} * scale, 16));
    brush.easel.plaque(tick, scale,
                       brush.frame.isPointedAt(spot.box) ? palette::gold : palette::trim);
    if (!filter.hides(rarity)) {
        brush.easel.pictures.draw("tick", tick.grown(scale));
    }
    brush.write(nameOfRarity(rarity), left + Vec2{23, 0} * scale, 14,
                faded(colourOfRarity(rarity), filter.hides(rarity) ? 0.45 : 1), Align::Left, 58);
}

void drawCoins(const PanelBrush& brush, int amount, Vec2 centre, double size, Colour colour) {
    const std::string figure = std::to_string(amount);
    const double icon = size * 1.25;
    const double width =
        brush.easel.letters.widthOf(figure, {.size = size * brush.scale, .face = Face::Bold});
    const Vec2 left = centre - Vec2{(width + icon * brush.scale) / 2, 0};
    brush.easel.pictures.draw("icons/gold",
                              brush.around(left + Vec2{icon * 0.42 * brush.scale, 0}, icon));
    brush.write(figure, left + Vec2{icon * brush.scale, 0}, size, colour, Align::Left, 120,
                Face::Bold);
}

/// Beside the gear, so that the player sees what a change of it does.
void drawSummary(const PanelBrush& brush) {
    constexpr std::size_t shown = 5;
    const PanelFrame& panel = brush.panel;
    brush.well(panel.boxAt({204, 70}, {162, 144}));

    const std::vector<HeroTotal> totals = totalsOfHero(brush.scene);
    for (std::size_t row = 0; row < shown; ++row) {
        brush.figureRow(totals.at(row).name, totals.at(row).value,
                        panel.at(212, 86 + 20 * static_cast<double>(row)), 146, 14);
    }

    brush.easel.canvas.box(panel.boxAt({212, 180}, {146, 1}), faded(palette::trim, 0.5));
    drawCoins(brush, brush.scene.simulation.career()->possessions.gold, panel.at(285, 197), 19,
              palette::gold);
}

void drawPrice(const PanelBrush& brush, const PanelSpot& spot) {
    const Possessions& possessions = brush.scene.simulation.career()->possessions;
    const int price =
        askingPrice(spot.place.slot.value(), possessions, brush.scene.simulation.catalog());
    if (price > 0) {
        drawCoins(brush, price, {spot.box.centre().x, spot.box.max.y + 9 * brush.scale}, 13,
                  price > possessions.gold ? palette::alarm : palette::gold);
    }
    if (price > possessions.gold) {
        brush.easel.canvas.box(spot.box.grown(-3 * brush.scale), faded(palette::ink, 0.45));
    }
}

}  // namespace

void drawBagPanel(const PanelBrush& brush, const LootFilter& filter) {
    brush.backing(translated("Bag and gear"));
    brush.easel.glow(brush.layout.doll.grown(14 * brush.scale), faded(palette::ember, 0.2));
    drawSummary(brush);

    for (const PanelSpot& spot : brush.layout.spots) {
        if (spot.isOnBar || !brush.panel.box.contains(spot.box.centre())) {
            continue;
        }

        if (spot.job == SpotJob::Item) {
            drawItemSlot(brush, spot);
            drawBeltKey(brush, spot);
        } else if (spot.job == SpotJob::Filter) {
            drawFilter(brush, spot, filter);
        } else {
            brush.closeButton(spot.box);
        }
    }

    drawChangeArrow(brush.easel, true, brush.panel.at(300, 504), 12 * brush.scale);
    brush.write(translated("Upgrade"), brush.panel.at(313, 504), 14, palette::muted, Align::Left,
                58);
    brush.hint(translated(brush.frame.usesPad
                              ? "A lifts and puts down. X uses. B shuts."
                              : "Drag to move, or onto the ground to drop. Right click to use."));
}

void drawShopOrStash(const PanelBrush& brush) {
    const bool isShop = brush.layout.leftPanel == LeftPanel::Shop;
    const Entity keeper = brush.scene.simulation.career()->chronicle.meeting.value().with;
    brush.backing(brush.scene.world().isPresent(keeper) ? brush.scene.nameOf(keeper) : "");

    for (const PanelSpot& spot : brush.layout.spots) {
        if (spot.job == SpotJob::CloseLeft) {
            brush.closeButton(spot.box);
        } else if (spot.place.holder == (isShop ? ItemHolder::Shop : ItemHolder::Stash)) {
            drawItemSlot(brush, spot);
            if (isShop) {
                drawPrice(brush, spot);
            }
        }
    }

    if (isShop && wouldTake({ItemHolder::Shop}, brush.lifted, brush.scene)) {
        brush.rim(brush.panel.box.grown(-10 * brush.scale),
                  faded(gainColour, 0.6 + 0.4 * brush.frame.pulse()));
    }
    brush.hint(translated(isShop ? "{button} to buy or sell, or drag across."
                                 : "{button} to put in or take out. Every stash holds the same.",
                          {{"button", translated(brush.frame.usesPad ? "X" : "Right click")}}));
}

bool wouldTake(const ItemPlace& place, const Lifted* lifted, const Scene& scene) {
    const ItemPlace* from = originOfLifted(lifted);
    return from != nullptr && *from != place &&
           objectionToMove({*from, place}, scene) == Reason::None;
}

}  // namespace cinderpath
