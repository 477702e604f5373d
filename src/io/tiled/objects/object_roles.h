/// Tells the objects that place a kind or mark the start from those that are scenery.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "content/catalog.h"
#include "content/look/scenery.h"
#include "io/tiled/format/tiled_map.h"
#include "io/tiled/map_conventions.h"
#include "io/tiled/meaning/property_values.h"

namespace cinderpath {

class ObjectRoles {
public:
    /// Props exist only on a map that `isDressed`: other people's classes mean their own things.
    ObjectRoles(const Catalog& catalog, const MapConventions& conventions, const TiledMap& map,
                bool isDressed);

    /// What the object places. It is never the hero.
    std::optional<KindId> kindOf(const TiledObject& object) const;

    /// If it marks the start, how plainly: the lowest rank wins.
    std::optional<std::size_t> startRankOf(const TiledObject& object) const;

    /// Only scenery is drawn as the map has it, or is solid.
    bool isScenery(const TiledObject& object) const {
        return !kindOf(object) && !startRankOf(object);
    }

    std::optional<Prop> propOf(const TiledObject& object) const;

    /// "unknown class 'NAME'", with the nearest known one if any is near.
    const std::string& describeUnknownClass(const std::string& name) const;

    /// Null unless the map is dressed.
    const std::shared_ptr<const SceneryStyles>& styles() const { return styles_; }

    /// Of a fault in a property whose name another game may use for a purpose of its own. It stops
    /// a dressed map from loading, is an error on any other that shows itself to be made for this
    /// game, and is a warning on the rest.
    Gravity gravity() const { return gravity_; }

private:
    bool isTelling(const TiledObject& object) const;

    const Catalog* catalog_;
    Gravity gravity_;

    /// By id in lower case.
    std::map<std::string, KindId> kinds_;
    WordList startNames_;
    WordList solidClasses_;
    std::shared_ptr<const SceneryStyles> styles_;

    /// Finding the nearest name is slow, and thousands of objects may share a class.
    mutable std::map<std::string, std::string> unknownClasses_;
};

}  // namespace cinderpath
