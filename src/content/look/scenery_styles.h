/// What the game dresses its own maps with: grounds, props and moods. `docs/scenery.md` has the
/// files that define them. Lengths are in tiles.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/look/glow.h"
#include "core/vec2.h"

namespace cinderpath {

// The classes of tiles in the palette that are not grounds. Low cover is another.
constexpr std::string_view wallClass = "wall";
constexpr std::string_view pitTile = "pit";
constexpr std::string_view crawlwayTile = "crawlway";

struct Flame {
    /// From the prop's origin, when it faces south.
    Vec3 at;

    float size = 1;
};

struct PropStyle {
    std::string name;

    /// Each prop shows one of them, picked by its position.
    std::vector<std::string> models;

    /// What blocks the way when it faces south: a disc, a box, or with both zero nothing.
    double radius = 0;
    Vec2 halfSize;

    bool isFlat = false;     ///< painted into the ground
    bool isMounted = false;  ///< hangs on the front of a wall
    bool turns = false;      ///< its position picks its facing, unless the map says which
    bool blocksLight = false;
    bool isLowCover = false;  ///< lobs and sight pass over what it blocks

    /// How far the wind moves its top.
    float sway = 0;

    std::vector<Flame> flames;
    std::optional<Glow> glow;

    /// The name of a sound that loops there, or empty.
    std::string sound;
};

enum class GroundPattern : std::uint8_t {
    Slabs,
    Cobbles,
    Soil,
    Blades,
    Ripples,
    Planks,
    Weave,
    Chequers
};

/// How a ground ends where it meets one that lies beneath it.
enum class Edge : std::uint8_t { Ragged, Soft, Straight };

enum class LitterPlace : std::uint8_t { Anywhere, Border, Inside, ByWalls };

/// Props that come with a ground. They never block the way.
struct Litter {
    /// An index into `SceneryStyles::props`.
    std::size_t prop = 0;

    /// There is one candidate in each square of this side, and it appears with this chance.
    double spacing = 1;
    double chance = 1;

    LitterPlace place = LitterPlace::Anywhere;
};

struct GroundStyle {
    std::string name;
    GroundPattern pattern = GroundPattern::Slabs;

    /// The pattern ranges between the first two. The third is for joints, roots, pebbles and trim.
    Vec3 colour;
    Vec3 secondColour;
    Vec3 detailColour;

    Edge edge = Edge::Ragged;

    /// Where two meet, the higher lies on top.
    int level = 0;

    /// The palette marks its tile as solid.
    bool isSolid = false;

    /// The name of the sound of steps on it.
    std::string steps;

    std::vector<Litter> litter;

    bool isWater() const { return pattern == GroundPattern::Ripples; }
};

/// Specks that drift through the air.
struct Motes {
    Vec3 colour;
    float size = 0;

    /// How many there are over a hundred tiles.
    float count = 0;
};

struct Mood {
    std::string name;
    Vec3 ambient;

    /// The share of it that the corners of the view lose, which draws the eye to the hero.
    float cornerShade = 0.55F;

    /// What the ambient light is multiplied by under a cloud. White means no clouds.
    Vec3 cloudShade{1, 1, 1};

    /// Where the shadow of a point falls, for each tile that it is drawn above the ground.
    std::optional<Vec2> sunShadow;

    std::optional<Glow> heroGlow;
    Motes motes;

    /// With one, pits are molten. It is the light of two tiles of bank, and gives the melt its hue.
    std::optional<Glow> melt;

    Vec3 wallColour;
    Vec3 wallSecondColour;

    /// How bright the tops of thick walls are away from their rims, from 0 to 1.
    float wallTops = 0;

    /// The names of sounds.
    std::string ambience;
    std::string music;
};

template <typename Style>
std::vector<std::string_view> namesOf(const std::vector<Style>& styles) {
    std::vector<std::string_view> names;
    names.reserve(styles.size());
    for (const Style& style : styles) {
        names.emplace_back(style.name);
    }
    return names;
}

struct SceneryStyles {
    std::vector<PropStyle> props;

    /// Neither is empty. The first of each is the default.
    std::vector<GroundStyle> grounds;
    std::vector<Mood> moods;

    /// The classes of the palette's tiles, in the order of their ids.
    std::vector<std::string> palette;
};

}  // namespace cinderpath
