#include "check/sketch.h"

#include "io/data/forms/ground_forms.h"
#include "scenario/rows.h"
#include "support/stage.h"

namespace cinderpath {

Sketch::Sketch(const std::vector<std::string>& rows) : catalog(shippedData().catalog) {
    Terrain& terrain = level().terrain;
    terrain.bounds.max = {static_cast<double>(rows.front().size()),
                          static_cast<double>(rows.size())};
    terrain.solids = boxesOfRuns(rows, '#');
    for (const GroundForm& form : groundForms) {
        terrain.*form.areas = boxesOfRuns(rows, form.letter);
    }

    for (const Polygon& start : boxesOfRuns(rows, '@')) {
        level().start = boundsOf(start).centre();
    }
    review.startSite = {.objectId = 1000, .name = "start", .at = level().start};
    review.map.art.tilePixels = {10, 10};
}

Placement& Sketch::put(const std::string& name, std::string_view kindId, Vec2 at) {
    const Vec2 halfSize = catalog[kind(kindId)].isDoor() ? Vec2{0.5, 0.5} : Vec2{};
    review.placementSites.push_back({.name = name, .at = at});
    return level().placements.emplace_back(Placement{name, kind(kindId), at, halfSize});
}

Placement& Sketch::putLocked(const std::string& name, std::string_view key, Vec2 at) {
    Placement& door = put(name, "door", at);
    door.key = kind(key);
    return door;
}

void Sketch::putLadders(const std::string& name, Vec2 foot, Vec2 head, bool isOneWay) {
    put(name + " foot", "ladder", foot).leadsTo = name + " head";
    put(name + " head", "ladder", head).leadsTo = name + (isOneWay ? " head" : " foot");
}

void Sketch::putExit(const std::string& name, Vec2 at, const std::string& map,
                     const std::string& end) {
    Placement& portal = put(name, "portal", at);
    portal.map = map;
    portal.leadsTo = end;
}

Trigger& Sketch::addTrigger(const std::string& name, TriggerCause cause,
                            std::vector<std::string> watches) {
    review.triggerSites.push_back({.name = name});
    return level().triggers.emplace_back(Trigger{name, cause, std::move(watches)});
}

Trigger& Sketch::addArea(const std::string& name, const Box& area) {
    level().triggerAreas.push_back({name, area.corners()});
    return addTrigger(name, TriggerCause::Enter, {});
}

Kind Sketch::variant(std::string_view of, const std::string& id) const {
    Kind copy = catalog[kind(of)];
    copy.id = id;
    return copy;
}

std::vector<Finding> Sketch::findings() const {
    const LevelReader read = [this](const std::string& file) -> std::shared_ptr<const Level> {
        const auto found = neighbours.find(std::filesystem::path(file).filename());
        return found == neighbours.end() ? nullptr : std::make_shared<const Level>(found->second);
    };

    MapReview checked = review;
    checkLevel(checked, "home.tmj", catalog, read, terms);
    return checked.findings;
}

std::vector<std::string> Sketch::errors() const {
    return listed(Severity::Error);
}

std::vector<std::string> Sketch::warnings() const {
    return listed(Severity::Warning);
}

std::string Sketch::why(std::string_view name) const {
    for (const Finding& finding : findings()) {
        if (finding.site.name == name) {
            return finding.cause;
        }
    }
    return "no finding";
}

std::vector<std::string> Sketch::listed(Severity severity) const {
    std::vector<std::string> lines;
    for (const Finding& finding : findings()) {
        if (finding.severity == severity) {
            lines.push_back(finding.code + (finding.site.name.empty() ? "" : " ") +
                            finding.site.name);
        }
    }
    return lines;
}

}  // namespace cinderpath
