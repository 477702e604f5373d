#include "io/tiled/format/map_files.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/input_error.h"
#include "core/shell_words.h"
#include "core/spelling.h"
#include "io/json/json_survey.h"
#include "io/picture_size.h"
#include "io/text_file.h"
#include "io/tiled/format/map_limits.h"
#include "io/tiled/format/tiled_forms.h"
#include "io/tiled/format/xml_to_json.h"

namespace cinderpath {
namespace {

bool isXml(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first != std::string::npos && text[first] == '<' &&
           !text.substr(first).starts_with("<<");
}

[[noreturn]] void refuseXmlMap(const std::filesystem::path& file, std::string_view text) {
    const std::size_t start = text.find("<map");
    if (start == std::string_view::npos) {
        throw InputError(file.string(), describePosition(text, text.find('<')),
                         "this is XML, not JSON, and is not a map");
    }

    std::filesystem::path converted = file;
    converted.replace_extension(file.extension() == ".tmj" ? ".json" : ".tmj");
    throw InputError(
        file.string(), describePosition(text, start),
        fmt::format("this is XML, not JSON: a map in Tiled's TMX format. In Tiled, choose File > "
                    "Save As and 'JSON map files', or run: tiled --export-map json {} {}",
                    quotedForShell(file.string()), quotedForShell(converted.string())));
}

/// Tile data stays text, for `readTileData`.
ParsedJson parseTiledJson(std::string_view text, const std::filesystem::path& file) {
    ParsedJson parsed = parseJsonWithBulk(text, file.string(), "data");
    dropNulls(parsed.root);
    return parsed;
}

/// Whether the sum stays within its limit. If not, nothing is added.
bool addWithinLimit(std::map<MapCost, std::size_t>& spent, MapCost cost, std::size_t amount) {
    const bool fits = amount <= limitOf(cost) - spent[cost];
    spent[cost] += fits ? amount : 0;
    return fits;
}

/// Why a picture must not be unpacked. Empty if it may be, and then its pixels are counted.
std::string objectionToPicture(const std::filesystem::path& file,
                               std::map<MapCost, std::size_t>& spent) {
    if (!isRegularFile(file)) {
        return fmt::format("cannot find the image '{}'", file.string());
    }

    const Vec2 size = pictureSizeOf(file).value_or(Vec2{});
    if (std::max(size.x, size.y) > pictureSideLimit) {
        return fmt::format("the image '{}' is {} by {} pixels, and the limit is {} a side",
                           file.string(), size.x, size.y, pictureSideLimit);
    }
    if (!addWithinLimit(spent, MapCost::Pixels, static_cast<std::size_t>(size.x * size.y))) {
        return fmt::format("with '{}', {}", file.string(), describeExcess(MapCost::Pixels));
    }
    return "";
}

}  // namespace

JsonNode MapFiles::openJson(const std::filesystem::path& file) {
    std::unique_ptr<JsonDocument>& document = documents_[file];
    if (document) {
        return document->root();
    }

    std::string text = readTextFile(file);
    if (isXml(text)) {
        refuseXmlMap(file, text);
    }

    const std::size_t bytes = text.size();
    ParsedJson parsed = parseTiledJson(text, file);
    document = std::make_unique<JsonDocument>(file, std::move(text), std::move(parsed.root));

    const JsonNode root = document->root();
    spend(MapCost::Files, 1, root);
    spend(MapCost::FileBytes, bytes, root);
    spend(MapCost::Values, parsed.valueCount, root);
    requireFewKeys(root);
    return root;
}

JsonNode MapFiles::follow(const JsonNode& reference, std::string_view what) {
    const std::filesystem::path file = resolve(reference);
    std::unique_ptr<JsonDocument>& document = documents_[file];
    if (!document) {
        std::error_code error;
        const std::uintmax_t bytes = std::filesystem::file_size(file, error);
        if (error) {
            reference.fail(fmt::format("cannot find the {} '{}'", what, file.string()));
        }
        spend(MapCost::Files, 1, reference);
        spend(MapCost::FileBytes, bytes, reference);

        // Counting is much quicker than parsing, so the one that is too much is never parsed.
        std::string text = readTextFile(file);
        spend(MapCost::Values,
              isXml(text) ? valuesInXml(text) : surveyJson(text, file.string(), "data").valueCount,
              reference);
        JsonValue root =
            isXml(text) ? xmlToJson(text, file.string()) : parseTiledJson(text, file).root;
        document = std::make_unique<JsonDocument>(file, std::move(text), std::move(root));
        requireFewKeys(document->root());
    }

    const JsonNode root = document->root();
    const std::string type = root.textOr("type", root.find("layers") ? "map" : what);
    if (!isSameName(type, what)) {
        reference.fail(fmt::format("'{}' is a {}, not a {}", file.string(), type, what));
    }
    return root;
}

std::optional<std::size_t> MapFiles::imageOf(const JsonNode& owner) {
    const std::optional<JsonNode> reference = owner.find("image");
    if (!reference || reference->text().empty()) {
        return std::nullopt;
    }

    MapImage image{.file = resolve(*reference).string(),
                   .transparent = findColour(owner, "transparentcolor", *this)};
    const auto [first, end] = imagesByFile_.equal_range(image.file);
    for (auto known = first; known != end; ++known) {
        if (images_[known->second].transparent == image.transparent) {
            return known->second;
        }
    }

    spend(MapCost::Images, 1, *reference);
    if (const std::string objection = objectionToPicture(image.file, spent_); !objection.empty()) {
        image.isMissing = true;
        warn(*reference, objection + "; plain colours stand in for it", "missing_image");
    }
    imagesByFile_.emplace(image.file, images_.size());
    images_.push_back(std::move(image));
    return images_.size() - 1;
}

std::optional<Vec2> MapFiles::measure(std::size_t image) const {
    return images_[image].isMissing ? std::nullopt : pictureSizeOf(images_[image].file);
}

void MapFiles::spend(MapCost cost, std::size_t amount, const JsonNode& culprit) {
    if (!addWithinLimit(spent_, cost, amount)) {
        culprit.fail(describeExcess(cost));
    }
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
    const std::string& written = reference.text();
    const auto [entry, isNew] = resolved_.try_emplace({reference.file().string(), written});
    if (!isNew) {
        return entry->second;
    }

    if (written.find('\\') != std::string::npos) {
        warn(
            reference,
            fmt::format("the path '{}' has backslashes; forward slashes work everywhere", written));
    }

    // A path that held only on its author's machine often names a file that came with the map.
    const std::filesystem::path folder = reference.file().parent_path();
    std::filesystem::path& file = entry->second = finder_.resolve(folder, written);
    if (!isRegularFile(file)) {
        const std::filesystem::path beside = finder_.spelledAsOnDisk(folder / file.filename());
        if (isRegularFile(beside) && beside != reference.file()) {
            warn(reference, fmt::format("there is no '{}'; taking '{}' for it", file.string(),
                                        beside.string()));
            file = beside;
        }
    }
    return file;
}

}  // namespace cinderpath
