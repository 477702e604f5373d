#include "ui/signs/labels.h"

#include <algorithm>
#include <limits>

#include "progress/gear/item_facts.h"
#include "ui/panels/stat_words.h"

namespace cinderpath {
namespace {

/// In pixels at an interface scale of 1.
constexpr double labelLift = 7;
constexpr double labelGap = 2;

/// How many columns to each side a heap's labels may spread to.
constexpr int spreadLimit = 4;

std::vector<Entity> itemsOnScreen(const Scene& scene) {
    std::vector<Entity> items;
    for (const auto& [entity, footprint] : scene.world().footprints) {
        if (scene.kindOf(entity).item && scene.world().isPresent(entity) &&
            !scene.isFilteredOut(entity) && scene.camera.visibleWorld().contains(footprint.at)) {
            items.push_back(entity);
        }
    }

    // Older things keep their place, and a label that moves never shifts one that does not.
    std::ranges::sort(items, {}, [&](Entity item) {
        return std::pair(scene.world().pawns.contains(item), item);
    });
    return items;
}

/// A label that has gone down hides its own item, so that counts as further.
double costOf(const Box& place, const Box& wanted) {
    const bool isLower = place.centre().y > wanted.centre().y + 1;
    return distance(place.centre(), wanted.centre()) + (isLower ? 2 * wanted.size().y : 0);
}

struct Room {
    Box screen;
    double gap = 0;
    std::vector<Box> taken;

    /// The first free place going up (-1) or down (1) from `box`, once that is on the screen.
    std::optional<Box> slide(Box box, double way) const {
        const Vec2 halfSize = box.size() / 2;
        if (box.size().x > screen.size().x || box.size().y > screen.size().y) {
            return std::nullopt;
        }

        const Box centres{screen.min + halfSize, screen.max - halfSize};
        for (Vec2 at = centres.nearestPointTo(box.centre()); centres.contains(at);) {
            box = Box::around(at, halfSize);
            const auto other =
                std::ranges::find_if(taken, [&box](const Box& each) { return each.overlaps(box); });
            if (other == taken.end()) {
                return box;
            }
            at.y = (way < 0 ? other->min.y : other->max.y) + way * (halfSize.y + gap);
        }
        return std::nullopt;
    }

    std::optional<Box> placeNear(const Box& wanted) const {
        std::optional<Box> best;
        double leastCost = std::numeric_limits<double>::infinity();
        for (int attempt = 0; attempt <= 2 * spreadLimit; ++attempt) {
            const int column = attempt % 2 == 0 ? -attempt / 2 : (attempt + 1) / 2;
            const Vec2 aside{(wanted.size().x + gap) * column, 0};
            if (std::abs(aside.x) >= leastCost) {
                break;
            }

            for (const double way : {-1.0, 1.0}) {
                const std::optional<Box> box = slide({wanted.min + aside, wanted.max + aside}, way);
                if (box && costOf(*box, wanted) < leastCost) {
                    best = box;
                    leastCost = costOf(*box, wanted);
                }
            }
        }
        return best;
    }
};

}  // namespace

std::string wordsOfLabel(Entity item, const Scene& scene) {
    const Catalog& catalog = scene.simulation.catalog();
    const Item lying = scene.world().itemOf(item);
    const bool isPlain = lying == Item{lying.kind} && coinsIn(lying, catalog) == 0;
    if (isPlain || scene.simulation.career() == nullptr) {
        return scene.nameOf(item);
    }

    const std::string name = nameOfItem(lying, catalog);
    const bool isStack = lying.count > 1 && coinsIn(lying, catalog) == 0;
    return isStack ? name + " × " + std::to_string(lying.count) : name;
}

std::optional<Rarity> rarityOfLabel(Entity item, const Scene& scene) {
    return scene.simulation.career() != nullptr
               ? rarityOfGear(scene.world().itemOf(item), scene.simulation.catalog())
               : std::nullopt;
}

std::vector<ItemLabel> layOutLabels(const Scene& scene) {
    const double scale = scene.camera.interfaceScale();
    const double size = labelTextSize * scale;
    const HudLayout& hud = scene.hud;
    const Box bar{{hud.bar.min.x, hud.topOfSlots()}, hud.bar.max};

    // With the names that are written above and below them.
    const Box minimap{{hud.minimap.min.x - 30 * scale, 0},
                      {scene.camera.screenSize.x, hud.minimap.max.y}};
    const Box target{{hud.target.min.x, 0}, hud.target.max + Vec2{0, 20 * scale}};
    const Box objective{{}, {hud.objective.max.x, hud.objective.min.y + 46 * scale}};
    Room room{.screen = {{}, scene.camera.screenSize},
              .gap = labelGap * scale,
              .taken = {scene.heroBox(), bar, hud.healthFrame, hud.manaFrame, minimap, target,
                        objective}};

    room.taken.insert(room.taken.end(), hud.panelButtons.begin(), hud.panelButtons.end());

    std::vector<ItemLabel> labels;
    for (const Entity item : itemsOnScreen(scene)) {
        const double width =
            scene.glyphs().widthOf(wordsOfLabel(item, scene), size) +
            (rarityOfLabel(item, scene) > Rarity::Common ? labelMarkRoom * scale : 0);
        const Vec2 halfSize = Vec2{width + size, size * 1.4} / 2;
        const Vec2 centre = scene.topOf(item) - Vec2{0, halfSize.y + labelLift * scale};
        if (const std::optional<Box> box = room.placeNear(Box::around(centre, halfSize))) {
            labels.push_back({item, *box});
            room.taken.push_back(*box);
        }
    }
    return labels;
}

}  // namespace cinderpath
