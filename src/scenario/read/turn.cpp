#include "scenario/read/turn.h"

#include "core/input_error.h"
#include "io/json/json_forms.h"
#include "scenario/judge/matching.h"

namespace cinderpath {
namespace {

constexpr std::size_t quartersInATurn = 4;

struct Turner {
    /// As they were before the turn.
    Box bounds;
    bool isMirrored = false;
    std::size_t quarters = 0;

    Vec2 pointAfter(Vec2 point) const {
        Vec2 size = bounds.size();
        Vec2 offset = point - bounds.min;
        if (isMirrored) {
            offset.x = size.x - offset.x;
        }
        for (std::size_t quarter = 0; quarter < quarters; ++quarter) {
            offset = {size.y - offset.y, offset.x};
            size = {size.y, size.x};
        }
        return bounds.min + offset;
    }

    Vec2 sizeAfter(Vec2 size) const { return quarters % 2 == 0 ? size : Vec2{size.y, size.x}; }

    void carry(Vec2& point) const { point = pointAfter(point); }

    void carry(Level& level) const {
        level.terrain.bounds.max = bounds.min + sizeAfter(bounds.size());
        for (Polygon& solid : level.terrain.solids) {
            carryAll(solid);
        }

        carry(level.start);
        for (Placement& placement : level.placements) {
            carry(placement.at);
            placement.halfSize = sizeAfter(placement.halfSize);
        }
    }

    /// In a clause, every list is a point.
    void carry(JsonMember& field) const {
        if (std::holds_alternative<JsonValue::Array>(field.value.content)) {
            field.value = toJson(pointAfter(pointOf(field.value)));
        }
    }

    void carry(Clause& clause) const {
        carryAll(std::get<JsonValue::Object>(clause.written.content));
        if (auto* pattern = std::get_if<Pattern>(&clause.test)) {
            carryAll(pattern->fields);
        } else if (std::optional<Nearness>& near = std::get<Condition>(clause.test).near) {
            if (auto* point = std::get_if<Vec2>(&near->to)) {
                carry(*point);
            }
        }
    }

    void carry(Step& step) const {
        carryAll(step.after);
        if (auto* order = std::get_if<GiveOrder>(&step.action)) {
            if (step.target.empty()) {
                carry(order->point);
            }
        } else if (auto* gesture = std::get_if<Gesture>(&step.action)) {
            if (gesture->pointer && gesture->pointer->form == PointerGoal::Form::Ground) {
                carry(gesture->pointer->point);
            }
        }
    }

    void carry(Expectation& expectation) const {
        carryAll(expectation.clauses);
        carryAll(expectation.after);
    }

    template <typename Part>
    void carryAll(std::vector<Part>& parts) const {
        for (Part& part : parts) {
            carry(part);
        }
    }
};

void refusePixels(const Scenario& scenario) {
    for (const Step& step : scenario.steps) {
        const auto* gesture = std::get_if<Gesture>(&step.action);
        if (gesture != nullptr && gesture->pointer &&
            gesture->pointer->form == PointerGoal::Form::Pixel) {
            throw InputError(scenario.file, step.place,
                             "a pixel cannot turn with the map: point at [x, y], a name, a label "
                             "or a slot");
        }
    }
}

}  // namespace

Scenario turned(Scenario scenario, std::size_t turn) {
    if (turn == 0) {
        return scenario;  // not even by rounding
    }
    refusePixels(scenario);

    const Turner turner{.bounds = scenario.level.terrain.bounds,
                        .isMirrored = turn >= quartersInATurn,
                        .quarters = turn % quartersInATurn};
    turner.carry(scenario.level);
    turner.carryAll(scenario.steps);
    turner.carryAll(scenario.expectations);
    return scenario;
}

}  // namespace cinderpath
