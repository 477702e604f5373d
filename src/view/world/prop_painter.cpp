#include "view/world/prop_painter.h"

#include "content/look/projection.h"
#include "effects/particles.h"

namespace cinderpath {
namespace {

constexpr float fadePerSecond = 4;

std::vector<Box> stripsOf(const Bitmap& picture, int stripHeight) {
    std::vector<Box> strips;
    for (int top = 0; top < picture.height; top += stripHeight) {
        const int bottom = std::min(top + stripHeight, picture.height);
        int left = picture.width;
        int right = 0;
        for (int y = top; y < bottom; ++y) {
            for (int x = 0; x < picture.width; ++x) {
                if (picture.at(x, y).alpha > 0) {
                    left = std::min(left, x);
                    right = std::max(right, x + 1);
                }
            }
        }
        if (left < right) {
            strips.push_back({{1.0 * left, 1.0 * top}, {1.0 * right, 1.0 * bottom}});
        }
    }
    return strips;
}

Vec2 originOf(const Bitmap& picture) {
    return {1.0 * picture.originX, 1.0 * picture.originY};
}

/// How far the wind has moved a prop's top, in tiles. Gusts pass from west to east.
double swayOf(const WorldFrame& frame, const Prop& prop) {
    if (frame.quality != Quality::High) {
        return 0;
    }

    const double phase = frame.seconds * 1.3 - prop.at.x * 0.35 + prop.at.y * 0.9;
    return prop.style->sway * (std::sin(phase) + 0.35 * std::sin(phase * 2.3));
}

}  // namespace

std::vector<const Prop*> PropPainter::prepare(const WorldFrame& frame,
                                              std::span<const Watched> watched) {
    const int density = dresser_->density();
    const float fade = static_cast<float>(std::abs(frame.seconds - seconds_)) * fadePerSecond;
    seconds_ = frame.seconds;

    Box area = frame.view.grown(propReachAside);
    area.max.y = frame.view.max.y + propReachUp;

    std::vector<const Prop*> props;
    std::map<const Prop*, float> opacities;
    for (const Prop* prop : dresser_->propsIn(area)) {
        const Bitmap& bitmap = dresser_->pictureOf(*prop);
        const Vec2 corner = prop->at - originOf(bitmap) / density;
        const Box drawn{corner, corner + Vec2{1.0 * bitmap.width, 1.0 * bitmap.height} / density};
        const double margin = prop->style->flames.empty() ? 0.2 : 2;
        if (prop->style->isFlat || bitmap.pixels.empty() ||
            !drawn.grown(margin).overlaps(frame.view)) {
            continue;
        }

        const auto [entry, isNew] = pictures_.try_emplace(&bitmap);
        if (isNew) {
            upload(bitmap, entry->second.texture);
            entry->second.strips = stripsOf(bitmap, std::max(1, density / 2));
        }
        entry->second.texture.setSmooth((prop->style->sway > 0 && frame.quality == Quality::High) ||
                                        frame.scene.camera.pixelsPerTile != density);

        const float wanted = hidesAny(bitmap, prop->at, density, watched) ? hidingOpacity : 1;
        const float before = opacities_.try_emplace(prop, wanted).first->second;
        opacities[prop] = std::clamp(wanted, before - fade, before + fade);
        props.push_back(prop);
    }
    opacities_ = std::move(opacities);
    return props;
}

void PropPainter::draw(const WorldFrame& frame, const Prop& prop) const {
    const Bitmap& bitmap = dresser_->pictureOf(prop);
    const Picture& picture = pictures_.at(&bitmap);
    const Vec2 foot = frame.snapped(prop.at);
    const double sway = swayOf(frame, prop);

    // Lit from just in front, since a pillar's own shadow starts at its middle.
    const auto lightOn = [&](double side) {
        const Vec2 front{side, prop.style->radius + prop.style->halfSize.y + 0.1};
        return frame.lightAt(prop.at + front) * 0.8F + Vec3{0.07F, 0.07F, 0.07F};
    };
    const Vec3 left = lightOn(-0.6);
    const Vec3 right = lightOn(0.6);

    frame.batch.use(picture.texture, &frame.shaders.tinted());
    for (const Box& strip : picture.strips) {
        Corners<Vec2> places = cornersOf(strip);
        Corners<Colour> tints;
        for (std::size_t corner = 0; corner < places.size(); ++corner) {
            const Vec2 pixel = places[corner];
            const double up = std::max(0.0, 1 - pixel.y / std::max(bitmap.originY, 1));
            places[corner] =
                foot + (pixel - originOf(bitmap)) / dresser_->density() + Vec2{sway * up * up, 0};
            tints[corner] =
                Shaders::tintOf(blend(left, right, static_cast<float>(pixel.x / bitmap.width)),
                                opacities_.at(&prop));
        }
        frame.batch.add(places, strip, tints);
    }
    drawFlames(frame, prop);
}

void PropPainter::drawFlames(const WorldFrame& frame, const Prop& prop) const {
    if (flame_ == nullptr) {
        return;
    }

    EffectLayers layers;
    for (const Flame& flame : prop.style->flames) {
        const Vec2 at = prop.place({flame.at.x, flame.at.y});
        const Burst burst{.style = flame_,
                          .at = at,
                          .height = flame.at.z,
                          .scale = flame.size,
                          .seed = static_cast<int>(at.x * 37 + at.y * 911)};
        paintLoop(layers, burst, frame.seconds, {1, 1, 1});
    }
    frame.strokes.draw(frame.batch, layers.air);
}

}  // namespace cinderpath
