#include "effects/signs/wound_marks.h"

#include <algorithm>

#include "art/blend.h"
#include "art/noise.h"

namespace cinderpath {
namespace {

constexpr Vec3 chipped{0.16F, 0.13F, 0.11F};
constexpr Vec3 charred{0.07F, 0.055F, 0.05F};
constexpr Vec3 ember{1.6F, 0.6F, 0.12F};
constexpr Vec3 sparkColour{1, 0.9F, 1.9F};
constexpr Vec3 rime{1.1F, 1.5F, 1.9F};

/// In seconds.
constexpr float smoulderTime = 3;
constexpr float thawTime = 12;
constexpr float runTime = 2;

/// That of the mark which its wounds leave on the ground. What leaves none does not bleed.
std::optional<Vec3> bloodOf(const Kind& kind, const EffectStyles& styles) {
    const EffectStyle* style =
        styles.choose(styles.wounds, kind.id, kind.prop ? "prop_wound" : "wound");
    return style != nullptr && style->decal ? style->decal->colour : std::nullopt;
}

/// `mark` has the wound's place, size and opacity.
void addMarks(DamageType type, WoundMark mark, float age, std::optional<Vec3> blood,
              std::vector<WoundMark>& marks) {
    if (type == DamageType::Frost) {
        marks.push_back({mark.part, mark.offset, mark.halfSize * 1.5, rime,
                         mark.opacity * smoothStep(thawTime, thawTime / 2, age), 0.4F});
    } else if (type != DamageType::Physical) {
        marks.push_back({mark.part, mark.offset, mark.halfSize * 1.5, charred, mark.opacity});
        marks.push_back({mark.part, mark.offset, mark.halfSize * 0.7,
                         type == DamageType::Fire ? ember : sparkColour,
                         mark.opacity * smoothStep(smoulderTime, 0, age), 1});
    } else if (blood) {
        const double run = mark.halfSize.y * (0.6 + 0.9 * smoothStep(0, runTime, age));
        marks.push_back({mark.part, mark.offset, mark.halfSize, *blood, mark.opacity});
        marks.push_back({mark.part,
                         mark.offset + Vec2{0.02, run * 0.6},
                         {mark.halfSize.x * 0.4, run},
                         *blood * 0.85F,
                         mark.opacity});
    } else {
        marks.push_back({mark.part,
                         mark.offset,
                         {mark.halfSize.x, mark.halfSize.y * 0.55},
                         chipped,
                         mark.opacity});
    }
}

}  // namespace

std::vector<WoundMark> woundMarksOf(Entity entity, const Scene& scene, const EffectStyles& styles) {
    const World& world = scene.world();
    const Wounds* wounds = world.wounds.find(entity);
    if (wounds == nullptr || wounds->empty()) {
        return {};
    }

    const Kind& kind = scene.kindOf(entity);
    const std::optional<Vec3> blood = bloodOf(kind, styles);
    const Health* health = world.isPresent(entity) ? world.healths.find(entity) : nullptr;
    const double girth = std::sqrt(kind.radius / 0.3);

    // The newest wounds account for the health that is missing, and the rest have healed.
    double healed = 0;
    if (health != nullptr) {
        healed = health->current - health->full;
        for (const Wound& wound : *wounds) {
            healed += wound.amount;
        }
    }

    std::vector<WoundMark> marks;
    for (const Wound& wound : *wounds) {
        const double open = std::clamp(wound.amount - healed, 0.0, wound.amount);
        healed = std::max(0.0, healed - wound.amount);
        if (open <= 1e-6) {
            continue;
        }

        const Vec3 jitter = jitterAt(static_cast<int>(wound.at), static_cast<int>(entity.index));
        const double spread = (wound.part == BodyPart::Torso ? 0.14 : 0.05) * girth;
        const double size = girth * std::clamp(0.11 + 0.022 * std::sqrt(wound.amount), 0.13, 0.24);
        const WoundMark mark{
            .part = wound.hasSevered ? BodyPart::Torso : wound.part,
            .offset = Vec2{0.6 * jitter.x - 0.5 * wound.direction.x, 1.3 * jitter.y} * spread,
            .halfSize = Vec2{1 + 0.2 * jitter.z, 1 - 0.2 * jitter.z} * size,
            .opacity = static_cast<float>(std::sqrt(open / wound.amount))};
        addMarks(wound.type, mark, static_cast<float>(toSeconds(world.now - wound.at)), blood,
                 marks);
    }
    return marks;
}

}  // namespace cinderpath
