#include "scenario/read/turn.h"

#include <algorithm>

#include "control/order.h"
#include "core/input_error.h"
#include "io/data/forms/ground_forms.h"
#include "io/json/json_forms.h"
#include "scenario/judge/matching.h"
#include "ui/input/window_event.h"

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

    Vec2 directionAfter(Vec2 direction) const {
        direction.x = isMirrored ? -direction.x : direction.x;
        for (std::size_t quarter = 0; quarter < quarters; ++quarter) {
            direction = rightOf(direction);
        }
        return direction;
    }

    /// A key that steers becomes the one of its set that steers the turned way.
    std::string keyAfter(const std::string& key) const {
        for (const SteeringKeys& set : steeringKeysOf(KeyBindings{})) {
            if (const auto* found = std::ranges::find(set, key); found != set.end()) {
                const Vec2 way = directionAfter(steeringWays.at(found - set.begin()));
                return std::string(
                    set.at(std::ranges::find(steeringWays, way) - steeringWays.begin()));
            }
        }
        return key;
    }

    Vec2 sizeAfter(Vec2 size) const { return quarters % 2 == 0 ? size : Vec2{size.y, size.x}; }

    void carry(Vec2& point) const { point = pointAfter(point); }

    void carry(Level& level, const Catalog& catalog) const {
        level.terrain.bounds.max = bounds.min + sizeAfter(bounds.size());
        for (Polygon& solid : level.terrain.solids) {
            carryAll(solid);
        }
        for (const GroundForm& form : groundForms) {
            for (Polygon& area : level.terrain.*form.areas) {
                carryAll(area);
            }
        }

        carry(level.start);
        for (Placement& placement : level.placements) {
            carry(placement.at);
            placement.halfSize = sizeAfter(placement.halfSize);
            if (catalog[placement.kind].pawn) {
                placement.facing = directionAfter(placement.facing);
            }
            carryAll(placement.script);
        }
        for (TriggerArea& trigger : level.triggerAreas) {
            carryAll(trigger.outline);
        }
        for (Trigger& trigger : level.triggers) {
            if (trigger.arrival) {
                carry(*trigger.arrival);
            }
        }
        for (Landmark& landmark : level.landmarks) {
            if (landmark.at) {
                carry(*landmark.at);
            }
        }
        if (level.arena) {
            carryAll(level.arena->gates);
        }
        for (Zone& zone : level.terrain.zones) {
            carryAll(zone.outline);
        }
    }

    void carry(ScriptAction& action) const { carryAll(action.points); }

    /// In a clause, every list but a facing is a point.
    void carry(JsonMember& field) const {
        if (std::holds_alternative<JsonValue::Array>(field.value.content) &&
            field.key != "facing") {
            field.value = toJson(pointAfter(pointOf(field.value)));
        }
    }

    void carry(Clause& clause) const {
        carryAll(std::get<JsonValue::Object>(clause.written.content));
        if (auto* pattern = std::get_if<Pattern>(&clause.test)) {
            carryAll(pattern->fields);
            return;
        }

        auto& condition = std::get<Condition>(clause.test);
        if (auto* point = condition.near ? std::get_if<Vec2>(&condition.near->to) : nullptr) {
            carry(*point);
        }
        if (condition.facing) {
            condition.facing = directionAfter(*condition.facing);
            std::ranges::find(std::get<JsonValue::Object>(clause.written.content), "facing",
                              &JsonMember::key)
                ->value = toJson(*condition.facing);
        }
    }

    void carry(Step& step) const {
        carryAll(step.after);
        if (auto* order = std::get_if<GiveOrder>(&step.action)) {
            if (takesPoint(order->order)) {
                carry(order->point);
            }
            order->direction = directionAfter(order->direction);
        } else if (auto* veer = std::get_if<Veer>(&step.action)) {
            veer->direction = directionAfter(veer->direction);
        } else if (auto* steer = std::get_if<SteerShot>(&step.action)) {
            carry(steer->point);
        } else if (auto* look = std::get_if<TurnTo>(&step.action)) {
            carry(look->point);
        } else if (auto* gesture = std::get_if<Gesture>(&step.action)) {
            carry(*gesture);
        }
    }

    void carry(Gesture& gesture) const {
        if (gesture.pointer && gesture.pointer->form == PointerGoal::Form::Ground) {
            carry(gesture.pointer->point);
        }
        for (StickMoved& move : gesture.sticks) {
            move.tilt = directionAfter(move.tilt);
        }
        if (gesture.stroke) {
            gesture.stroke->key = keyAfter(gesture.stroke->key);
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
    if (scenario.resumption) {
        throw InputError(scenario.file, "", "a scenario with 'resumes' cannot be turned");
    }

    const Turner turner{.bounds = scenario.level.terrain.bounds,
                        .isMirrored = turn >= quartersInATurn,
                        .quarters = turn % quartersInATurn};
    turner.carry(scenario.level, scenario.catalog);
    scenario.art.reset();
    turner.carryAll(scenario.steps);
    turner.carryAll(scenario.expectations);
    return scenario;
}

}  // namespace cinderpath
