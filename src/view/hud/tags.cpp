#include "view/hud/tags.h"

#include "ui/picking.h"
#include "view/palette.h"

namespace cinderpath {

void drawTags(Canvas& canvas, const Scene& scene, Entity hovered) {
    const double scale = scene.camera.interfaceScale();
    for (const auto& [item, box] : scene.labels) {
        const bool isHovered = item == hovered;
        canvas.box(box, faded(palette::panel, isHovered ? 1 : 0.8));
        canvas.frame(box, 1, isHovered ? palette::gold : faded(palette::trim, 0.6));
        canvas.text(scene.kindOf(item).name, box.centre(),
                    {labelTextSize * scale, isHovered ? palette::gold : palette::parchment});
    }

    for (const auto& [entity, health] : scene.world().healths) {
        if (scene.world().isPresent(entity) && health.current < health.full) {
            Box bar = Box::around(scene.topOf(entity) - Vec2{0, 12} * scale, Vec2{18, 2} * scale);
            canvas.box(bar.grown(1), palette::ink);
            bar.max.x = bar.min.x + std::max(1.0, bar.size().x * health.current / health.full);
            canvas.box(bar, isEnemy(entity, scene) ? palette::blood : palette::healing);
        }
    }
}

}  // namespace cinderpath
