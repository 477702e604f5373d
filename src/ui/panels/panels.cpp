#include "ui/panels/panels.h"

#include <algorithm>
#include <array>
#include <utility>

#include "ui/input/gamepad.h"
#include "ui/panels/pad_pointer.h"

namespace cinderpath {
namespace {

constexpr std::string_view revealingKey = "Alt";

/// In the order of `steeringWays`.
constexpr std::array padCross{pad::up, pad::left, pad::down, pad::right};

std::optional<std::size_t> skillSlotOf(Action action) {
    for (std::size_t slot = 0; slot < skillSlotCount; ++slot) {
        if (actionOfSlot(slot) == action) {
            return slot;
        }
    }
    return std::nullopt;
}

/// A pad that is pointing has a mouse's buttons.
std::string_view asMouseKey(std::string_view key) {
    if (key == pad::a) {
        return keys::leftClick;
    }
    if (key == pad::x) {
        return keys::rightClick;
    }
    return key == pad::b ? keys::escape : key;
}

}  // namespace

std::optional<WindowEvent> Panels::filter(const WindowEvent& event, Settings& settings,
                                          const Scene& scene) {
    if (scene.simulation.career() == nullptr) {
        return event;
    }

    followHands(isFromPad(event).value_or(usesPad_), scene);
    if (const auto* stick = std::get_if<StickMoved>(&event)) {
        return takeStick(*stick, settings.keys, scene) ? StickMoved{stick->stick} : *stick;
    }

    const auto* raw = std::get_if<KeyChanged>(&event);
    if (raw == nullptr) {
        return event;
    }
    const std::optional<KeyChanged> key = chords_.translate(*raw, settings.keys);
    if (!key) {
        return std::nullopt;
    }

    const bool isTaken = takeKey(*key, settings, scene);
    gatherCommands();

    // The hero must still hear that what it holds has been let go.
    return isTaken && key->isDown ? std::nullopt : std::optional<WindowEvent>(*key);
}

bool Panels::takeKey(const KeyChanged& change, Settings& settings, const Scene& scene) {
    if (change.key == revealingKey) {
        showsAllLoot_ = change.isDown;
    }

    // The story's panels are drawn over the hero's, but what is being carried is over all.
    if (hero_.lifted() && takeHeroKey(change, settings, scene)) {
        return true;
    }
    if (story_.handle(change, settings.keys, scene)) {
        return true;
    }

    // The large map and the list of controls need the room.
    if (const std::optional<Action> action = actionFor(change.key, settings.keys);
        change.isDown && (action == Action::Map || action == Action::Help)) {
        hero_.closeAll(scene);
    }

    const bool isTaken = takeHeroKey(change, settings, scene);
    if (hero_.takeCallForQuests()) {
        story_.handle(KeyChanged{settings.keys.keyOf(Action::Quests), true}, settings.keys, scene);
    }
    return isTaken;
}

bool Panels::takeHeroKey(const KeyChanged& change, Settings& settings, const Scene& scene) {
    const std::string_view key = isPadPointing_ ? asMouseKey(change.key) : change.key;
    if (key == keys::leftClick && !change.isDown) {
        hero_.release(scene);
    }
    return change.isDown && !change.isRepeat && takePress(key, settings, scene);
}

bool Panels::takePress(std::string_view key, Settings& settings, const Scene& scene) {
    if (key == keys::leftClick) {
        return hero_.press(settings.lootFilter, scene) || isPadPointing_;
    }
    if (key == keys::rightClick && (hero_.pressOther(scene) || isPadPointing_)) {
        return true;
    }
    if (key == keys::escape) {
        return hero_.back(scene);
    }
    if (key == keys::wheelUp || key == keys::wheelDown) {
        return holdsPointer(scene);
    }

    if (const auto* arm = std::ranges::find(padCross, key);
        isPadPointing_ && arm != padCross.end()) {
        const Vec2 way = steeringWays.at(arm - padCross.begin());
        hero_.pointAt(nextStopIn(hero_.layout(scene), hero_.pointer().value(), way), scene);
        return true;
    }

    const std::optional<Action> action = settings.keys.actionOf(key);
    if (const auto slot = action ? skillSlotOf(*action) : std::nullopt) {
        return hero_.placeSkillIn(*slot, scene);
    }
    return action && hero_.toggle(*action, scene);
}

bool Panels::takeStick(const StickMoved& stick, const KeyBindings& bindings, const Scene& scene) {
    const bool isTaken = story_.handle(stick, bindings, scene);
    if (stick.stick == Stick::Left) {
        tilt_ = isTaken ? Vec2{} : stick.tilt;
    }
    return isTaken || (isPadPointing_ && stick.stick == Stick::Left);
}

/// A pad has a pointer of its own for as long as a panel is open. The mouse's then comes back.
void Panels::followHands(bool usesPad, const Scene& scene) {
    usesPad_ = usesPad;
    const bool wasPointing = std::exchange(isPadPointing_, usesPad && hero_.isOpen(scene));
    if (isPadPointing_ && !wasPointing) {
        hero_.pointAt(firstStopIn(hero_.layout(scene)), scene);
    } else if (wasPointing && !isPadPointing_ && pointer_) {
        hero_.pointAt(*pointer_, scene);
    }
}

void Panels::notice(const InputEvent& event, const KeyBindings& bindings, const Scene& scene) {
    const bool hasCareer = scene.simulation.career() != nullptr;
    if (const auto* move = std::get_if<PointerMoved>(&event)) {
        pointer_ = move->pixel;
        hero_.pointAt(move->pixel, scene);
        if (hasCareer) {
            story_.handle(*move, bindings, scene);
        }
    } else if (hasCareer && std::holds_alternative<FocusLost>(event)) {
        hero_.putBack();
        chords_.release();
        tilt_ = {};
        showsAllLoot_ = false;
        story_.handle(FocusLost{}, bindings, scene);
    }
}

void Panels::update(double seconds, bool usesPad, const Scene& scene) {
    if (scene.simulation.career() == nullptr) {
        return;
    }

    followStory(seconds, scene);
    followHands(usesPad, scene);
    if (isPadPointing_) {
        hero_.pointAt(glided(hero_.pointer().value(), tilt_, seconds, scene.camera), scene);
    }
    gatherCommands();
}

/// A panel of the story's takes the room of the hero's.
void Panels::followStory(double seconds, const Scene& scene) {
    story_.ending().pass(seconds);
    const bool isShown = story_.shown(scene) != StoryPanel::None;
    if (std::exchange(wasStoryShown_, isShown) != isShown) {
        storySound_ = isShown ? InterfaceSound::Open : InterfaceSound::Close;
    }
    if (isShown && !story_.isClosing()) {
        hero_.closeAll(scene);
    }
}

std::vector<Box> Panels::heroBoxes(const Scene& scene) const {
    std::vector<Box> boxes;
    if (scene.simulation.career() != nullptr && hero_.isOpen(scene)) {
        const PanelLayout layout = hero_.layout(scene);
        for (const std::optional<PanelFrame>& panel : {layout.left, layout.bag}) {
            if (panel) {
                boxes.push_back(panel->box);
            }
        }
    }
    return boxes;
}

void Panels::observe(const Scene& scene) {
    if (scene.simulation.career() != nullptr) {
        hero_.observe(scene);
        story_.observe(scene);
    }
}

void Panels::letGo() {
    hero_.putBack();
    gatherCommands();
    commands_.clear();
}

void Panels::startOver() {
    const std::optional<Vec2> pointer = pointer_;
    *this = {};
    pointer_ = pointer;
    hero_ = HeroPanels(pointer);
}

bool Panels::holdsPointer(const Scene& scene) const {
    if (!pointer_ || scene.simulation.career() == nullptr) {
        return false;
    }

    // The bar's own spots count too, since their tooltips are the panels'.
    const PanelLayout layout = hero_.layout(scene);
    return hero_.lifted() || layout.covers(*pointer_) || layout.spotAt(*pointer_) != nullptr ||
           story_.covers(*pointer_, scene);
}

std::vector<Command> Panels::takeCommands() {
    gatherCommands();
    return std::exchange(commands_, {});
}

std::optional<InterfaceSound> Panels::takeSound() {
    const std::optional<InterfaceSound> ofStory = std::exchange(storySound_, std::nullopt);
    const std::optional<InterfaceSound> ofHero = hero_.takeSound();
    return ofHero ? ofHero : ofStory;
}

void Panels::gatherCommands() {
    for (const std::vector<Command>& decided : {hero_.takeCommands(), story_.takeCommands()}) {
        commands_.insert(commands_.end(), decided.begin(), decided.end());
    }
}

}  // namespace cinderpath
