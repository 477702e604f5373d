#include "io/assets/read_clips.h"

#include <algorithm>
#include <array>

#include "io/assets/model_forms.h"

namespace cinderpath {
namespace {

/// In the order of `TrackKind`.
constexpr std::array<std::string_view, 4> trackNames{"turn", "move", "reach", "size"};

/// For the name of each bone, whether it is a hand or a foot in any model.
using KnownBones = std::map<std::string_view, bool, std::less<>>;

Track& trackOf(Clip& clip, std::string_view bone, TrackKind kind) {
    const auto found = std::ranges::find_if(
        clip.tracks, [&](const Track& track) { return track.bone == bone && track.kind == kind; });
    return found != clip.tracks.end()
               ? *found
               : clip.tracks.emplace_back(Track{.bone = std::string(bone), .kind = kind});
}

void readKeyFrame(const JsonNode& node, float at, const KnownBones& bones, Clip& clip) {
    for (std::size_t index = 0; index < trackNames.size(); ++index) {
        const std::optional<JsonNode> values = node.find(trackNames.at(index));
        if (!values) {
            continue;
        }

        const auto kind = static_cast<TrackKind>(index);
        for (const auto& [written, value] : values->members()) {
            const auto& [bone, isLimbEnd] = lookUpEntry(bones, "bone", written, value);
            if (!isLimbEnd && kind == TrackKind::Reach) {
                value.fail("only a hand or a foot can reach");
            }
            const double limit = kind == TrackKind::Turn ? degreesLimit : modelReachLimit;
            trackOf(clip, bone, kind).keys.push_back({at, readVec3(value, limit)});
        }
    }
}

Clip readClip(const JsonNode& node, const KnownBones& bones) {
    node.allowOnly({"seconds", "loop", "strike", "stride", "lift", "contact", "keys"});

    Clip clip{.seconds = readFloatOr(node, "seconds", 1, 0.05, 60),
              .loops = node.booleanOr("loop", false),
              .strike = readFloatOr(node, "strike", 0.5F, 0.05, 0.95),
              .stride = readFloatOr(node, "stride", 0, 0, modelReachLimit),
              .contact = readFloatOr(node, "contact", 0.6F, 0.1, 0.9)};
    clip.lift = readFloatOr(node, "lift", clip.stride * 0.08F, 0.001, modelReachLimit);

    float last = -1;
    for (const JsonNode& key : node["keys"].elements()) {
        key.allowOnly({"at", "turn", "move", "reach", "size"});
        const auto at = static_cast<float>(key["at"].number(0, 1));
        if (at <= last) {
            key["at"].fail("each key must come later than the one before");
        }
        if (at == 1 && clip.loops) {
            key["at"].fail("a loop ends where it began, so give this key at 0");
        }
        readKeyFrame(key, at, bones, clip);
        last = at;
    }
    return clip;
}

}  // namespace

Clips readClips(const JsonNode& node, const Models& models) {
    KnownBones bones;
    for (const auto& [name, model] : models) {
        for (const Bone& bone : model.bones) {
            bones[bone.name] |= bone.end != LimbEnd::None;
        }
    }

    Clips clips;
    for (const auto& [name, clip] : node.members()) {
        clips.emplace(name, readClip(clip, bones));
    }
    return clips;
}

}  // namespace cinderpath
