#include "io/assets/model_forms.h"

#include "core/input_error.h"

namespace cinderpath {

std::vector<float> readNumbers(const JsonNode& node, std::string_view form, std::size_t least,
                               std::size_t most, double low, double high) {
    if (!node.isArray() || node.elements().size() < least || node.elements().size() > most) {
        node.fail("expected " + std::string(form));
    }

    std::vector<float> numbers;
    for (const JsonNode& element : node.elements()) {
        numbers.push_back(static_cast<float>(element.number(low, high)));
    }
    return numbers;
}

Vec3 readVec3(const JsonNode& node, double limit) {
    const std::vector<float> parts = readNumbers(node, "[x, y, z]", 3, 3, -limit, limit);
    return {parts[0], parts[1], parts[2]};
}

Vec3 vec3Or(const JsonNode& node, std::string_view key, Vec3 fallback, double limit) {
    const std::optional<JsonNode> given = node.find(key);
    return given ? readVec3(*given, limit) : fallback;
}

int readBoneName(const JsonNode& node, const Model& model) {
    std::vector<std::string_view> names;
    names.reserve(model.bones.size());
    for (const Bone& bone : model.bones) {
        names.push_back(bone.name);
    }
    return static_cast<int>(node.choice("bone", names));
}

std::optional<std::string> rightTwinOf(std::string_view name) {
    constexpr std::string_view left = "left_";
    if (!name.starts_with(left)) {
        return std::nullopt;
    }
    return "right_" + std::string(name.substr(left.size()));
}

void failAsUnknown(const JsonNode& node, std::string_view what, std::string_view name,
                   const std::vector<std::string_view>& known) {
    node.fail(describeUnknown(what, name, known));
}

}  // namespace cinderpath
