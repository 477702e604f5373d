#include "ui/panels/hero_panels.h"

#include <utility>

#include "progress/career.h"
#include "ui/panels/item_handling.h"

namespace cinderpath {
namespace {

/// A press that strays less than this is a click, in pixels at a scale of 1.
constexpr double leastDrag = 8;

LeftPanel panelOfMeeting(const Scene& scene) {
    const std::optional<Meeting>& meeting = scene.simulation.career()->chronicle.meeting;
    if (meeting && meeting->business == Business::Trade) {
        return LeftPanel::Shop;
    }
    return meeting && meeting->business == Business::Stash ? LeftPanel::Stash : LeftPanel::None;
}

const Character& characterIn(const Scene& scene) {
    return scene.simulation.career()->character;
}

/// A known skill with nothing to learn now is lifted by a click, as an item is.
bool isLearnedByClick(SkillId skill, const Scene& scene) {
    const Growth& growth = scene.simulation.catalog().campaign->growth;
    return objectionToLearning(skill, characterIn(scene), growth) == Reason::None;
}

}  // namespace

bool HeroPanels::toggle(Action action, const Scene& scene) {
    if (action != Action::Inventory && action != Action::Character && action != Action::Skills) {
        return false;
    }

    bool opens = false;
    if (action == Action::Inventory) {
        opens = !showsBag_ && panelOfMeeting(scene) == LeftPanel::None;
        showsBag_ = opens;
    } else {
        const LeftPanel asked = action == Action::Skills ? LeftPanel::Skills : LeftPanel::Character;
        opens = shownLeft(scene) != asked;
        left_ = opens ? asked : LeftPanel::None;
    }

    takeLeave(scene);
    lifted_.reset();
    sound_ = opens ? InterfaceSound::Open : InterfaceSound::Close;
    return true;
}

bool HeroPanels::back(const Scene& scene) {
    if (std::exchange(lifted_, std::nullopt)) {
        return true;
    }
    if (!isOpen(scene)) {
        return false;
    }

    closeAll(scene);
    sound_ = InterfaceSound::Close;
    return true;
}

void HeroPanels::closeAll(const Scene& scene) {
    if (panelOfMeeting(scene) != LeftPanel::None) {
        takeLeave(scene);
    }
    left_ = LeftPanel::None;
    showsBag_ = false;
    lifted_.reset();
}

void HeroPanels::pointAt(Vec2 pixel, const Scene& scene) {
    pointer_ = pixel;
    if (lifted_ &&
        distance(pixel, lifted_->pressedAt) > leastDrag * scene.camera.interfaceScale()) {
        lifted_->hasMoved = true;
    }
}

bool HeroPanels::press(LootFilter& filter, const Scene& scene) {
    if (!pointer_) {
        return false;
    }
    if (lifted_) {
        putDown(scene);
        return true;
    }

    const PanelLayout shown = layout(scene);
    const PanelSpot* spot = shown.spotAt(*pointer_);
    return spot != nullptr ? pressOn(*spot, filter, scene) : shown.covers(*pointer_);
}

bool HeroPanels::pressOn(const PanelSpot& spot, LootFilter& filter, const Scene& scene) {
    const auto skill = static_cast<SkillId>(spot.index);
    switch (spot.job) {
        case SpotJob::Item:
            pressItem(spot, scene);
            break;
        case SpotJob::SkillSlot:
            return pressSkillSlot(spot, scene);
        case SpotJob::Skill:
            if (rankOf(skill, characterIn(scene)) > 0) {
                lifted_ = Lifted{skill, spot, *pointer_};
            } else {
                decide(LearnSkill{skill}, scene);
            }
            break;
        case SpotJob::Raise:
            decide(RaiseAttribute{static_cast<Stat>(spot.index)}, scene);
            break;
        case SpotJob::Filter:
            filter.toggle(static_cast<Rarity>(spot.index));
            sound_ = InterfaceSound::Click;
            break;
        case SpotJob::CloseLeft:
            takeLeave(scene);
            left_ = LeftPanel::None;
            sound_ = InterfaceSound::Close;
            break;
        case SpotJob::CloseBag:
            toggle(Action::Inventory, scene);
            break;
        case SpotJob::Opener:
            callsForQuests_ = !toggle(panelActions.at(spot.index), scene);
            break;
        default:
            break;
    }
    return true;
}

/// With the bag shut, a click on the belt uses what is there.
void HeroPanels::pressItem(const PanelSpot& spot, const Scene& scene) {
    const Item* item = itemIn(spot.place, scene);
    if (item != nullptr && layout(scene).bag) {
        lifted_ = Lifted{spot.place, spot, *pointer_, item->kind};
        sound_ = InterfaceSound::Hover;
    } else if (item != nullptr) {
        commands_.emplace_back(UseBag{scene.hero(), BagAction::Use, spot.place.slot.value()});
    }
}

/// With the skills shut, a click on the bar uses a skill, and an empty slot opens them.
bool HeroPanels::pressSkillSlot(const PanelSpot& spot, const Scene& scene) {
    const std::optional<SkillId> skill = characterIn(scene).bar.at(spot.index);
    if (shownLeft(scene) != LeftPanel::Skills) {
        return !skill && toggle(Action::Skills, scene);
    }

    if (skill) {
        lifted_ = Lifted{*skill, spot, *pointer_};
    }
    return true;
}

void HeroPanels::release(const Scene& scene) {
    if (!lifted_ || !std::exchange(lifted_->isHeld, false)) {
        return;
    }

    // A hand that slips within the spot has still clicked.
    if (!lifted_->source.box.contains(*pointer_) && lifted_->hasMoved) {
        putDown(scene);
    } else if (const auto* skill = std::get_if<SkillId>(&lifted_->what);
               lifted_->source.job == SpotJob::Skill && isLearnedByClick(*skill, scene)) {
        decide(LearnSkill{*skill}, scene);
        lifted_.reset();
    }
}

/// A move that will be refused is still asked for, so that the player is told why.
void HeroPanels::putDown(const Scene& scene) {
    const Lifted lifted = std::exchange(lifted_, std::nullopt).value();
    const PanelLayout shown = layout(scene);
    if (const auto* from = std::get_if<ItemPlace>(&lifted.what)) {
        if (const auto to = dropPlaceFor(*from, *pointer_, shown, scene)) {
            decide(MoveItem{*from, *to}, scene);
        }
    } else if (const PanelSpot* spot = shown.spotAt(*pointer_);
               spot != nullptr && spot->job == SpotJob::SkillSlot) {
        decide(PlaceSkill{std::get<SkillId>(lifted.what), spot->index}, scene);
    }
}

bool HeroPanels::pressOther(const Scene& scene) {
    if (std::exchange(lifted_, std::nullopt)) {
        return true;
    }

    const PanelLayout shown = layout(scene);
    const PanelSpot* spot = pointer_ ? shown.spotAt(*pointer_) : nullptr;
    if (spot == nullptr) {
        return pointer_ && shown.covers(*pointer_);
    }

    if (spot->job == SpotJob::SkillSlot && spot->isOnBar) {
        toggle(Action::Skills, scene);
    } else if (spot->job == SpotJob::Item && itemIn(spot->place, scene) != nullptr) {
        if (const auto to = quickPlaceFor(spot->place, shown.leftPanel, scene)) {
            decide(MoveItem{spot->place, *to}, scene);
        } else {
            commands_.emplace_back(UseBag{scene.hero(), BagAction::Use, spot->place.slot.value()});
        }
    }
    return true;
}

bool HeroPanels::placeSkillIn(std::size_t slot, const Scene& scene) {
    const PanelLayout shown = layout(scene);
    const PanelSpot* spot = pointer_ ? shown.spotAt(*pointer_) : nullptr;
    if (spot == nullptr || spot->job != SpotJob::Skill) {
        return false;
    }

    lifted_.reset();
    decide(PlaceSkill{static_cast<SkillId>(spot->index), slot}, scene);
    return true;
}

void HeroPanels::observe(const Scene& scene) {
    // Whoever the hero has just met has the screen, and nothing of the shop's outlasts it.
    const bool isMeeting = scene.simulation.career()->chronicle.meeting.has_value();
    if (std::exchange(wasMeeting_, isMeeting) != isMeeting) {
        lifted_.reset();
        if (isMeeting) {
            left_ = LeftPanel::None;
            showsBag_ = false;
        }
    }

    if (const auto* from = lifted_ ? std::get_if<ItemPlace>(&lifted_->what) : nullptr) {
        if (const Item* item = itemIn(*from, scene); !item || item->kind != lifted_->kind) {
            lifted_.reset();
        }
    }
}

bool HeroPanels::isOpen(const Scene& scene) const {
    return showsBag_ || shownLeft(scene) != LeftPanel::None;
}

PanelLayout HeroPanels::layout(const Scene& scene) const {
    return layOutPanels(shownLeft(scene), showsBag_ || panelOfMeeting(scene) != LeftPanel::None,
                        scene);
}

std::vector<Command> HeroPanels::takeCommands() {
    return std::exchange(commands_, {});
}

std::optional<InterfaceSound> HeroPanels::takeSound() {
    return std::exchange(sound_, std::nullopt);
}

bool HeroPanels::takeCallForQuests() {
    return std::exchange(callsForQuests_, false);
}

LeftPanel HeroPanels::shownLeft(const Scene& scene) const {
    const LeftPanel meeting = panelOfMeeting(scene);
    return meeting != LeftPanel::None ? meeting : left_;
}

void HeroPanels::takeLeave(const Scene& scene) {
    if (scene.simulation.career()->chronicle.meeting) {
        commands_.emplace_back(Decide{scene.hero(), TakeLeave{}});
    }
}

void HeroPanels::decide(const Decision& decision, const Scene& scene) {
    commands_.emplace_back(Decide{scene.hero(), decision});
    sound_ = InterfaceSound::Click;
}

}  // namespace cinderpath
