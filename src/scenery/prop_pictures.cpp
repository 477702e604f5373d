#include "scenery/prop_pictures.h"

#include "art/noise.h"
#include "figures/model_library.h"

namespace cinderpath {
namespace {

constexpr int propFacings = 24;
constexpr double radiansPerFacing = wholeTurn / propFacings;

/// Enough that repeats go unnoticed, and few, since each is a picture to make.
constexpr int looksOfTurningProp = 3;
constexpr int facingsPerLook = 7;

int pickFor(const Prop& prop, int what, std::size_t count) {
    const float chance =
        chanceAt(static_cast<int>(prop.at.x * 64), static_cast<int>(prop.at.y * 64), what);
    return static_cast<int>(chance * static_cast<float>(count));
}

/// Clockwise from south.
int facingOf(const Prop& prop) {
    if (prop.facing) {
        const double angle = std::atan2(-prop.facing->x, prop.facing->y);
        return wrapped(static_cast<int>(std::lround(angle / radiansPerFacing)), propFacings);
    }
    return prop.style->turns ? pickFor(prop, 1, looksOfTurningProp) * facingsPerLook : 0;
}

}  // namespace

void PropPictures::inherit(const PropPictures& before) {
    for (const auto& [look, picture] : before.pictures_) {
        if (models_->meshOf(look.first) == before.models_->meshOf(look.first)) {
            pictures_.emplace(look, picture);
        }
    }
}

const std::shared_ptr<const Bitmap>& PropPictures::sharedOf(const Prop& prop) {
    return of(prop.style->models[pickFor(prop, 2, prop.style->models.size())], facingOf(prop));
}

void PropPictures::prepare(const PropStyle& style) {
    for (const std::string& model : style.models) {
        for (int look = 0; look < (style.turns ? looksOfTurningProp : 1); ++look) {
            of(model, look * facingsPerLook);
        }
    }
}

const std::shared_ptr<const Bitmap>& PropPictures::of(const std::string& model, int facing) {
    const auto [entry, isNew] = pictures_.try_emplace({model, facing});
    if (isNew) {
        entry->second = std::make_shared<const Bitmap>(
            models_->still(model, rotated({0, 1}, facing * radiansPerFacing), density_));
    }
    return entry->second;
}

}  // namespace cinderpath
