#include "io/tiled/load_map.h"

#include "io/tiled/meaning/interpret_map.h"

namespace cinderpath {

LoadedMap loadMap(const std::filesystem::path& file, const Catalog& catalog,
                  const MapConventions& conventions) {
    MapFiles files;
    return interpretMap(file, catalog, conventions, files).loaded;
}

LoadedMap loadMap(const std::filesystem::path& file, const Catalog& catalog,
                  const MapConventions& conventions, std::vector<std::filesystem::path>& touched) {
    MapFiles files;
    try {
        LoadedMap loaded = interpretMap(file, catalog, conventions, files).loaded;
        touched = loaded.sources;
        return loaded;
    } catch (const InputError&) {
        touched = files.sources();
        throw;
    }
}

}  // namespace cinderpath
