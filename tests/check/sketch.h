/// A level that is drawn in rows of letters and furnished by hand, with no file, to be checked.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "check/check_level.h"

namespace cinderpath {

class Sketch {
public:
    /// The letters are a scenario's, and `@` is the start. A tile is 10 pixels.
    explicit Sketch(const std::vector<std::string>& rows);

    /// The result lasts until the next is put. A door fills its cell.
    Placement& put(const std::string& name, std::string_view kind, Vec2 at);
    Placement& putLocked(const std::string& name, std::string_view key, Vec2 at);
    void putLadders(const std::string& name, Vec2 foot, Vec2 head, bool isOneWay);
    void putExit(const std::string& name, Vec2 at, const std::string& map, const std::string& end);

    Trigger& addTrigger(const std::string& name, TriggerCause cause,
                        std::vector<std::string> watches);
    Trigger& addArea(const std::string& name, const Box& area);
    void addWall(const Box& wall) { level().terrain.solids.push_back(wall.corners()); }

    KindId kind(std::string_view id) const { return catalog.findKind(id).value(); }
    Level& level() { return review.map.level; }

    /// A copy of a kind under a new id, to be changed before it is added.
    Kind variant(std::string_view of, const std::string& id) const;

    std::vector<Finding> findings() const;

    /// Each as "CODE NAME".
    std::vector<std::string> errors() const;
    std::vector<std::string> warnings() const;

    /// The cause in the first finding about that name.
    std::string why(std::string_view name) const;

    Catalog catalog;
    MapReview review;
    ExpeditionTerms terms;

    /// By the names of their files. This one is "home.tmj".
    std::map<std::string, Level> neighbours;

private:
    std::vector<std::string> listed(Severity severity) const;
};

}  // namespace cinderpath
