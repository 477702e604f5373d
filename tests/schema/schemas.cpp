#include "schema/schemas.h"

#include <map>

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "io/text_file.h"
#include "support/files.h"

namespace cinderpath {
namespace {

using valijson::adapters::NlohmannJsonAdapter;

/// valijson follows no relative path, so the files are made into one document.
void redirect(Json& node, const std::string& home) {
    if (node.contains("$ref")) {
        const std::string target = node["$ref"];
        const std::size_t mark = target.find('#');
        const std::string file = mark == 0 ? home : target.substr(0, target.find(".schema.json"));
        node["$ref"] = "#/definitions/" + file + target.substr(mark + 1);
    }
    for (Json& child : node) {
        if (child.is_structured()) {
            redirect(child, home);
        }
    }
}

const Json& bundle() {
    static const Json whole = [] {
        Json definitions;
        for (const std::filesystem::path& file : jsonFilesUnder(sourceFolder() / "schemas")) {
            const std::string name = file.stem().stem();
            redirect(definitions[name] = Json::parse(readTextFile(file)), name);
        }
        return Json{{"definitions", definitions}};
    }();
    return whole;
}

}  // namespace

Json jsonOf(const std::filesystem::path& file) {
    constexpr bool allowExceptions = true;
    constexpr bool ignoreComments = true;
    return Json::parse(readTextFile(file), nullptr, allowExceptions, ignoreComments);
}

const Json& allSchemas() {
    return bundle().at("definitions");
}

const Json& resolved(const Json& node) {
    const Json* target = &node;
    while (target->contains("$ref")) {
        target = &bundle().at(Json::json_pointer(target->at("$ref").get<std::string>().substr(1)));
    }
    return *target;
}

bool schemaAccepts(const std::string& name, const Json& value) {
    static std::map<std::string, valijson::Schema> parsed;
    static valijson::Validator validator;

    const auto [schema, isNew] = parsed.try_emplace(name);
    if (isNew) {
        Json document = bundle();
        document["allOf"] = Json::array({{{"$ref", "#/definitions/" + name}}});
        valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(document), schema->second);
    }
    return validator.validate(schema->second, NlohmannJsonAdapter(value), nullptr);
}

}  // namespace cinderpath
