#include "scenery/dresser.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <set>
#include <thread>

#include "scenery/ground/coats.h"

namespace cinderpath {

Dresser::Dresser(const Scenery& scenery, ModelLibrary& models, int density)
    : scenery_(&scenery),
      density_(density),
      swatches_(*scenery.mood, density),
      layout_(scenery),
      pictures_(models, density) {}

ChunkPicture Dresser::paint(ChunkId chunk) {
    ChunkCanvas canvas{*scenery_, chunk, density_};
    paintGrounds(canvas, swatches_);
    paintPools(canvas, swatches_);
    paintFlatProps(canvas, layout_, pictures_);
    paintShade(canvas, layout_, pictures_);
    paintPits(canvas, swatches_);
    paintLowWalls(canvas, swatches_);

    OverhangBuilder overhang(canvas);
    paintWalls(canvas, swatches_, overhang);
    paintCrawlways(canvas, swatches_, overhang);

    ChunkPicture picture{.ground = {canvas.side, canvas.side}, .overhang = overhang.take()};
    picture.ground.pixels.reserve(canvas.pixels.size());
    for (const ChunkCanvas::Pixel& pixel : canvas.pixels) {
        const bool isWater = pixel.wetness > 0.5F;
        picture.hasWater = picture.hasWater || isWater;
        picture.hasPit = picture.hasPit || pixel.isPit;

        const float dry = pixel.isPit ? ChunkPicture::pitAlpha : 1;
        picture.ground.pixels.push_back(toColour(
            pixel.colour, isWater ? ChunkPicture::shoreAlpha * (1 - pixel.offshore) : dry));
    }
    return picture;
}

std::vector<ChunkPicture> Dresser::paintAll(std::span<const ChunkId> chunks) {
    // A recipe names all that painting asks for. With that made, the threads only read.
    for (const ChunkId chunk : chunks) {
        for (const auto& ground : recipeFor(chunk).grounds) {
            swatches_.of(std::get<SwatchLook>(ground));
        }
        swatches_.wallFront();
        swatches_.wallTop();
    }

    std::vector<ChunkPicture> pictures(chunks.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < chunks.size(); index = next++) {
            pictures[index] = paint(chunks[index]);
        }
    };

    const std::size_t cores = std::thread::hardware_concurrency();
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(cores, chunks.size())) {
        helpers.push_back(std::async(std::launch::async, work));
    }
    work();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
    return pictures;
}

void Dresser::prepare() {
    const std::vector<std::uint32_t>& cells = scenery_->grounds.cells;
    for (const std::uint32_t ground : std::set(cells.begin(), cells.end())) {
        const GroundStyle& style = scenery_->styles->grounds[ground];
        swatches_.of(style);
        for (const Litter& litter : style.litter) {
            pictures_.prepare(scenery_->styles->props[litter.prop]);
        }
    }

    swatches_.wallFront();
    swatches_.wallTop();
    for (const Prop& prop : scenery_->props) {
        pictures_.of(prop);
    }
}

}  // namespace cinderpath
