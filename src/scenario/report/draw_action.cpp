#include "scenario/report/draw_action.h"

#include <algorithm>

#include "io/trace/vocabulary.h"
#include "scenario/report/picture_inks.h"

namespace cinderpath {
namespace {

// In pixels.
constexpr double leastMarkRadius = 3.5;
constexpr double startRadius = 5;
constexpr double gapRoundGoal = 7;

struct ActionPainter {
    const FailureScene& scene;
    const MapWindow& window;
    SvgCanvas& canvas;
    PictureLegend& legend;

    void drawRoute(const Route& route, const SvgInk& ink, const std::string& meaning) const {
        if (route.size() > 1 && boundsOf(route).overlaps(window.tiles)) {
            canvas.line(window.onPage(route), legend.note(ink, LegendShape::Line, meaning));
        }
    }

    void drawPathsOfActor(const EntityTrail& actor) const {
        drawRoute(actor.walked, inks::walked, "walked by " + actor.name);
        for (const Route& plan : actor.plans) {
            if (&plan == &actor.plans.back()) {
                drawRoute(plan, inks::planned, "its latest planned path");
            } else {
                drawRoute(plan, inks::plannedEarlier, "its earlier plans");
            }
        }
        if (actor.walked.size() > 1) {
            canvas.disc(window.onPage(actor.walked.front()), startRadius,
                        legend.note(inks::start, LegendShape::Disc, "where it began"));
        }
    }

    /// By their kinds, since the dead have no team.
    bool areAllies(const EntityTrail& first, const EntityTrail& second) const {
        const std::optional<PawnPart>& one = scene.kindOf(first).pawn;
        const std::optional<PawnPart>& other = scene.kindOf(second).pawn;
        return one && other && one->team && one->team == other->team;
    }

    SvgInk inkOf(Entity entity, const EntityTrail& trail) const {
        const State& state = scene.simulation().state();
        if (!state.world.isPresent(entity)) {
            return legend.note(inks::gone, LegendShape::Disc, "dead or gone");
        }
        if (const Door* door = state.fixtures.doors.find(entity)) {
            return door->isOpen ? legend.note(inks::doorOpen, LegendShape::Square, "open door")
                                : legend.note(inks::doorShut, LegendShape::Square, "shut door");
        }
        if (!state.world.pawns.contains(entity)) {
            return legend.note(inks::thing, LegendShape::Disc, "item or lever");
        }
        if (&trail == scene.actor()) {
            return legend.note(inks::actor, LegendShape::Disc, trail.name + " at this tick");
        }
        if (scene.kindOf(trail).prop) {
            return legend.note(inks::prop, LegendShape::Disc, "prop");
        }
        if (scene.actor() == nullptr) {
            return legend.note(inks::enemy, LegendShape::Disc, "pawn");
        }
        return areAllies(trail, *scene.actor())
                   ? legend.note(inks::ally, LegendShape::Disc, "its ally")
                   : legend.note(inks::enemy, LegendShape::Disc, "its enemy");
    }

    void drawThing(Entity entity, const EntityTrail& trail) const {
        const Box mark = markOf(trail.footprint, window);
        if (!mark.overlaps(window.onPage(window.tiles))) {
            return;
        }

        if (scene.kindOf(trail).isDoor()) {
            canvas.box(mark, inkOf(entity, trail));
        } else {
            canvas.disc(mark.centre(), mark.size().x / 2, inkOf(entity, trail));
        }
    }

    void drawGoal(const Footprint& goal) const {
        // One that is off the map is shown at the edge nearest to it.
        const Box mark = markOf(goal, window);
        const Vec2 centre = window.onPage(window.tiles).nearestPointTo(mark.centre());
        const auto order = static_cast<std::size_t>(scene.actor()->order->order);
        const std::string meaning = "goal of its " + std::string(orderNames.at(order)) + " order" +
                                    (centre == mark.centre() ? "" : ", off map");

        const double radius = std::min(mark.size().x, mark.size().y) / 2 + gapRoundGoal;
        drawTargetMark(canvas, centre, radius, inks::goalHalo);
        drawTargetMark(canvas, centre, radius,
                       legend.note(inks::goal, LegendShape::Target, meaning));
    }
};

}  // namespace

Box markOf(const Footprint& footprint, const MapWindow& window) {
    const Vec2 half =
        (footprint.halfSize + Vec2{footprint.radius, footprint.radius}) * window.pixelsPerTile;
    return Box::around(window.onPage(footprint.at),
                       {std::max(half.x, leastMarkRadius), std::max(half.y, leastMarkRadius)});
}

void drawAction(const FailureScene& scene, const MapWindow& window, SvgCanvas& canvas,
                PictureLegend& legend) {
    const ActionPainter painter{scene, window, canvas, legend};
    const EntityTrail* actor = scene.actor();

    for (const auto& [entity, trail] : scene.witness().trails()) {
        if (&trail != actor) {
            painter.drawRoute(trail.walked, inks::walkedByOthers, "walked by others");
        }
    }
    for (const auto& [entity, trail] : scene.witness().trails()) {
        if (&trail != actor) {
            painter.drawThing(entity, trail);
        }
    }

    // The actor's story goes over the crowd, or a crowd would hide it.
    if (actor != nullptr) {
        painter.drawPathsOfActor(*actor);
        painter.drawThing(scene.concerned().front(), *actor);
    }
    for (const ShotTrail& shot : scene.witness().shots()) {
        painter.drawRoute({shot.from, shot.to}, inks::shot, "shot, flying to its dot");
        canvas.disc(window.onPage(shot.to), leastMarkRadius, inks::shotTip);
    }
    if (scene.spot()) {
        const Box mark = markOf(*scene.spot(), window);
        canvas.disc(mark.centre(), mark.size().x / 2,
                    legend.note(inks::spot, LegendShape::Disc, "the place in the expectation"));
    }
    if (const std::optional<Footprint> goal = scene.goal()) {
        painter.drawGoal(*goal);
    }
}

}  // namespace cinderpath
