#include "figures/figure.h"

#include "figures/transform.h"

namespace cinderpath {
namespace {

const Clip* plainClip(const Figure& figure, std::string_view name) {
    const auto found = figure.model().clips.find(name);
    return found == figure.model().clips.end() ? nullptr : &found->second;
}

const Clip* styledClip(const Figure& figure, std::string_view name) {
    if (figure.weapon == nullptr || !figure.weapon->model->grip) {
        return nullptr;
    }
    return plainClip(figure, figure.weapon->model->grip->style + "_" + std::string(name));
}

}  // namespace

const Clip* Figure::action(std::string_view name) const {
    const Clip* styled = styledClip(*this, name);
    return styled != nullptr ? styled : plainClip(*this, name);
}

Playing Figure::stance(std::string_view name) const {
    const Clip* plain = plainClip(*this, name);
    const Clip* styled = styledClip(*this, name);
    return {.clip = plain != nullptr ? plain : plainClip(*this, "ready"),
            .overlay = styled != nullptr ? styled : styledClip(*this, "ready")};
}

Vec2 Figure::toModel(Vec2 ground) const {
    return Vec2{ground.x, ground.y / model().depth} / model().scale;
}

float Figure::yawTowards(Vec2 facing) const {
    const Vec2 way = toModel(facing);
    return static_cast<float>(std::atan2(-way.x, way.y)) / radiansPerDegree;
}

}  // namespace cinderpath
