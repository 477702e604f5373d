#include "nav/triangle_merging.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

#include <DetourNavMesh.h>
#include <Recast.h>
#include <RecastAlloc.h>

namespace cinderpath {
namespace {

constexpr std::size_t mostCorners = DT_VERTS_PER_POLYGON;

/// Set in a neighbour that is none, or the border of the tile.
constexpr unsigned noPolygonBit = 0x8000;

/// A corner, and what is across the edge from it to the next: at first, a triangle.
struct PolygonSide {
    unsigned short corner = RC_MESH_NULL_IDX;
    unsigned short across = RC_MESH_NULL_IDX;
};

struct MergedPolygon {
    std::array<PolygonSide, mostCorners> sides;
    std::size_t count = 0;

    /// Round and round.
    const PolygonSide& side(std::size_t index) const { return sides.at(index % count); }

    std::size_t indexOf(unsigned short corner) const {
        return std::ranges::find(sides, corner, &PolygonSide::corner) - sides.begin();
    }
};

struct InnerEdge {
    std::int64_t squaredLength = 0;
    std::size_t triangle = 0;
    PolygonSide side;
    unsigned short end = 0;
};

class TriangleMerger {
public:
    explicit TriangleMerger(rcPolyMesh& mesh)
        : mesh_(&mesh), polygons_(mesh.npolys), owners_(mesh.npolys) {
        std::iota(owners_.begin(), owners_.end(), 0);
        for (std::size_t triangle = 0; triangle < polygons_.size(); ++triangle) {
            const unsigned short* stored = mesh.polys + triangle * 6;
            polygons_[triangle] = {
                {{{stored[0], stored[3]}, {stored[1], stored[4]}, {stored[2], stored[5]}}}, 3};
        }
    }

    void mergeAll() {
        // Merging only adds corners and widens angles, so an edge that must stay now always must.
        std::vector<InnerEdge> edges = innerEdges();
        std::ranges::stable_sort(edges, std::greater{}, &InnerEdge::squaredLength);
        for (const InnerEdge& edge : edges) {
            removeIfConvex(edge);
        }
    }

    void store() {
        std::vector<unsigned short> numbers(polygons_.size());
        unsigned short count = 0;
        for (std::size_t index = 0; index < polygons_.size(); ++index) {
            numbers[index] = owners_[index] == index ? count++ : 0;
        }

        rcFree(mesh_->polys);
        mesh_->polys = static_cast<unsigned short*>(
            rcAlloc(sizeof(unsigned short) * count * 2 * mostCorners, RC_ALLOC_PERM));
        mesh_->nvp = mostCorners;
        mesh_->npolys = mesh_->maxpolys = count;
        for (std::size_t index = 0; index < polygons_.size(); ++index) {
            if (owners_[index] != index) {
                continue;
            }

            unsigned short* stored = mesh_->polys + std::size_t{numbers[index]} * 2 * mostCorners;
            for (const auto& [corner, across] : polygons_[index].sides) {
                stored[mostCorners] =
                    (across & noPolygonBit) != 0 ? across : numbers[ownerOf(across)];
                *stored++ = corner;
            }
            mesh_->regs[numbers[index]] = mesh_->regs[index];
            mesh_->areas[numbers[index]] = mesh_->areas[index];
        }
    }

private:
    std::array<std::int64_t, 2> wayBetween(std::size_t from, std::size_t to) const {
        const unsigned short* corners = mesh_->verts;
        return {corners[to * 3] - corners[from * 3], corners[to * 3 + 2] - corners[from * 3 + 2]};
    }

    bool isConvex(std::size_t before, std::size_t corner, std::size_t after) const {
        const auto [inX, inY] = wayBetween(before, corner);
        const auto [outX, outY] = wayBetween(corner, after);
        return inX * outY - inY * outX < 0;
    }

    /// Those within one piece, once each.
    std::vector<InnerEdge> innerEdges() const {
        std::vector<InnerEdge> edges;
        for (std::size_t triangle = 0; triangle < polygons_.size(); ++triangle) {
            for (std::size_t index = 0; index < 3; ++index) {
                const PolygonSide side = polygons_[triangle].side(index);
                const unsigned short end = polygons_[triangle].side(index + 1).corner;
                if ((side.across & noPolygonBit) == 0 && side.across > triangle &&
                    mesh_->regs[side.across] == mesh_->regs[triangle]) {
                    const auto [x, y] = wayBetween(side.corner, end);
                    edges.push_back({x * x + y * y, triangle, side, end});
                }
            }
        }
        return edges;
    }

    std::size_t ownerOf(std::size_t triangle) const {
        while (owners_[triangle] != triangle) {
            triangle = owners_[triangle];
        }
        return triangle;
    }

    void removeIfConvex(const InnerEdge& edge) {
        const std::size_t first = ownerOf(edge.triangle);
        const std::size_t second = ownerOf(edge.side.across);
        const MergedPolygon& a = polygons_[first];
        const MergedPolygon& b = polygons_[second];

        // The edge starts at these, since it runs the other way in the second.
        const std::size_t inA = a.indexOf(edge.side.corner);
        const std::size_t inB = b.indexOf(edge.end);
        if (first == second || a.count + b.count - 2 > mostCorners ||
            !isConvex(a.side(inA + a.count - 1).corner, edge.side.corner, b.side(inB + 2).corner) ||
            !isConvex(b.side(inB + b.count - 1).corner, edge.end, a.side(inA + 2).corner)) {
            return;
        }

        MergedPolygon merged;
        for (std::size_t step = 1; step < a.count; ++step) {
            merged.sides.at(merged.count++) = a.side(inA + step);
        }
        for (std::size_t step = 1; step < b.count; ++step) {
            merged.sides.at(merged.count++) = b.side(inB + step);
        }
        polygons_[first] = merged;
        owners_[second] = first;
    }

    rcPolyMesh* mesh_;
    std::vector<MergedPolygon> polygons_;

    /// For each triangle, one that it was merged into, or itself.
    std::vector<std::size_t> owners_;
};

}  // namespace

void mergeTriangles(rcPolyMesh& mesh) {
    TriangleMerger merger(mesh);
    merger.mergeAll();
    merger.store();
}

}  // namespace cinderpath
