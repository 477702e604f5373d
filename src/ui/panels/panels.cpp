#include "ui/panels/panels.h"

#include <utility>

namespace cinderpath {

std::optional<WindowEvent> Panels::filter(const WindowEvent& event, Settings& settings,
                                          const Scene& scene) {
    const auto* key = std::get_if<KeyChanged>(&event);
    const auto* stick = std::get_if<StickMoved>(&event);
    if (scene.simulation.career() == nullptr || (key == nullptr && stick == nullptr)) {
        return event;
    }

    const bool isTaken = story_.handle(event, settings.keys, scene);
    gatherCommands();
    if (!isTaken) {
        return event;
    }

    // The hero must still hear that what it holds has been let go.
    if (stick != nullptr) {
        return StickMoved{stick->stick};
    }
    return key->isDown ? std::nullopt : std::optional(event);
}

void Panels::notice(const InputEvent& event, const KeyBindings& bindings, const Scene& scene) {
    const bool hasCareer = scene.simulation.career() != nullptr;
    if (const auto* move = std::get_if<PointerMoved>(&event)) {
        pointer_ = move->pixel;
        if (hasCareer) {
            story_.handle(*move, bindings, scene);
        }
    } else if (hasCareer && std::holds_alternative<FocusLost>(event)) {
        story_.handle(FocusLost{}, bindings, scene);
    }
}

void Panels::update(double /*seconds*/, bool /*usesPad*/, const Scene& /*scene*/) {
    gatherCommands();
}

void Panels::observe(const Scene& scene) {
    if (scene.simulation.career() != nullptr) {
        story_.observe(scene);
    }
}

void Panels::letGo() {
    gatherCommands();
    commands_.clear();
}

void Panels::startOver() {
    letGo();
    story_ = {};
}

bool Panels::holdsPointer(const Scene& scene) const {
    return pointer_ && scene.simulation.career() != nullptr && story_.covers(*pointer_, scene);
}

std::vector<Command> Panels::takeCommands() {
    gatherCommands();
    return std::exchange(commands_, {});
}

std::optional<InterfaceSound> Panels::takeSound() {
    return std::exchange(sound_, std::nullopt);
}

void Panels::gatherCommands() {
    const std::vector<Command> decided = story_.takeCommands();
    commands_.insert(commands_.end(), decided.begin(), decided.end());
}

}  // namespace cinderpath
