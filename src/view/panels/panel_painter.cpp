#include "view/panels/panel_painter.h"

#include <algorithm>

#include "core/translation.h"
#include "progress/gear/item_facts.h"
#include "ui/panels/item_handling.h"
#include "ui/panels/spot_cards.h"
#include "view/hud/career_bar.h"
#include "view/hud/slot_marks.h"
#include "view/hud/tooltips.h"
#include "view/panels/card_painter.h"
#include "view/panels/character_painter.h"
#include "view/panels/item_marks.h"
#include "view/panels/item_painter.h"
#include "view/panels/skills_painter.h"
#include "view/panels/story_painter.h"

namespace cinderpath {
namespace {

/// Those of the bar that would take what is lifted, and the one that is pointed at.
void markSpotsOfBar(const HudFrame& frame, const PanelLayout& layout, const Lifted* lifted) {
    for (const PanelSpot& spot : layout.spots) {
        if (!spot.isOnBar || spot.job == SpotJob::Experience) {
            continue;
        }

        const bool takesSkill = spot.job == SpotJob::SkillSlot && lifted != nullptr &&
                                std::holds_alternative<SkillId>(lifted->what);
        const bool takesItem =
            spot.job == SpotJob::Item && wouldTake(spot.place, lifted, frame.scene);
        if (const bool isPointedAt = frame.isPointedAt(spot.box);
            isPointedAt || takesSkill || takesItem) {
            lightSlotRim(frame, spot.box, isPointedAt ? palette::gold : gainColour);
        }
    }
}

void drawLeftPanel(const PanelBrush& brush) {
    if (brush.layout.leftPanel == LeftPanel::Character) {
        drawCharacterPanel(brush);
    } else if (brush.layout.leftPanel == LeftPanel::Skills) {
        drawSkillsPanel(brush);
    } else {
        drawShopOrStash(brush);
    }
}

/// What letting go would do, where that is more than a move.
void drawHintOfDrop(const HudFrame& frame, const PanelLayout& layout, const ItemPlace& from) {
    const Scene& scene = frame.scene;
    const std::optional<ItemPlace> to = dropPlaceFor(from, *frame.pointer, layout, scene);
    if (!to || objectionToMove({from, *to}, scene) != Reason::None) {
        return;
    }

    const Catalog& catalog = scene.simulation.catalog();
    if (to->holder == ItemHolder::Ground) {
        drawHint(frame, translated("Drop on the ground"));
    } else if (to->holder == ItemHolder::Shop) {
        const int value = valueOf(*itemIn(from, scene), catalog).value();
        drawHint(frame, translated("Sell for {amount} gold", {{"amount", std::to_string(value)}}));
    } else if (from.holder == ItemHolder::Shop) {
        const int price =
            askingPrice(from.slot.value(), scene.simulation.career()->possessions, catalog);
        drawHint(frame, translated("Buy for {amount} gold", {{"amount", std::to_string(price)}}));
    }
}

void drawLifted(const HudFrame& frame, const PanelLayout& layout, const Lifted& lifted) {
    Easel& easel = frame.easel;
    const Box box = frame.around(*frame.pointer, 46, 46);
    easel.shade(box.centre() + Vec2{3, 6} * frame.scale, box.size() * 0.75, 0.7);

    if (const auto* from = std::get_if<ItemPlace>(&lifted.what)) {
        easel.pictures.draw(easel.iconOf(*frame.scene.simulation.catalog()[lifted.kind].item), box);
        drawHintOfDrop(frame, layout, *from);
    } else {
        easel.pictures.draw(iconOfSkill(frame, std::get<SkillId>(lifted.what)), box);
    }
}

void drawCardOfPointer(const HudFrame& frame, const PanelLayout& layout) {
    const Scene& scene = frame.scene;
    if (const PanelSpot* spot = frame.pointer ? layout.spotAt(*frame.pointer) : nullptr) {
        if (const auto card = cardOfSpot(*spot, layout, frame.keys, frame.usesPad, scene)) {
            drawCard(frame, *card, subjectOf(*spot, layout));
        }
        return;
    }

    const std::optional<Card> card = cardOnGround(frame.hovered, scene);
    const auto label = std::ranges::find(scene.labels(), frame.hovered, &ItemLabel::item);
    if (card && label != scene.labels().end()) {
        drawCard(frame, *card, {label->box});
    }
}

}  // namespace

void drawPanels(Easel& easel, const Panels& panels, const Scene& scene, const Settings& settings,
                const PlayerInput& input) {
    if (scene.simulation.career() == nullptr) {
        return;
    }

    const HeroPanels& hero = panels.hero();
    const bool hasPointer = !input.usesPad() || panels.isPadPointing();
    HudFrame frame{.easel = easel,
                   .scene = scene,
                   .keys = settings.keys,
                   .pointer = hasPointer ? hero.pointer() : input.focus(scene),
                   .hovered = panels.isPadPointing() ? Entity{} : input.hovered(scene),
                   .usesPad = input.usesPad()};
    HudFrame storyFrame = frame;
    storyFrame.pointer = input.usesPad() ? std::nullopt : input.pointer();

    const Lifted* lifted = hero.lifted() ? &*hero.lifted() : nullptr;
    if (frame.pointer && lifted == nullptr && panels.story().covers(*frame.pointer, scene)) {
        frame.pointer.reset();
    }

    const PanelLayout layout = hero.layout(scene);
    markSpotsOfBar(frame, layout, lifted);
    if (layout.left) {
        drawLeftPanel({frame, layout, *layout.left, lifted});
    }
    if (layout.bag) {
        drawBagPanel({frame, layout, *layout.bag, lifted}, settings.lootFilter);
    }
    drawStoryPanels(storyFrame, panels.story());

    // A press on a skill is most often a click, which must not flicker.
    if (lifted != nullptr && frame.pointer && (lifted->hasMoved || !lifted->isHeld)) {
        drawLifted(frame, layout, *lifted);
    } else {
        drawCardOfPointer(frame, layout);
    }
    if (panels.isPadPointing() && frame.pointer) {
        easel.cursor("point", *frame.pointer, frame.scale);
    }
}

}  // namespace cinderpath
