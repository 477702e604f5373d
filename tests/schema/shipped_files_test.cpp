/// Every file that a designer edits gets a schema from the editor's settings or from its own
/// `$schema`, and passes it.
#include <regex>

#include <gmock/gmock.h>

#include "io/text_file.h"
#include "schema/schemas.h"
#include "support/files.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

/// As VS Code matches: against the end of the path, with `**/` for any folders or none.
std::regex regexOf(const std::string& glob) {
    std::string pattern = std::regex_replace(glob, std::regex(R"(\.)"), R"(\.)");
    pattern = std::regex_replace(pattern, std::regex(R"(\*)"), "[^/]*");
    return std::regex(std::regex_replace(pattern, std::regex(R"((\[\^/\]\*){2}/)"), "(.*/)?") +
                      "$");
}

struct EditorRule {
    fs::path schema;
    std::vector<std::regex> included;
    std::vector<std::regex> excluded;
};

std::vector<EditorRule> editorRules() {
    const Json settings = jsonOf(sourceFolder() / ".vscode/settings.json");
    std::vector<EditorRule> rules;
    for (const Json& entry : settings["json.schemas"]) {
        EditorRule& rule =
            rules.emplace_back(EditorRule{sourceFolder() / entry["url"].get<std::string>()});
        for (const std::string glob : entry["fileMatch"]) {
            const bool excludes = glob.starts_with('!');
            (excludes ? rule.excluded : rule.included)
                .push_back(regexOf(glob.substr(excludes ? 1 : 0)));
        }
    }
    return rules;
}

std::vector<fs::path> schemasOf(const fs::path& file, const Json& content,
                                const std::vector<EditorRule>& rules) {
    if (content.contains("$schema")) {
        return {file.parent_path() / content["$schema"].get<std::string>()};
    }

    const std::string path = "/" + file.lexically_relative(sourceFolder()).string();
    const auto matches = [&path](const std::regex& glob) { return std::regex_search(path, glob); };
    std::vector<fs::path> schemas;
    for (const EditorRule& rule : rules) {
        if (std::ranges::any_of(rule.included, matches) &&
            std::ranges::none_of(rule.excluded, matches)) {
            schemas.push_back(rule.schema);
        }
    }
    return schemas;
}

TEST(ShippedFiles, EachHasOneSchemaAndPassesIt) {
    const std::vector<EditorRule> rules = editorRules();
    for (const char* folder : {"data", "assets", "maps", "examples"}) {
        const std::vector<fs::path> files = jsonFilesUnder(sourceFolder() / folder);
        ASSERT_FALSE(files.empty()) << folder;

        for (const fs::path& file : files) {
            const Json content = jsonOf(file);
            const std::vector<fs::path> schemas = schemasOf(file, content, rules);
            ASSERT_EQ(schemas.size(), 1) << file;
            ASSERT_TRUE(exists(schemas.front())) << file;
            EXPECT_TRUE(schemaAccepts(schemas.front().stem().stem(), content)) << file;
        }
    }
}

TEST(ShippedFiles, TheEditorIsToldOfEverySchema) {
    std::vector<std::string> told{"common"};
    for (const EditorRule& rule : editorRules()) {
        told.push_back(rule.schema.stem().stem());
    }

    std::vector<std::string> all;
    for (const auto& [name, schema] : allSchemas().items()) {
        all.push_back(name);
    }
    EXPECT_THAT(told, testing::UnorderedElementsAreArray(all));
}

}  // namespace
}  // namespace cinderpath
