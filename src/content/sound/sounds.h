/// Everything in `assets/sounds/`: the recipes and pieces, and what makes which of them.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "content/harm.h"
#include "content/sound/interface_sound.h"
#include "content/sound/sound_recipe.h"

namespace cinderpath {

/// A time at which a pawn, an item, a fixture or a fire mode may be heard.
enum class Moment : std::uint8_t {
    // Pawns.
    Step,
    Idle,
    Alert,
    Effort,
    Struck,
    Hurt,
    Death,
    Fall,
    Greeting,
    Leap,
    Kick,
    Land,
    Splash,
    Stroke,
    Dive,
    Gasp,
    Plummet,
    ShieldRaise,
    ShieldHit,
    ShieldBreak,
    Heal,
    SneakAttack,
    Suspicion,
    Snore,
    Awaken,
    Sever,
    Burst,
    Steal,
    // Vehicles.
    Mount,
    Dismount,
    Ram,
    // Items.
    PickUp,
    Drop,
    Use,
    // Fixtures.
    Open,
    Close,
    Pull,
    Pass,
    Locked,
    Unlock,
    // Props.
    Explode,
    // Fire modes.
    Windup,
    Fire,
    HitBody,
    HitWall,
    HitNothing,
    Bounce,
    Pierce,
    Stick,
    ShotDown,
    Combo,
    Flight,  ///< the only one that is a piece
};

/// The sounds of one kind or fire mode. What it leaves out comes from the defaults of its family.
struct SoundSet {
    /// A moment that holds nothing is silent.
    std::map<Moment, std::optional<SoundId>> moments;

    /// In semitones.
    std::optional<double> pitch;

    /// Tiles from one footfall to the next.
    std::optional<double> stride;
};

enum class SoundFamily : std::uint8_t {
    Pawn,  ///< beneath the next three, and props
    Person,
    Monster,
    Vehicle,
    Item,
    Potion,
    Weapon,
    Door,
    Gate,
    Lever,
    Ladder,
    Portal,
    Prop,
    Melee,
    Hitscan,
    Projectile,
    Blast,
};

struct SoundCues {
    template <typename Value>
    using ByName = std::map<std::string, Value, std::less<>>;

    std::map<SoundFamily, SoundSet> defaults;
    ByName<SoundSet> kinds;

    /// A set for each fire mode.
    ByName<std::vector<SoundSet>> weapons;

    /// By what is underfoot.
    ByName<SoundId> steps;
    std::map<InterfaceSound, SoundId> interface;
    std::map<Status, SoundId> statuses;

    /// For a fire mode with none of its own.
    std::optional<SoundId> bounce;

    // For the hero alone.
    std::optional<SoundId> lockWarning;
    std::optional<SoundId> weaponSwitch;

    // For what triggers do.
    std::optional<SoundId> narration;
    std::optional<SoundId> gift;
    std::optional<SoundId> appearance;
    std::optional<SoundId> ambush;
    std::optional<SoundId> triggerTravel;

    // Pieces.
    std::optional<SoundId> title;
    std::optional<SoundId> combat;
    std::optional<SoundId> wounded;
    std::optional<SoundId> shore;
    std::optional<SoundId> defaultAmbience;
    std::optional<SoundId> defaultMusic;
};

struct Sounds {
    /// A `SoundId` is an index into both.
    std::vector<std::string> names;
    std::vector<std::variant<SoundRecipe, Piece>> definitions;

    SoundCues cues;

    std::optional<SoundId> find(std::string_view name) const;

    /// Null if it is of the other sort.
    const SoundRecipe* recipe(SoundId id) const;
    const Piece* piece(SoundId id) const;

    /// "unknown sound 'NAME'", and the nearest that there is.
    std::string describeUnknown(std::string_view name) const;
};

}  // namespace cinderpath
