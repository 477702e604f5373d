/// What shows of the hero's ways of moving: the kicks and the breath beside it, and the slots for
/// dodging and stances on the panel.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "content/options/key_bindings.h"
#include "ui/scene.h"

namespace cinderpath {

struct KickGauge {
    int left = 0;
    int most = 0;

    /// A dodge would now kick.
    bool isLit = false;
};

/// Nothing unless the hero is in the air.
std::optional<KickGauge> kickGaugeOf(const Scene& scene);

/// From 0 to 1. Nothing on dry land, once it has all come back.
std::optional<double> breathShareOf(const Scene& scene);

/// The share of a raised shield that is left, or else 0.
double shieldShareOf(Entity pawn, const World& world);

struct MoveSlot {
    Action action{};

    /// A picture in `assets/interface/icons/`.
    std::string_view icon;

    /// Both are translated already.
    std::string name;
    std::string about;

    /// How much of the cooldown is left, from 1 to 0.
    double wait = 0;

    /// It is the stance that the hero has chosen.
    bool isOn = false;

    bool isUsable = true;
};

/// In the order of `HudLayout::moves`.
std::array<MoveSlot, 3> moveSlotsOf(const Scene& scene);

/// How the hero is going, unless it simply runs, translated: "Crouching", "Diving".
std::string gaitOf(const Scene& scene);

}  // namespace cinderpath
