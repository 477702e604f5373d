#include "io/tiled/editor/starter_map.h"

#include <fmt/core.h>

#include "io/json/json_text.h"
#include "io/text_file.h"
#include "io/tiled/editor/templates.h"

namespace cinderpath {
namespace {

void replaceAll(std::string& text, std::string_view old, std::string_view replacement) {
    for (std::size_t at = text.find(old); at != std::string::npos;
         at = text.find(old, at + replacement.size())) {
        text.replace(at, old.size(), replacement);
    }
}

std::string pathText(const std::filesystem::path& path) {
    return asJsonText(path.lexically_normal().generic_string());
}

}  // namespace

std::string starterMapText(const std::filesystem::path& original, const StarterPaths& paths,
                           const MapClasses& classes) {
    // The palette has room to grow before the ids of the tokens begin.
    constexpr int firstTokenId = 1001;

    std::string text = readTextFile(original);
    std::string tilesets = pathText(paths.palette) + "}";
    if (paths.project) {
        tilesets += fmt::format(R"(, {{"firstgid": {}, "source": {}}})", firstTokenId,
                                pathText(*paths.project / tokensFileName));
        replaceAll(text, R"("name": "mood", )", R"("name": "mood", "propertytype": "Mood", )");
        for (const MapClass& each : classes.classes) {
            const std::string type = fmt::format(R"("type": {}, )", asJsonText(each.name));
            replaceAll(text, type + R"("point": true)",
                       type + R"("template": )" + pathText(*paths.project / templatePathOf(each)));
        }
    }

    replaceAll(text, asJsonText(paletteFileName) + "}", tilesets);
    return text;
}

}  // namespace cinderpath
