#include "view/map/bare_walls.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "view/map/quad_batch.h"
#include "view/sfml_types.h"

namespace cinderpath {
namespace {

constexpr Colour bareWallColour{.red = 148, .green = 138, .blue = 124};

constexpr std::size_t verticesPerCluster = 1536;

/// A look that this share of the open ground has is the look of floor.
constexpr double floorShare = 0.1;

/// A layer's solids are shown when this share of them looks like floor. A few that do are meant to:
/// authors close off the edge of a meadow without painting a fence.
constexpr double hiddenShare = 0.75;

/// The look of a cell in which nothing is drawn.
constexpr std::uint32_t blankLook = 0;

void mixInto(std::uint32_t& look, std::size_t picture) {
    constexpr std::uint32_t largePrime = 16'777'619;
    look = look * largePrime + static_cast<std::uint32_t>(picture) + 1;
}

void mixTiles(CellGrid& looks, const CellGrid& tiles, const MapArt& art,
              const MapTextures& textures) {
    for (std::size_t index = 0; index < tiles.cells.size(); ++index) {
        if (tiles.cells[index] == 0) {
            continue;
        }

        const std::size_t picture = art.stamps[tiles.cells[index] - 1].picture;
        const std::optional<std::size_t> under = looks.indexAt(tiles.centreOf(index));
        if (under && textures.canShow(picture)) {
            mixInto(looks.cells[*under], picture);
        }
    }
}

/// Each part of a free picture is taken to look like no other.
void mixPicture(CellGrid& looks, const Polygon& area) {
    forCellsUnder(looks, area, [&looks](std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            looks.cells[index] = ~static_cast<std::uint32_t>(index);
        }
    });
}

/// A number for each cell of the map, the same where the same pictures are stacked.
CellGrid looksOf(const MapArt& art, const MapTextures& textures) {
    CellGrid looks = CellGrid::covering(art.bounds, art.tilePixels.y / art.tilePixels.x);
    for (const ArtLayer& layer : art.layers) {
        mixTiles(looks, layer.tiles, art, textures);
        for (const MapSprite& sprite : layer.sprites) {
            if (textures.canShow(sprite.picture)) {
                mixPicture(looks, sprite.quad.corners());
            }
        }
    }

    // Where no tile hides it, an image layer may be all the art that a map has.
    const bool hasBackdrop = std::ranges::any_of(art.layers, [&](const ArtLayer& layer) {
        return layer.backdrop && textures.ofImage(layer.backdrop->image) != nullptr;
    });
    for (std::size_t index = 0; hasBackdrop && index < looks.cells.size(); ++index) {
        if (looks.cells[index] == blankLook) {
            looks.cells[index] = ~static_cast<std::uint32_t>(index);
        }
    }
    return looks;
}

std::set<std::uint32_t> floorLooks(const CellGrid& looks, const MapArt& art) {
    std::vector<char> isSolid(looks.cells.size());
    const RunVisitor close = [&isSolid](std::size_t first, std::size_t end) {
        std::ranges::fill(std::span(isSolid).subspan(first, end - first), 1);
    };
    for (const std::vector<Polygon>& solids : art.solidsByLayer) {
        for (const Polygon& solid : solids) {
            forCellsUnder(looks, solid, close);
        }
    }

    std::map<std::uint32_t, double> counts;
    double open = 0;
    for (std::size_t index = 0; index < looks.cells.size(); ++index) {
        if (isSolid[index] == 0) {
            ++counts[looks.cells[index]];
            ++open;
        }
    }

    std::set<std::uint32_t> floors;
    for (const auto& [look, count] : counts) {
        if (count >= open * floorShare) {
            floors.insert(look);
        }
    }
    return floors;
}

bool passForFloor(const std::vector<Polygon>& solids, const CellGrid& looks,
                  const std::set<std::uint32_t>& floors) {
    double all = 0;
    double likeFloor = 0;
    const RunVisitor count = [&](std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            ++all;
            likeFloor += floors.contains(looks.cells[index]) ? 1 : 0;
        }
    };

    for (const Polygon& solid : solids) {
        forCellsUnder(looks, solid, count);

        // A thin wall along the line between two cells is under neither.
        if (const std::optional<std::size_t> index = looks.indexAt(boundsOf(solid).centre())) {
            count(*index, *index + 1);
        }
    }
    return all > 0 && likeFloor >= all * hiddenShare;
}

/// Cuts a polygon of any shape into level strips, and each strip into triangles.
std::vector<Vec2> triangulated(const Polygon& polygon) {
    std::vector<double> levels;
    std::ranges::transform(polygon, std::back_inserter(levels), &Vec2::y);
    std::ranges::sort(levels);
    levels.erase(std::ranges::unique(levels).begin(), levels.end());

    std::vector<Vec2> triangles;
    for (std::size_t level = 1; level < levels.size(); ++level) {
        const double top = levels[level - 1];
        const double bottom = levels[level];

        std::vector<std::array<Vec2, 2>> sides;
        Vec2 start = polygon.back();
        for (const Vec2 end : polygon) {
            if (std::min(start.y, end.y) <= top && std::max(start.y, end.y) >= bottom) {
                sides.push_back({lerp(start, end, (top - start.y) / (end.y - start.y)),
                                 lerp(start, end, (bottom - start.y) / (end.y - start.y))});
            }
            start = end;
        }

        std::ranges::sort(sides, {}, [](const auto& side) { return side[0].x + side[1].x; });
        for (std::size_t index = 1; index < sides.size(); index += 2) {
            const std::array<Vec2, 2>& left = sides[index - 1];
            const std::array<Vec2, 2>& right = sides[index];
            triangles.insert(triangles.end(),
                             {left[0], right[0], left[1], left[1], right[0], right[1]});
        }
    }
    return triangles;
}

}  // namespace

BareWalls::BareWalls(const MapArt& art, const MapTextures& textures) {
    for (const PlainGround& ground : art.plainGrounds) {
        add(ground.outline, ground.colour);
    }

    const CellGrid looks = looksOf(art, textures);
    const std::set<std::uint32_t> floors = floorLooks(looks, art);
    for (const std::vector<Polygon>& solids : art.solidsByLayer) {
        if (passForFloor(solids, looks, floors)) {
            std::ranges::for_each(solids,
                                  [this](const Polygon& solid) { add(solid, bareWallColour); });
        }
    }
}

void BareWalls::draw(sf::RenderTarget& target) const {
    const Box shown = shownBy(target);
    for (const Cluster& cluster : clusters_) {
        if (cluster.box.overlaps(shown)) {
            target.draw(cluster.vertices.data(), cluster.vertices.size(), sf::Triangles);
        }
    }
}

void BareWalls::add(const Polygon& shape, Colour colour) {
    const Box box = boundsOf(shape);
    if (clusters_.empty() || clusters_.back().vertices.size() >= verticesPerCluster) {
        clusters_.push_back({.box = box});
    }

    Cluster& cluster = clusters_.back();
    cluster.box = boundsOf(std::array{cluster.box.min, cluster.box.max, box.min, box.max});
    for (const Vec2 corner : triangulated(shape)) {
        cluster.vertices.emplace_back(toSfml(corner), toSfml(colour));
    }
}

}  // namespace cinderpath
