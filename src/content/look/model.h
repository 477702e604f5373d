/// A model as its file describes it: bones, the simple solids fixed to them, and their clips.
/// It stands on the origin and faces south (+y), so its left is +x. Angles are in degrees.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/vec3.h"

namespace cinderpath {

struct Material {
    std::string name;
    Vec3 colour;

    /// The colour of dirt and wear, and how much of it shows, from 0 to 1.
    Vec3 stain;
    float wear = 0;

    float metal = 0;

    /// Above 0 it shines by itself, this brightly.
    float glow = 0;

    friend bool operator==(const Material&, const Material&) = default;
};

enum class Solid : std::uint8_t { Ball, Box, Limb, Loft, Plate };

/// An ellipse across a loft.
struct LoftRow {
    Vec3 centre;
    float radiusX = 0;
    float radiusY = 0;

    friend bool operator==(const LoftRow&, const LoftRow&) = default;
};

/// One solid of a model, or several copies of it. `docs/models.md` says what each field does.
struct Part {
    Solid solid = Solid::Ball;
    Vec3 halfSize;             ///< of a ball or a box; a plate has only `y`
    std::vector<Vec3> points;  ///< a limb's spine or a plate's outline
    std::vector<float> radii;  ///< evenly along a limb
    std::vector<LoftRow> rows;

    Material material;

    /// The solid's first end follows `bone` and its last `bendsTo`.
    int bone = 0;
    int bendsTo = 0;

    Vec3 at;
    Vec3 turn;

    int sides = 0;
    bool isFlat = false;
    float bevel = 0;
    float square = 0;
    float folds = 0;
    float rough = 0;
    float ragged = 0;
    float vary = 0;

    int count = 1;
    Vec3 step;
    float spin = 0;
    std::optional<Vec3> scatter;
    Vec3 tumble;
    bool isMirrored = false;

    friend bool operator==(const Part&, const Part&) = default;
};

/// A hand or a foot is put where a clip says, and the two bones above it bend to suit.
enum class LimbEnd : std::uint8_t { None, Hand, Foot };

struct Bone {
    std::string name;
    int parent = 0;
    Vec3 pivot;

    /// The same bone on the other side, or itself.
    int twin = 0;

    /// Its share of the turn from where the feet point to where the figure aims.
    float twist = 0;

    /// How far it swings away from the travel, in degrees for each unit a second of the gait.
    float trail = 0;

    LimbEnd end = LimbEnd::None;
    Vec3 bend;        ///< which way the elbow or knee points
    float phase = 0;  ///< how far through a stride a foot is when the cycle starts

    friend bool operator==(const Bone&, const Bone&) = default;
};

enum class TrackKind : std::uint8_t { Turn, Move, Reach, Size };

struct Key {
    float at = 0;  ///< from 0 to 1
    Vec3 value;

    friend bool operator==(const Key&, const Key&) = default;
};

struct Track {
    std::string bone;
    TrackKind kind = TrackKind::Turn;
    std::vector<Key> keys;  ///< at least one, in order

    friend bool operator==(const Track&, const Track&) = default;
};

struct Clip {
    float seconds = 1;
    bool loops = false;

    /// How far through an attack the blow lands.
    float strike = 0.5F;

    /// The ground covered in one cycle, how high a foot rises, and its share of time on the ground.
    float stride = 0;
    float lift = 0;
    float contact = 0.6F;

    std::vector<Track> tracks;

    friend bool operator==(const Clip&, const Clip&) = default;
};

using Clips = std::map<std::string, Clip, std::less<>>;

/// How a weapon is held. Its origin is in the hand.
struct Grip {
    std::string hand;

    /// With "bow", the holder plays "bow_ready" and "bow_attack".
    std::string style;

    /// Where its shots leave, or its point.
    Vec3 tip;

    /// How it lies when nobody holds it.
    Vec3 droppedAt;
    Vec3 droppedTurn;

    friend bool operator==(const Grip&, const Grip&) = default;
};

struct Model {
    std::string name;
    float scale = 1;

    /// What north-south distances within its picture are multiplied by.
    float depth = 1;

    /// The first is the root, and each comes after its parent.
    std::vector<Bone> bones{{.name = "root"}};

    std::vector<Part> parts;
    Clips clips;
    std::optional<Grip> grip;

    std::optional<int> findBone(std::string_view wanted) const {
        for (std::size_t index = 0; index < bones.size(); ++index) {
            if (bones[index].name == wanted) {
                return static_cast<int>(index);
            }
        }
        return std::nullopt;
    }

    friend bool operator==(const Model&, const Model&) = default;
};

using Models = std::map<std::string, Model, std::less<>>;

}  // namespace cinderpath
