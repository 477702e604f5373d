/// The tooltips of the bar and the globes. Those of a career's panels are cards.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/options/key_bindings.h"
#include "ui/scene.h"

namespace cinderpath {

struct Tooltip {
    std::string title;
    std::vector<std::string> facts;

    /// What the buttons do, or empty.
    std::string hint;

    /// What it is about, in pixels.
    Box subject;
};

/// For the slot, attack or globe at `pixel`.
std::optional<Tooltip> tooltipAt(Vec2 pixel, const Scene& scene, const KeyBindings& bindings);

}  // namespace cinderpath
