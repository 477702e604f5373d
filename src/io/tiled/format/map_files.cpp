#include "io/tiled/format/map_files.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "io/json/json_forms.h"
#include "io/text_file.h"
#include "io/tiled/format/xml_to_json.h"

namespace cinderpath {
namespace {

/// Devices and pipes do not count: reading one might never end.
bool isFile(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

std::unique_ptr<JsonDocument> readJsonOrXml(const std::filesystem::path& file) {
    std::string text = readTextFile(file);
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string::npos || text[first] != '<') {
        return std::make_unique<JsonDocument>(file, std::move(text));
    }

    JsonValue root = xmlToJson(text, file.string());
    return std::make_unique<JsonDocument>(file, std::move(text), std::move(root));
}

double bigEndianNumber(std::string_view bytes) {
    double number = 0;
    for (const unsigned char byte : bytes) {
        number = number * 256 + byte;
    }
    return number;
}

}  // namespace

JsonNode MapFiles::openJson(const std::filesystem::path& file) {
    std::unique_ptr<JsonDocument>& document = documents_[file];
    if (!document) {
        document = std::make_unique<JsonDocument>(file);
    }
    return document->root();
}

JsonNode MapFiles::follow(const JsonNode& reference, std::string_view what) {
    const std::filesystem::path file = resolve(reference);
    std::unique_ptr<JsonDocument>& document = documents_[file];
    if (!document) {
        if (!isFile(file)) {
            reference.fail(fmt::format("cannot find the {} '{}'", what, file.string()));
        }
        document = readJsonOrXml(file);
    }

    const JsonNode root = document->root();
    const std::string type = root.textOr("type", root.find("layers") ? "map" : what);
    if (type != what) {
        reference.fail(fmt::format("'{}' is a {}, not a {}", file.string(), type, what));
    }
    return root;
}

std::optional<std::size_t> MapFiles::imageOf(const JsonNode& owner) {
    if (owner.textOr("image", "").empty()) {
        return std::nullopt;
    }

    MapImage image{.file = resolve(owner["image"]).string()};
    if (!owner.textOr("transparentcolor", "").empty()) {
        image.transparent = readColour(owner["transparentcolor"]);
    }

    image.isMissing = !isFile(image.file);
    if (image.isMissing) {
        warn(owner["image"],
             fmt::format("cannot find the image '{}'; plain colours stand in for it", image.file),
             "missing_image");
    }

    const auto index =
        static_cast<std::size_t>(std::ranges::find(images_, image) - images_.begin());
    if (index == images_.size()) {
        images_.push_back(std::move(image));
    }
    return index;
}

std::optional<Vec2> MapFiles::measure(std::size_t image) const {
    if (images_[image].isMissing) {
        return std::nullopt;
    }

    std::string header(24, '\0');
    std::ifstream(images_[image].file, std::ios::binary).read(header.data(), std::ssize(header));

    const Vec2 size{bigEndianNumber(header.substr(16, 4)), bigEndianNumber(header.substr(20, 4))};
    if (!header.starts_with("\x89PNG") || size.x == 0 || size.y == 0) {
        return std::nullopt;
    }
    return size;
}

void MapFiles::warn(const JsonNode& where, std::string_view cause, std::string_view code) {
    faults_.add({.code = code, .where = where, .cause = std::string(cause)});
}

std::vector<std::filesystem::path> MapFiles::sources() const {
    std::set<std::filesystem::path> files;
    for (const auto& [file, document] : documents_) {
        files.insert(file);
    }
    for (const MapImage& image : images_) {
        files.insert(image.file);
    }
    return {files.begin(), files.end()};
}

std::filesystem::path MapFiles::resolve(const JsonNode& reference) {
    std::string path = reference.text();
    if (path.find('\\') != std::string::npos) {
        warn(reference,
             fmt::format("the path '{}' has backslashes; forward slashes work everywhere", path));
        std::ranges::replace(path, '\\', '/');
    }
    return (reference.file().parent_path() / path).lexically_normal();
}

}  // namespace cinderpath
