/// What each step that reads a map's objects needs to hand.
#pragma once

#include "content/catalog.h"
#include "io/tiled/meaning/property_values.h"
#include "io/tiled/objects/object_roles.h"

namespace cinderpath {

struct MapContext {
    const TiledMap& map;

    /// The map's own.
    const Properties& properties;

    const ObjectRoles& roles;
    const Catalog& catalog;
    MapFiles& files;

    PropertyValues valuesOf(const TiledObject& object) const {
        return {object, roles.gravity(), files};
    }
    PropertyValues valuesOfMap() const { return {map, properties, roles.gravity(), files}; }
};

}  // namespace cinderpath
