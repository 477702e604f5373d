/// The files of `schemas/`, each known by its name less ".schema.json".
#pragma once

#include <filesystem>
#include <string>

#include <nlohmann/json.hpp>

namespace cinderpath {

using Json = nlohmann::json;

/// Comments are allowed.
Json jsonOf(const std::filesystem::path& file);

/// All of them by name, with each `$ref` made "#/definitions/NAME/...".
const Json& allSchemas();

/// What the node's `$ref` leads to in the end, or else the node.
const Json& resolved(const Json& node);

bool schemaAccepts(const std::string& name, const Json& value);

}  // namespace cinderpath
