#include "ui/input/pad_chords.h"

#include <algorithm>
#include <array>

#include "core/translation.h"
#include "ui/hud/key_hint.h"
#include "ui/input/gamepad.h"

namespace cinderpath {
namespace {

struct Chord {
    std::string_view button;
    Action action;
    std::string_view name;
};

constexpr auto chords = std::to_array<Chord>({
    {pad::a, actionOfSlot(0), translatable("LB A")},
    {pad::b, actionOfSlot(1), translatable("LB B")},
    {pad::x, actionOfSlot(2), translatable("LB X")},
    {pad::y, actionOfSlot(3), translatable("LB Y")},
    {pad::left, Action::Character, translatable("LB ←")},
    {pad::up, Action::Skills, translatable("LB ↑")},
    {pad::right, Action::Inventory, translatable("LB →")},
    {pad::down, Action::Quests, translatable("LB ↓")},
});

}  // namespace

std::optional<KeyChanged> PadChords::translate(const KeyChanged& change,
                                               const KeyBindings& bindings) {
    if (change.key == pad::leftBumper) {
        const bool isTap = isBumperDown_ && !change.isDown && !hasChorded_;
        isBumperDown_ = change.isDown;
        hasChorded_ = false;
        return isTap ? std::optional(KeyChanged{pad::leftBumper, true}) : std::nullopt;
    }

    if (const auto held = down_.find(change.key); held != down_.end() && !change.isDown) {
        const Action action = held->second;
        down_.erase(held);
        return KeyChanged{bindings.keyOf(action), false};
    }

    const auto* chord = std::ranges::find(chords, change.key, &Chord::button);
    if (!isBumperDown_ || !change.isDown || chord == chords.end()) {
        return change;
    }

    hasChorded_ = true;
    down_[chord->button] = chord->action;
    return KeyChanged{bindings.keyOf(chord->action), true};
}

std::string keyOrChordFor(Action action, const KeyBindings& bindings, bool usesPad) {
    const auto* chord = std::ranges::find(chords, action, &Chord::action);
    return usesPad && chord != chords.end() ? translated(chord->name)
                                            : legibleKey(bindings.keyOf(action));
}

}  // namespace cinderpath
