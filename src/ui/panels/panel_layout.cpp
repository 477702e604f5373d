#include "ui/panels/panel_layout.h"

#include <algorithm>
#include <cmath>

#include "core/translation.h"
#include "progress/career.h"

namespace cinderpath {
namespace {

// All are in a panel's units.
constexpr double edge = 26;
constexpr double innerWidth = panelSize.x - 2 * edge;
constexpr double screenMargin = 4;

/// The strip that is kept clear on each side of the hero, in tiles.
constexpr double heroRoom = 1;

/// In the order of `GearSlot`.
constexpr std::array<Vec2, gearSlotNames.size()> wornCorners{
    {{84, 66}, {84, 116}, {28, 143}, {84, 166}, {140, 143}, {140, 89}}};
constexpr Vec2 handCorner{28, 89};
constexpr Vec2 wornSize{48, 48};

/// It goes in steps, as the interface's does.
double scaleOfPanels(const Camera& camera) {
    constexpr double steps = 40;
    const Vec2 room{camera.screenSize.x / 2 - heroRoom * camera.pixelsPerTile, camera.screenSize.y};
    const double fitting =
        std::min(room.x / (panelSize.x + screenMargin), room.y / (panelSize.y + 2 * screenMargin));
    return std::clamp(std::floor(fitting * steps) / steps, 1 / steps, camera.interfaceScale());
}

/// Midway between the top of the screen and the globes, if there is that much room.
PanelFrame frameOf(bool isRight, const Scene& scene) {
    const double scale = scaleOfPanels(scene.camera);
    const Vec2 size = panelSize * scale;
    const double margin = screenMargin * scale;
    const Vec2 corner{isRight ? scene.camera.screenSize.x - size.x - margin : margin,
                      std::max(margin, (scene.hud.healthFrame.min.y - size.y) / 2)};
    return {onWholePixels({corner, corner + size}), scale};
}

/// Square cells in rows, as large as lets all of them fit.
struct SlotGrid {
    std::size_t columns = 1;
    double pitch = 0;

    /// Full rows are worth somewhat smaller cells.
    static SlotGrid fitting(std::size_t count, Vec2 room) {
        constexpr double widestPitch = 58;
        constexpr double worthOfRagged = 0.8;
        SlotGrid best;
        double bestWorth = 0;
        for (SlotGrid grid; grid.columns <= count; ++grid.columns) {
            grid.pitch = std::min({widestPitch, room.x / static_cast<double>(grid.columns),
                                   room.y / static_cast<double>(grid.rowsFor(count))});
            const double worth = grid.pitch * (count % grid.columns == 0 ? 1 : worthOfRagged);
            if (worth >= bestWorth) {
                best = grid;
                bestWorth = worth;
            }
        }
        return best;
    }

    std::size_t rowsFor(std::size_t count) const { return (count + columns - 1) / columns; }

    Vec2 offsetOf(std::size_t cell, double rowPitch) const {
        const std::size_t row = cell / columns;
        return {static_cast<double>(cell % columns) * pitch, static_cast<double>(row) * rowPitch};
    }
};

struct Arranger {
    PanelLayout& layout;
    const PanelFrame& frame;
    const Scene& scene;
    const Career& career = *scene.simulation.career();
    const Campaign& campaign = *scene.simulation.catalog().campaign;

    void add(SpotJob job, std::size_t index, Vec2 corner, Vec2 size) const {
        layout.spots.push_back({job, frame.boxAt(corner, size), index});
    }

    void addItem(const ItemPlace& place, Vec2 corner, Vec2 size) const {
        layout.spots.push_back({SpotJob::Item, frame.boxAt(corner, size), 0, place});
    }

    void caption(std::string_view words, double x, double y) const {
        layout.captions.push_back({words, frame.at(x, y)});
    }

    void closer(SpotJob job) const { add(job, 0, {panelSize.x - 54, 24}, {26, 26}); }

    void cells(ItemHolder holder, std::size_t first, std::size_t end, const Box& area) const {
        const SlotGrid grid = SlotGrid::fitting(end - first, area.size());
        const double width = grid.pitch * static_cast<double>(grid.columns);
        const Vec2 corner{area.centre().x - width / 2, area.min.y};
        for (std::size_t slot = first; slot < end; ++slot) {
            addItem({holder, slot}, corner + grid.offsetOf(slot - first, grid.pitch),
                    {grid.pitch - 2, grid.pitch - 2});
        }
    }

    void bag() const {
        closer(SpotJob::CloseBag);
        layout.doll = frame.boxAt({edge, 62}, {170, 156});
        addItem({ItemHolder::Hand}, handCorner, wornSize);
        for (std::size_t slot = 0; slot < wornCorners.size(); ++slot) {
            addItem({ItemHolder::Worn, slot}, wornCorners.at(slot), wornSize);
        }

        const Bag& carried = scene.world().bags.at(scene.hero());
        caption(translatable("Belt"), edge, 227);
        cells(ItemHolder::Bag, 0, carried.beltSlots, {{edge, 237}, {edge + 258, 281}});
        caption(translatable("Pack"), edge, 292);
        cells(ItemHolder::Bag, carried.beltSlots, carried.slots.size(),
              {{edge, 302}, {edge + 258, 518}});

        caption(translatable("Show loot"), 292, 292);
        for (std::size_t rarity = 0; rarity < rarityNames.size(); ++rarity) {
            add(SpotJob::Filter, rarity, {290, 302 + 32 * static_cast<double>(rarity)}, {80, 30});
        }
    }

    /// Each shelf has its caption over it, and each ware its price under it.
    void shop() const {
        constexpr double captionRoom = 26;
        constexpr double priceRoom = 17;
        constexpr double height = 456;
        const ShopRules& rules = campaign.treasure.shop;
        const std::size_t count = career.possessions.shop.size();
        const std::size_t sold = count - std::min(count, rules.buyBackSlots);
        const std::array<std::size_t, 4> ends{0, std::min(sold, rules.staples.size()), sold, count};
        constexpr std::array shelves{translatable("Supplies"), translatable("Wares"),
                                     translatable("Buy back")};

        SlotGrid grid{5};
        double needed = 0;
        do {
            grid.pitch = innerWidth / static_cast<double>(++grid.columns);
            const std::size_t rows = grid.rowsFor(ends[1]) + grid.rowsFor(ends[2] - ends[1]) +
                                     grid.rowsFor(ends[3] - ends[2]);
            needed = static_cast<double>(rows) * (grid.pitch + priceRoom) + 3 * captionRoom;
        } while (needed > height);

        Vec2 corner{edge + 2, 66};
        const double rowPitch = grid.pitch + priceRoom;
        for (std::size_t shelf = 0; shelf < shelves.size(); ++shelf) {
            const std::size_t first = ends.at(shelf);
            const std::size_t end = ends.at(shelf + 1);
            if (first == end) {
                continue;
            }

            caption(shelves.at(shelf), edge, corner.y + 13);
            corner.y += captionRoom;
            for (std::size_t slot = first; slot < end; ++slot) {
                addItem({ItemHolder::Shop, slot}, corner + grid.offsetOf(slot - first, rowPitch),
                        {grid.pitch - 4, grid.pitch - 4});
            }
            corner.y += static_cast<double>(grid.rowsFor(end - first)) * rowPitch;
        }
    }

    void stash() const {
        cells(ItemHolder::Stash, 0, career.possessions.stash.size(),
              {{edge, 68}, {edge + innerWidth, 522}});
    }

    void character() const {
        constexpr double pitch = 52;
        add(SpotJob::Experience, 0, {94, 98}, {272, 16});
        caption(translatable("Attributes"), edge, 139);
        for (std::size_t attribute = 0; attribute < attributeCount; ++attribute) {
            const double top = 152 + pitch * static_cast<double>(attribute);
            add(SpotJob::Raise, attribute, {edge + innerWidth - 40, top + 8}, {33, 33});
            add(SpotJob::Attribute, attribute, {edge, top}, {innerWidth, pitch - 3});
        }

        caption(translatable("In all"), edge, 373);
        add(SpotJob::Totals, 0, {edge, 384}, {innerWidth, 150});
    }

    void skills() const {
        constexpr double top = 114;
        constexpr double height = 352;
        const Growth& growth = campaign.growth;
        const double width = innerWidth / static_cast<double>(growth.lines.size());
        for (std::size_t line = 0; line < growth.lines.size(); ++line) {
            const double left = edge + width * static_cast<double>(line);
            add(SpotJob::Line, line, {left + 2, 84}, {width - 4, 24});

            const auto count = std::ranges::count(growth.skills, line, &Skill::line);
            const double pitch = height / std::max(4.0, static_cast<double>(count));
            const double side = std::min(pitch, width) * 0.6;
            Vec2 corner{left + (width - side) / 2, top};
            for (std::size_t skill = 0; skill < growth.skills.size(); ++skill) {
                if (growth.skills[skill].line == line) {
                    add(SpotJob::Skill, skill, corner, {side, side});
                    corner.y += pitch;
                }
            }
        }

        // The panel may cover the action bar, so it has the slots too.
        caption(translatable("On the bar"), edge, 498);
        for (std::size_t slot = 0; slot < skillSlotCount; ++slot) {
            add(SpotJob::SkillSlot, slot, {170 + 50 * static_cast<double>(slot), 475}, {46, 46});
        }
    }

    void leftPanel() const {
        closer(SpotJob::CloseLeft);
        if (layout.leftPanel == LeftPanel::Character) {
            character();
        } else if (layout.leftPanel == LeftPanel::Skills) {
            skills();
        } else if (layout.leftPanel == LeftPanel::Shop) {
            shop();
        } else {
            stash();
        }
    }
};

void addBar(std::vector<PanelSpot>& spots, const HudLayout& hud) {
    for (std::size_t slot = 0; slot < hud.slots.size(); ++slot) {
        spots.push_back({SpotJob::Item, hud.slots[slot], 0, {ItemHolder::Bag, slot}, true});
    }
    for (std::size_t slot = 0; slot < hud.skills.size(); ++slot) {
        spots.push_back({SpotJob::SkillSlot, hud.skills[slot], slot, {}, true});
    }
    for (std::size_t button = 0; button < hud.panelButtons.size(); ++button) {
        spots.push_back({SpotJob::Opener, hud.panelButtons[button], button, {}, true});
    }
    spots.push_back({SpotJob::Experience, hud.experience, 0, {}, true});
}

}  // namespace

bool PanelLayout::covers(Vec2 pixel) const {
    return (left && left->box.contains(pixel)) || (bag && bag->box.contains(pixel));
}

const PanelSpot* PanelLayout::spotAt(Vec2 pixel) const {
    const bool isCovered = covers(pixel);
    const auto found = std::ranges::find_if(spots, [&](const PanelSpot& spot) {
        return spot.isOnBar != isCovered && spot.box.contains(pixel);
    });
    return found == spots.end() ? nullptr : &*found;
}

PanelLayout layOutPanels(LeftPanel left, bool showsBag, const Scene& scene) {
    PanelLayout layout{.leftPanel = left};
    if (left != LeftPanel::None) {
        layout.left = frameOf(false, scene);
        Arranger{layout, *layout.left, scene}.leftPanel();
    }
    if (showsBag) {
        layout.bag = frameOf(true, scene);
        Arranger{layout, *layout.bag, scene}.bag();
    }

    addBar(layout.spots, scene.hud);
    return layout;
}

}  // namespace cinderpath
