/// Small maps with the game's own kinds, written an object to a line so that findings can be
/// placed. A tile is one pixel, and the floor is 20 by 20.
#pragma once

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "io/tiled/review_map.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {

/// Its line is its id and two. It stands at x = id, y = 5. `properties` are members of an object.
inline std::string thing(int id, const std::string& className, const std::string& name = "",
                         const std::string& properties = "", const std::string& shape = "") {
    const std::string number = std::to_string(id);
    return R"({"id": )" + number + R"(, "type": ")" + className + R"(", "name": ")" + name +
           R"(", "properties": {)" + properties + "}, " +
           (shape.empty() ? R"("y": 5, "x": )" + number : shape) + "}";
}

/// A trigger over those whose ids are under `width`.
inline std::string area(int id, const std::string& name, const std::string& properties = "",
                        double width = 19.5) {
    return thing(id, "trigger", name, properties,
                 R"("x": 0, "y": 4, "height": 2, "width": )" + std::to_string(width));
}

struct WrittenMap {
    std::vector<std::string> objects;
    std::string properties;
    bool isPainted = true;

    std::string text() const {
        std::string cells = "1";
        for (int cell = 1; cell < 400; ++cell) {
            cells += ",1";
        }
        const std::string palette =
            R"("tilesets": [{"firstgid": 1, "source": )" +
            printJson({(sourceFolder() / "assets/tilesets/palette.tsj").string()}) + "}], ";
        const std::string ground = R"({"type": "tilelayer", "data": [)" + cells + "]}, ";

        std::string text =
            R"({"orientation": "orthogonal", "width": 20, "height": 20, "tilewidth": 1, )"
            R"("tileheight": 1, "properties": {)" +
            properties + "},\n" + (isPainted ? palette : "") + R"("layers": [)" +
            (isPainted ? ground : "") + R"({"type": "objectgroup", "name": "things", "objects": [)";
        for (const std::string& object : objects) {
            text += (&object == objects.data() ? "\n" : ",\n") + object;
        }
        return text + "]}]}";
    }

    LoadedMap load(const ScratchFolder& folder = {}) const {
        return loadMap(folder.write("map.tmj", text()), shippedData().catalog,
                       shippedData().conventions);
    }

    MapReview review(const ScratchFolder& folder = {}) const {
        return reviewMap(folder.write("map.tmj", text()), shippedData());
    }

    /// Each as "error wrong_link 3: CAUSE", where 3 is the object.
    std::vector<std::string> findings(const ScratchFolder& folder = {}) const {
        std::vector<std::string> lines;
        for (const Finding& finding : review(folder).findings) {
            lines.push_back((finding.severity == Severity::Error ? "error " : "warning ") +
                            finding.code + " " + std::to_string(finding.site.objectId.value_or(0)) +
                            ": " + finding.cause);
        }
        return lines;
    }
};

inline WrittenMap painted(std::vector<std::string> objects, std::string properties = "") {
    return {std::move(objects), std::move(properties), true};
}

inline WrittenMap plain(std::vector<std::string> objects, std::string properties = "") {
    return {std::move(objects), std::move(properties), false};
}

inline KindId shippedKindId(std::string_view id) {
    return shippedData().catalog.findKind(id).value();
}

inline std::string errorOfPainted(std::vector<std::string> objects) {
    return inputErrorOf([&] { painted(std::move(objects)).load(); });
}

/// Fails the test unless the painted map has just one, and no warning.
inline Trigger onlyTriggerOf(std::vector<std::string> objects) {
    const LoadedMap map = painted(std::move(objects)).load();
    EXPECT_THAT(map.warnings, testing::IsEmpty());
    EXPECT_EQ(map.level.triggers.size(), 1);
    return map.level.triggers.at(0);
}

/// Matches a line of `findings` by all that comes before its cause, and by words of that.
inline auto isFinding(const std::string& start, const std::string& words) {
    return testing::Matcher<std::string>(
        testing::AllOf(testing::StartsWith(start + ":"), testing::HasSubstr(words)));
}

}  // namespace cinderpath
