/// Where the hero's panels are, and all in them and on the bar that can be pointed at, in pixels.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "content/options/key_bindings.h"
#include "ui/scene.h"

namespace cinderpath {

/// The bag stands on the right of the hero, and one of these on its left.
enum class LeftPanel : std::uint8_t { None, Character, Skills, Shop, Stash };

/// In the order of `HudLayout::panelButtons`.
inline constexpr std::array panelActions{Action::Character, Action::Skills, Action::Inventory,
                                         Action::Quests};

/// In a panel's own units, which are pixels at a scale of 1.
constexpr Vec2 panelSize{392, 560};

struct PanelFrame {
    Box box;
    double scale = 1;

    Vec2 at(double x, double y) const { return box.min + Vec2{x, y} * scale; }

    Box boxAt(Vec2 corner, Vec2 size) const {
        return onWholePixels({at(corner.x, corner.y), at(corner.x + size.x, corner.y + size.y)});
    }
};

enum class SpotJob : std::uint8_t {
    Item,
    CloseLeft,
    CloseBag,
    Filter,     ///< `index` is a `Rarity`
    Raise,      ///< for this and the next, a `Stat`
    Attribute,  ///< its whole row
    Totals,
    Line,
    Skill,
    SkillSlot,
    Opener,  ///< an index into `panelActions`
    Experience,
};

struct PanelSpot {
    SpotJob job{};
    Box box;
    std::size_t index = 0;
    ItemPlace place;

    /// It is part of the action bar, and is there with no panel open.
    bool isOnBar = false;
};

struct PanelCaption {
    /// In English, and the left of its middle line.
    std::string_view words;
    Vec2 at;
};

struct PanelLayout {
    LeftPanel leftPanel = LeftPanel::None;
    std::optional<PanelFrame> left;
    std::optional<PanelFrame> bag;

    /// Round the hand and what is worn.
    Box doll;

    /// Of two that overlap, the earlier is on top.
    std::vector<PanelSpot> spots;

    std::vector<PanelCaption> captions;

    bool covers(Vec2 pixel) const;

    /// Null if there is none. A panel hides those of the bar that are under it.
    const PanelSpot* spotAt(Vec2 pixel) const;
};

/// The hero must have a career. Panels shrink only if they would not fit, or would hide the hero.
PanelLayout layOutPanels(LeftPanel left, bool showsBag, const Scene& scene);

}  // namespace cinderpath
