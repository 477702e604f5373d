/// Tells the objects that place a kind or mark the start from those that are scenery.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "content/catalog.h"
#include "content/scenery.h"
#include "io/tiled/format/tiled_map.h"
#include "io/tiled/map_conventions.h"

namespace cinderpath {

class ObjectRoles {
public:
    /// Props exist only on a map that `isDressed`: other people's classes mean their own things.
    ObjectRoles(const Catalog& catalog, const MapConventions& conventions, bool isDressed);

    /// What the object places. It is never the hero.
    std::optional<KindId> kindOf(const TiledObject& object) const;

    /// If it marks the start, how plainly: the lowest rank wins.
    std::optional<std::size_t> startRankOf(const TiledObject& object) const;

    /// Only scenery is drawn as the map has it, or is solid.
    bool isScenery(const TiledObject& object) const {
        return !kindOf(object) && !startRankOf(object);
    }

    /// Throws `InputError`.
    std::optional<Prop> propOf(const TiledObject& object) const;

    /// Those that place a kind, a prop or a light.
    std::vector<std::string_view> classes() const;

    /// Null unless the map is dressed.
    const std::shared_ptr<const SceneryStyles>& styles() const { return styles_; }

private:
    /// By id in lower case.
    std::map<std::string, KindId> kinds_;
    std::vector<KindId> passages_;
    WordList startNames_;
    std::shared_ptr<const SceneryStyles> styles_;
};

/// "object 12 'west door'", for messages.
std::string describe(const TiledObject& object);

}  // namespace cinderpath
