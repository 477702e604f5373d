#include "support/object_maps.h"

namespace cinderpath {

std::string object(const std::string& name, const std::string& kind, double x, double y,
                   const std::vector<std::string>& properties) {
    std::string list;
    for (std::size_t index = 0; index < properties.size(); index += 2) {
        list += (index == 0 ? "" : ", ") + (R"({"type": "string", "name": ")" + properties[index] +
                                            R"(", "value": ")" + properties[index + 1] + "\"}");
    }
    return R"(, {"point": true, "name": ")" + name + R"(", "type": ")" + kind + R"(", "x": )" +
           std::to_string(x * 10) + R"(, "y": )" + std::to_string(y * 10) + R"(, "properties": [)" +
           list + "]}";
}

std::string mapWith(const std::string& objects) {
    return R"({"orientation": "orthogonal", "width": 12, "height": 6, "tilewidth": 10,
               "tileheight": 10, "tilesets": [], "layers": [{"type": "objectgroup", "name": "all",
               "objects": [{"id": 1, "name": "start", "point": true, "x": 20, "y": 20})" +
           objects + "]}]}";
}

}  // namespace cinderpath
