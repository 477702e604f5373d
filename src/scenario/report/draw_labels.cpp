#include "scenario/report/draw_labels.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "io/plain_text.h"
#include "io/trace/vocabulary.h"
#include "scenario/report/draw_action.h"
#include "scenario/report/picture_inks.h"

namespace cinderpath {
namespace {

/// From a thing to its label, in pixels. Only those concerned get the longer ones, with a leader.
constexpr std::array<double, 4> labelGaps{4, 16, 36, 64};

/// In characters.
constexpr std::size_t longestLabelName = 24;

/// In a larger crowd, names would hide more than they tell.
constexpr std::size_t mostBystandersNamed = 16;

constexpr std::array<Vec2, 8> labelSides{
    {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};

std::string describeEnding(const OrderEnded& ending) {
    std::string text = fmt::format("{} {}", orderNames.at(static_cast<std::size_t>(ending.order)),
                                   orderResultNames.at(static_cast<std::size_t>(ending.result)));
    if (ending.reason != Reason::None) {
        text += fmt::format(" ({})", reasonNames.at(static_cast<std::size_t>(ending.reason)));
    }
    return text;
}

class LabelPlacer {
public:
    LabelPlacer(const Box& frame, SvgCanvas& canvas) : frame_(frame), canvas_(&canvas) {}

    void keepClear(const Box& box) { taken_.push_back(box); }

    void keepClear(const Polygon& line) {
        constexpr double stride = 12;
        for (std::size_t corner = 1; corner < line.size(); ++corner) {
            const Vec2 leg = line[corner] - line[corner - 1];
            const double reach = std::min(length(leg), length(frame_.size()));
            for (int step = 0; step * stride < reach; ++step) {
                keepClear(Box::around(line[corner - 1] + directionOf(leg) * step * stride, {2, 2}));
            }
        }
    }

    /// A label in bold is drawn even if it must cover something.
    void place(const Box& mark, const std::string& text, const SvgType& type) {
        const Vec2 half{static_cast<double>(lengthOfText(text)) * type.pitch() / 2 + 3,
                        type.lineHeight() / 2};

        std::vector<Box> choices;
        for (const double gap : std::span(labelGaps).first(type.isBold ? labelGaps.size() : 1)) {
            const Vec2 reach = mark.size() / 2 + half + Vec2{gap, gap};
            for (const Vec2 side : labelSides) {
                const Vec2 centre = mark.centre() + Vec2{side.x * reach.x, side.y * reach.y};
                choices.push_back(Box::around(keptInFrame(centre, half), half));
            }
        }

        const Box best =
            std::ranges::min(choices, {}, [&](const Box& box) { return hiddenBy(box); });
        if (type.isBold || hiddenBy(best) == 0) {
            draw(best, mark, text, type);
        }
    }

private:
    Vec2 keptInFrame(Vec2 centre, Vec2 half) const {
        return {std::max(std::min(centre.x, frame_.max.x - half.x), frame_.min.x + half.x),
                std::max(std::min(centre.y, frame_.max.y - half.y), frame_.min.y + half.y)};
    }

    /// In square pixels.
    double hiddenBy(const Box& label) const {
        double hidden = 0;
        for (const Box& box : taken_) {
            const Vec2 shared = label.nearestPointTo(box.max) - label.nearestPointTo(box.min);
            hidden += box.overlaps(label) ? shared.x * shared.y : 0;
        }
        return hidden;
    }

    void draw(const Box& box, const Box& mark, const std::string& text, const SvgType& type) {
        const Vec2 nearest = box.nearestPointTo(mark.centre());
        const Vec2 edge = mark.centre() + directionOf(nearest - mark.centre()) *
                                              std::min(mark.size().x, mark.size().y) / 2;
        canvas_->line(edge, nearest, inks::leader);
        canvas_->box(box, inks::label);
        canvas_->text({box.min.x + 3, box.centre().y + type.size / 3}, text, type);
        keepClear(box);
    }

    Box frame_;
    SvgCanvas* canvas_;
    std::vector<Box> taken_;
};

void labelConcerned(const FailureScene& scene, const MapWindow& window, LabelPlacer& placer) {
    for (const Entity entity : scene.concerned()) {
        const EntityTrail& trail = scene.trailOf(entity);
        std::string text = shortenedTo(longestLabelName, trail.name);
        SvgType type{.isBold = true};
        if (&trail == scene.actor() && trail.ending) {
            text += ": " + describeEnding(*trail.ending);
            type.colour =
                trail.ending->result == OrderResult::Done ? type.colour : inks::alarmColour;
        }

        const Box mark = markOf(trail.footprint, window);
        if (mark.overlaps(window.onPage(window.tiles))) {
            placer.place(mark, text, type);
        }
    }
}

}  // namespace

void drawLabels(const FailureScene& scene, const MapWindow& window, SvgCanvas& canvas) {
    LabelPlacer placer(window.onPage(window.tiles), canvas);
    std::vector<const EntityTrail*> bystanders;
    for (const auto& [entity, trail] : scene.witness().trails()) {
        if (window.tiles.contains(trail.footprint.at)) {
            placer.keepClear(markOf(trail.footprint, window));
            if (std::ranges::count(scene.concerned(), entity) == 0) {
                bystanders.push_back(&trail);
            }
        }
    }

    if (const std::optional<Footprint> goal = scene.goal()) {
        constexpr double reachOfGoalMark = 11;
        placer.keepClear(markOf(*goal, window).grown(reachOfGoalMark));
    }
    if (const EntityTrail* actor = scene.actor()) {
        placer.keepClear(window.onPage(actor->walked));
        placer.keepClear(window.onPage(actor->plans.empty() ? Route{} : actor->plans.back()));
        std::ranges::stable_sort(bystanders, {}, [&](const EntityTrail* trail) {
            return distance(trail->footprint.at, actor->footprint.at);
        });
    }

    labelConcerned(scene, window, placer);
    bystanders.resize(std::min(bystanders.size(), mostBystandersNamed));
    for (const EntityTrail* trail : bystanders) {
        placer.place(markOf(trail->footprint, window), shortenedTo(longestLabelName, trail->name),
                     {.size = 11});
    }
}

}  // namespace cinderpath
