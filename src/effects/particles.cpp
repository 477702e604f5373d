#include "effects/particles.h"

#include <algorithm>

#include "art/blend.h"
#include "art/noise.h"
#include "content/look/projection.h"

namespace cinderpath {
namespace {

/// Sparks and drops are drawn along the way that they go in this many seconds.
constexpr float streakSeconds = 0.03F;

class Particle {
public:
    Particle(const Burst& burst, const Emitter& emitter, int index, int seed)
        : burst_(&burst), emitter_(&emitter), index_(index), seed_(seed) {}

    float life() const { return emitter_->life.at(chance(0)); }

    /// `share` is how much of its life is over.
    void paint(EffectLayers& layers, float age, float share, Paint paint) const {
        const double size = emitter_->size.at(share) * burst_->scale * sizeShare();
        const Vec2 at = drawnAt(age);
        if (emitter_->brush == Brush::Ring && burst_->walls) {
            // Two bands stand in for the brush's bright rim and its faint wake.
            burst_->walls->paintFront(layers.ground, Brush::SoftLine, size * 0.9, size * 0.2,
                                      paint);
            burst_->walls->paintFront(layers.ground, Brush::SoftLine, size * 0.75, size * 0.45,
                                      paint * 0.25F);
            return;
        }

        Strokes& own = emitter_->isFlat ? layers.ground : layers.air;
        Strokes& strokes = inAir(age) < age ? layers.marks : own;
        switch (emitter_->brush) {
            case Brush::Spark:
            case Brush::Drop: {
                const Vec2 way = drawnAt(age + streakSeconds) - at;
                strokes.dab(emitter_->brush, at, directionOf(way, {1, 0}) * size + way / 2, size,
                            paint);
                break;
            }
            case Brush::Flame:
                strokes.dab(Brush::Flame, at, {size, 0}, size * 1.5, paint, index_);
                break;
            case Brush::Glow:
            case Brush::Ring:
                strokes.spot(emitter_->brush, at, size, paint);
                break;
            default:
                strokes.dab(emitter_->brush, at, rotated({size, 0}, angleAt(age)), size, paint,
                            index_);
        }
    }

private:
    float chance(int what) const { return chanceAt(index_, seed_, what); }

    /// One alone is a flash or a ring, whose size has a meaning.
    float sizeShare() const { return emitter_->count == 1 ? 1 : 0.7F + 0.6F * chance(6); }

    double angleAt(float age) const {
        const float spin = emitter_->brush == Brush::Chip ? 30 : 2;
        return chance(7) * wholeTurn + (chance(8) - 0.5F) * spin * inAir(age);
    }

    /// What falls stays where it lands.
    float inAir(float age) const {
        const float gravity = emitter_->gravity;
        if (gravity <= 0) {
            return age;
        }

        const float lift = emitter_->lift.at(chance(3));
        const float fall = 2 * gravity * burst_->height / burst_->scale;
        return std::min(age, (lift + std::sqrt(lift * lift + fall)) / gravity);
    }

    Vec2 drawnAt(float age) const {
        const float time = inAir(age);
        const float drag = emitter_->drag;
        const float carried = drag == 0 ? time : (1 - std::exp(-drag * time)) / drag;

        const Vec2 way = rotated(burst_->direction, (chance(1) - 0.5F) * emitter_->fan);
        const double away =
            emitter_->scatter * std::sqrt(chance(4)) + emitter_->speed.at(chance(2)) * carried;
        const double room =
            burst_->walls ? burst_->walls->reachToward(way) : std::abs(away * burst_->scale);
        const Vec2 at = burst_->at + way * std::min(away * burst_->scale, room);
        if (emitter_->isFlat) {
            return at;
        }

        const float risen = (emitter_->lift.at(chance(3)) - emitter_->gravity * time / 2) * time;
        return raised(at, burst_->height + risen * burst_->scale);
    }

    const Burst* burst_;
    const Emitter* emitter_;
    int index_;
    int seed_;
};

Paint paintOf(const Burst& burst, const Emitter& emitter, float share, Vec3 light) {
    const Vec3 first = emitter.colour.value_or(burst.colour);
    const Vec3 colour = blend(first, emitter.endColour.value_or(first), share);
    if (emitter.shines) {
        return Paint::shining(colour, emitter.opacity * (1 - share * share));
    }

    const bool isSolid = emitter.brush == Brush::Drop || emitter.brush == Brush::Chip;
    const float left = smoothStep(1, isSolid ? 0.7F : 0.1F, share);
    return Paint::covering(colour * light, emitter.opacity * left);
}

}  // namespace

void paintBurst(EffectLayers& layers, const Burst& burst, float age, Vec3 light) {
    int index = 0;
    for (const Emitter& emitter : burst.style->particles) {
        for (const int end = index + emitter.count; index < end; ++index) {
            const Particle particle(burst, emitter, index, burst.seed);
            if (const float share = age / particle.life(); share < 1) {
                particle.paint(layers, age, share, paintOf(burst, emitter, share, light));
            }
        }
    }
}

void paintLoop(EffectLayers& layers, const Burst& burst, double seconds, Vec3 light) {
    int index = 0;
    for (const Emitter& emitter : burst.style->particles) {
        for (int place = 0; place < emitter.count; ++place, ++index) {
            const float life = Particle(burst, emitter, index, burst.seed).life();
            const double lives =
                seconds / life + 1.0 * place / emitter.count + chanceAt(burst.seed);
            const auto share = static_cast<float>(lives - std::floor(lives));

            // It fades in, since nothing sudden explains its birth.
            const Particle particle(burst, emitter, index, burst.seed + static_cast<int>(lives));
            particle.paint(layers, share * life, share,
                           paintOf(burst, emitter, share, light) * smoothStep(0, 0.2F, share));
        }
    }
}

}  // namespace cinderpath
