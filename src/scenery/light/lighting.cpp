#include "scenery/light/lighting.h"

#include <algorithm>

#include "art/noise.h"
#include "scenery/light/melt_lamps.h"

namespace cinderpath {
namespace {

/// How far past the map's edge the dark is complete, in tiles.
constexpr float duskWidth = 3;

/// Walls get a little more than floors, so that a room keeps its shape where it has no lamp.
constexpr Vec3 onWalls{0.13F, 0.11F, 0.07F};

/// In tiles a second.
constexpr Vec2 wind{0.22, 0.08};

float flickerOf(const Lamp& lamp, double seconds) {
    constexpr double period = 60;
    const auto phase = static_cast<float>(std::fmod(seconds, period) / period);
    const int seed = static_cast<int>(lamp.at.x * 7 + lamp.at.y * 131);
    const float noise =
        0.6F * smoothNoise(phase, 0, 260, seed) + 0.4F * smoothNoise(phase, 0, 690, seed);
    return 1 + lamp.glow.flicker * (2 * noise - 1);
}

float brightnessOf(Vec3 light) {
    return dot(light, {0.35F, 0.5F, 0.15F});
}

Box reachOf(const Lamp& lamp) {
    return Box{lamp.at, lamp.at}.grown(lamp.glow.radius);
}

}  // namespace

Lighting::Lighting(const Scenery& scenery) : scenery_(&scenery) {
    for (const Lamp& lamp : scenery.lamps) {
        fixed_.push_back({lamp});
    }
    for (const Lamp& lamp : lampsOfMelt(scenery)) {
        fixed_.push_back({lamp});
    }

    for (const Prop& prop : scenery.props) {
        if (prop.style->glow) {
            const Vec2 fromWall{0, prop.style->isMounted ? 0.35 : 0};
            fixed_.push_back({{prop.at + fromWall, *prop.style->glow}});
        }
        if (prop.style->blocksLight) {
            const Vec2 halfSize = prop.style->halfSize;
            const double radius = std::max(prop.style->radius, std::min(halfSize.x, halfSize.y));
            blockers_.pillars.push_back({prop.at, radius * 0.85});
        }
    }
}

void Lighting::update(const Box& view, double seconds, const std::vector<Box>& shutDoors,
                      std::span<const Lamp> moving) {
    view_ = view;
    seconds_ = seconds;
    forgetPoolsNear(shutDoors);

    moving_.clear();
    for (const Lamp& lamp : moving) {
        moving_.push_back({lamp});
    }

    shining_.clear();
    for (std::vector<Source>* sources : {&fixed_, &moving_}) {
        for (Source& source : *sources) {
            light(source);
        }
    }
    paintPicture();
}

Vec3 Lighting::onFloorAt(Vec2 point) const {
    Vec3 sum = ambientAt(point);
    for (const Source* source : shining_) {
        sum += source->colour * source->pool->shareAt(point);
    }
    return exposed(sum, point);
}

std::vector<CastShadow> Lighting::shadowsAt(Vec2 point) const {
    std::vector<CastShadow> shadows;
    const float ambient = brightnessOf(ambientAt(point));
    if (const std::optional<Vec2> sun = scenery_->mood->sunShadow) {
        shadows.push_back({*sun, ambient * 0.6F});
    }

    float total = ambient;
    for (const Source* source : shining_) {
        const float brightness = brightnessOf(source->colour) * source->pool->shareAt(point);
        total += brightness;

        // A light that is carried, or walked over, has no side for a shadow to fall on.
        const Vec2 offset = point - source->lamp.at;
        const auto away = static_cast<float>(length(offset));
        if (const float darkness = brightness * smoothStep(0.3F, 1, away); darkness > 0) {
            shadows.push_back({directionOf(offset) * std::min(0.45 + away * 0.2, 1.2), darkness});
        }
    }

    // A shadow is as dark as the share of all light that it takes away.
    for (CastShadow& shadow : shadows) {
        shadow.opacity = std::min(0.65F, 1.15F * shadow.opacity / (total + 1e-6F));
    }
    std::ranges::sort(shadows, std::greater(), &CastShadow::opacity);
    return shadows;
}

void Lighting::forgetPoolsNear(const std::vector<Box>& shutDoors) {
    if (shutDoors == blockers_.doors) {
        return;
    }

    const auto forgetThoseNotIn = [this](const std::vector<Box>& doors,
                                         const std::vector<Box>& others) {
        for (const Box& door : doors) {
            if (std::ranges::count(others, door) > 0) {
                continue;
            }
            for (Source& source : fixed_) {
                if (reachOf(source.lamp).overlaps(door)) {
                    source.pool.reset();
                }
            }
        }
    };
    forgetThoseNotIn(shutDoors, blockers_.doors);
    forgetThoseNotIn(blockers_.doors, shutDoors);
    blockers_.doors = shutDoors;
}

void Lighting::light(Source& source) {
    // Tall things stand below the screen and reach up into it.
    constexpr double margin = 3;
    if (!reachOf(source.lamp).overlaps(view_.grown(margin))) {
        return;
    }

    if (!source.pool) {
        source.pool.emplace(source.lamp, *scenery_, blockers_);
    }
    source.colour = source.lamp.glow.colour * flickerOf(source.lamp, seconds_);
    shining_.push_back(&source);
}

void Lighting::paintPicture() {
    const int left = static_cast<int>(std::floor(view_.min.x * lightCellsPerTile)) - 1;
    const int top = static_cast<int>(std::floor(view_.min.y * lightCellsPerTile)) - 1;
    const int columns = static_cast<int>(view_.size().x * lightCellsPerTile) + 4;
    const int rows = static_cast<int>(view_.size().y * lightCellsPerTile) + 4;
    area_ = {Vec2{1.0 * left, 1.0 * top} / lightCellsPerTile,
             Vec2{1.0 * (left + columns), 1.0 * (top + rows)} / lightCellsPerTile};

    std::vector<Vec3> sums(static_cast<std::size_t>(columns) * rows);
    for (const Source* source : shining_) {
        const LightPool& pool = *source->pool;
        const int across = pool.firstColumn() - left;
        const int down = pool.firstRow() - top;
        for (int row = std::max(down, 0); row < std::min(down + pool.side(), rows); ++row) {
            const std::span<const float> shares = pool.sharesOfRow(row - down);
            const int end = std::min(across + pool.side(), columns);
            for (int column = std::max(across, 0); column < end; ++column) {
                sums[row * columns + column] += source->colour * shares[column - across];
            }
        }
    }

    const WallPlan plan(*scenery_, area_.min, columns, rows, lightCellsPerTile);
    picture_ = Bitmap::clear(columns, rows);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 point = plan.centreOf(column, row);
            const Vec3 lift = plan.at(column, row).surface == Surface::Floor ? Vec3{} : onWalls;
            const Vec3 sum = sums[row * columns + column] + ambientAt(point) + lift;
            picture_.at(column, row) = toColour(exposed(sum, point) * 0.5F);
        }
    }
}

Vec3 Lighting::ambientAt(Vec2 point) const {
    const Mood& mood = *scenery_->mood;
    const Vec2 offset = point - view_.centre();
    const auto fromMiddle =
        static_cast<float>(2 * length(Vec2{offset.x / view_.size().x, offset.y / view_.size().y}));
    const Vec3 ambient = mood.ambient * (1 - mood.cornerShade * smoothStep(0.5F, 1.4F, fromMiddle));
    if (mood.cloudShade == Vec3{1, 1, 1}) {
        return ambient;
    }

    constexpr double period = 120;
    const Vec2 place = (point - wind * seconds_) / period;
    const auto u = static_cast<float>(place.x);
    const auto v = static_cast<float>(place.y);
    const float cloud = 0.7F * smoothNoise(u, v, 15, 12) + 0.3F * smoothNoise(u, v, 41, 13);
    return blend(ambient, ambient * mood.cloudShade, smoothStep(0.46F, 0.68F, cloud));
}

/// Each channel levels off by itself, which turns the heart of an orange fire yellow.
Vec3 Lighting::exposed(Vec3 light, Vec2 point) const {
    const auto outside =
        static_cast<float>(distance(point, scenery_->bounds.nearestPointTo(point)));
    const float limit = 2 * smoothStep(duskWidth, 0, outside);
    const auto levelled = [limit](float channel) { return limit * (1 - std::exp(-channel / 2)); };
    return {levelled(light.x), levelled(light.y), levelled(light.z)};
}

}  // namespace cinderpath
