#include "figures/rasteriser.h"

#include "content/look/projection.h"
#include "figures/studio_light.h"

namespace cinderpath {
namespace {

constexpr auto rise = static_cast<float>(risePerHeight);

/// The pixels round the edge that stay clear, so that neighbours in an atlas do not bleed.
constexpr int clearBorder = 2;

}  // namespace

Bitmap Rasteriser::draw(const Figure& figure, const Pose& pose, float pixelsPerTile) {
    points_.clear();
    surfaces_.clear();
    triangles_.clear();
    waterline_ = pose.waterline;
    isSubmerged_ = pose.isSubmerged;

    const PosedBones bones = poseBones(figure, pose);
    const float depth = figure.model().depth;
    add(*figure.body, bones.body, 2 * pixelsPerTile, depth);
    if (!bones.weapon.empty()) {
        add(*figure.weapon, bones.weapon, 2 * pixelsPerTile, depth);
    }
    buffer_.draw(points_, triangles_);

    Bitmap sprite = Bitmap::clear(buffer_.width / 2, buffer_.height / 2);
    sprite.originX = buffer_.originX / 2;
    sprite.originY = buffer_.originY / 2;

    const int creaseWidth = pixelsPerTile > 80 ? 3 : 2;
    const int stride = buffer_.width;
    for (int y = clearBorder; y < sprite.height - clearBorder; ++y) {
        for (int x = clearBorder; x < sprite.width - clearBorder; ++x) {
            // Most of a sprite is empty, and `nobody` has all of its bits set.
            const int* at = &buffer_.owners[2 * (static_cast<std::size_t>(y) * stride + x)];
            const int inside = at[0] & at[1] & at[stride] & at[stride + 1];
            const int around = at[-1] & at[stride + 2] & at[1 - stride] & at[stride + stride];
            if ((inside & around) != DepthBuffer::nobody) {
                sprite.at(x, y) = pixelAt(x, y, creaseWidth);
            }
        }
    }
    return sprite;
}

void Rasteriser::add(const Mesh& mesh, std::span<const Transform> bones, float samplesPerTile,
                     float depth) {
    const Vec3 eye = unitOf({0, rise, depth});
    const Transform view{{1, 0, 0}, {0, eye.z, eye.y}, {0, -eye.y, eye.z}};
    const Vec3 toSamples{samplesPerTile, samplesPerTile * std::hypot(rise, depth), 1};

    // The ground point is the corner of a pixel, which is between samples.
    constexpr Vec3 toCorner{-0.5F, -0.5F, 0};

    std::vector<Transform> seen;
    for (const Transform& bone : bones) {
        seen.push_back(view * bone);
    }

    const auto first = static_cast<int>(points_.size());
    for (const auto& [a, b, c, material] : mesh.triangles) {
        triangles_.push_back({first + a, first + b, first + c, material});
    }

    for (const Vertex& vertex : mesh.vertices) {
        Vec3 point = seen[vertex.bone].apply(vertex.position);
        Vec3 normal = seen[vertex.bone].turn(vertex.normal);
        if (vertex.bend > 0) {
            point = blend(point, seen[vertex.bendsTo].apply(vertex.position), vertex.bend);
            normal = blend(normal, seen[vertex.bendsTo].turn(vertex.normal), vertex.bend);
        }
        points_.push_back(point * toSamples + toCorner);
        surfaces_.push_back({normal, vertex.position, vertex.shade, dot(point, view.z)});
    }
}

Colour Rasteriser::pixelAt(int x, int y, int creaseWidth) const {
    const int stride = buffer_.width;
    const int corner = 2 * (y * stride + x);
    const int* owners = buffer_.owners.data();
    const float* depths = buffer_.depths.data();

    // The samples of one part share one colouring.
    const Material* coloured = nullptr;
    Tint tint;
    Vec3 sum;
    float covered = 0;
    for (int sample = 0; sample < 4; ++sample) {
        const int down = sample / 2;
        const int across = sample % 2;
        const int at = corner + down * stride + across;
        if (owners[at] == DepthBuffer::nobody) {
            continue;
        }

        const Triangle& triangle = triangles_[owners[at]];
        if (triangle.material != coloured) {
            coloured = triangle.material;
            tint = tintAt(triangle,
                          {static_cast<float>(2 * x + across), static_cast<float>(2 * y + down)});
        }

        // What lies just behind a nearer part is darker: this parts the limbs in any pose.
        const float nearest = std::max({depths[at - (creaseWidth + 1) * stride],
                                        depths[at - creaseWidth], depths[at + creaseWidth]});
        const float crease = coloured->glow > 0 ? 0 : saturate((nearest - depths[at]) * 11 - 0.7F);
        sum += tint.colour * (1 - 0.55F * crease);
        covered += 0.25F;
    }

    // What the model leaves uncovered at its edge is a dark outline.
    float outline = 0;
    for (const int offset : {-1, stride + 2, 1 - stride, 2 * stride}) {
        outline += owners[corner + offset] == DepthBuffer::nobody ? 0 : 0.4F;
    }
    const bool isDry = waterline_ == 0 && !isSubmerged_;
    const float opacity = blend(std::min(outline, 0.8F), 1.0F, covered);
    if (covered == 0 && !isDry) {
        return {0, 0, 0, 0};  // nothing here says whether it is above the water
    }
    return toColour(sum * (0.25F / opacity), opacity * tint.opacity);
}

Rasteriser::Tint Rasteriser::tintAt(const Triangle& triangle, Vec3 sample) const {
    static const Grime grime;

    const Vec3 a = points_[triangle.a];
    const Vec3 b = points_[triangle.b];
    const Vec3 c = points_[triangle.c];
    const float perArea = 1 / doubleAreaOf(a, b, c);
    const float ofA = doubleAreaOf(b, c, sample) * perArea;
    const float ofB = doubleAreaOf(c, a, sample) * perArea;

    const auto between = [&](auto field) {
        return surfaces_[triangle.a].*field * ofA + surfaces_[triangle.b].*field * ofB +
               surfaces_[triangle.c].*field * (1 - ofA - ofB);
    };
    const Vec3 colour =
        inStudioLight(*triangle.material, unitOf(between(&Surface::normal)),
                      between(&Surface::shade), grime.at(between(&Surface::restPosition)));
    return waterline_ > 0 || isSubmerged_ ? inWater(colour, between(&Surface::height))
                                          : Tint{colour};
}

Rasteriser::Tint Rasteriser::inWater(Vec3 colour, float height) const {
    constexpr Vec3 foam{0.8F, 0.92F, 1};
    const Vec3 drowned = colour * Vec3{0.2F, 0.36F, 0.46F} + Vec3{0.03F, 0.1F, 0.16F};
    if (isSubmerged_) {
        return {drowned, 0.7F};
    }

    const float depth = waterline_ - height;
    if (depth < 0) {
        return {blend(colour, foam, 0.6F * smoothStep(-0.05F, -0.01F, depth))};
    }
    return {drowned, 0.6F * smoothStep(1.1F, 0.1F, depth)};
}

}  // namespace cinderpath
