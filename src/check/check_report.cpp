#include "check/check_report.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "io/plain_text.h"

namespace cinderpath {
namespace {

std::string_view nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

/// To a hundredth of a pixel, which drops what converting to tiles and back has added.
Vec2 inPixels(Vec2 tiles, double pixelsPerTile) {
    const Vec2 hundredths = tiles * pixelsPerTile * 100;
    return Vec2{std::round(hundredths.x) + 0.0, std::round(hundredths.y) + 0.0} / 100;
}

const std::string& fileOf(const Finding& finding, const CheckedMap& map) {
    return finding.site.file.empty() ? map.file : finding.site.file;
}

/// "iron_key 'cellar key' (object 7) in layer 'Things' at 320,96", less what does not apply.
std::string subjectOf(const Finding& finding, const CheckedMap& map) {
    const MapSite& site = finding.site;
    std::string subject;
    const auto add = [&subject](std::string_view joint, const std::string& words) {
        subject.append(subject.empty() ? "" : joint).append(words);
    };

    if (site.objectId) {
        add("", fmt::format("object {}", *site.objectId));
    }
    if (!site.name.empty()) {
        add(" ", fmt::format("'{}'", site.name));
    }
    if (!site.className.empty()) {
        add(" ", fmt::format("({})", site.className));
    }
    if (!site.layer.empty()) {
        add(" in ", fmt::format("layer '{}'", site.layer));
    }
    if (site.at) {
        add(" ", "at " + pixelsText(*site.at, map.pixelsPerTile));
    }
    if (fileOf(finding, map) != map.file) {
        add(" ", "in " + map.file);
    }
    return subject;
}

JsonValue numberOf(std::size_t number) {
    return {static_cast<double>(number)};
}

JsonValue describeFinding(const Finding& finding, const CheckedMap& map) {
    const MapSite& site = finding.site;
    JsonValue position;
    if (site.at) {
        const Vec2 pixels = inPixels(*site.at, map.pixelsPerTile);
        position.content = JsonValue::Array{{pixels.x}, {pixels.y}};
    }

    return {JsonValue::Object{
        {"severity", {std::string(nameOf(finding.severity))}},
        {"code", {finding.code}},
        {"map", {map.file}},
        {"file", {fileOf(finding, map)}},
        {"line", site.line == 0 ? JsonValue{} : numberOf(site.line)},
        {"column", site.line == 0 ? JsonValue{} : numberOf(site.column)},
        {"layer", {site.layer}},
        {"id", site.objectId ? JsonValue{static_cast<double>(*site.objectId)} : JsonValue{}},
        {"name", {site.name}},
        {"class", {site.className}},
        {"position", position},
        {"message", {finding.cause}}}};
}

}  // namespace

CheckedMap unreadableMap(const std::string& file, const InputError& error) {
    Finding finding{
        .severity = Severity::Error, .code = "unreadable", .cause = std::string(error.cause())};

    const std::string_view place = placeAtError(error, finding.site);
    if (finding.site.line > 0) {
        finding.cause += place;
    } else if (!place.empty()) {
        finding.cause = fmt::format("{}: {}", place, finding.cause);
    }
    return {.file = file, .findings = {finding}};
}

std::size_t countOf(Severity severity, std::span<const CheckedMap> maps) {
    std::size_t count = 0;
    for (const CheckedMap& map : maps) {
        count += std::ranges::count(map.findings, severity, &Finding::severity);
    }
    return count;
}

std::string countText(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count == 0 ? "no" : std::to_string(count), noun,
                       count == 1 ? "" : "s");
}

std::string pixelsText(Vec2 tiles, double pixelsPerTile) {
    constexpr double leastForWholePixels = 8;
    const Vec2 pixels = inPixels(tiles, pixelsPerTile);
    return pixelsPerTile < leastForWholePixels
               ? fmt::format("{},{}", pixels.x, pixels.y)
               : fmt::format("{},{}", std::round(pixels.x) + 0.0, std::round(pixels.y) + 0.0);
}

std::string findingText(const Finding& finding, const CheckedMap& map) {
    const MapSite& site = finding.site;
    std::string text = fileOf(finding, map);
    if (site.line > 0) {
        text += fmt::format(":{}:{}", site.line, std::max<std::size_t>(site.column, 1));
    }

    text += fmt::format(": {}: ", nameOf(finding.severity));
    if (const std::string subject = subjectOf(finding, map); !subject.empty()) {
        text += subject + ": ";
    }
    text += fmt::format("{} [{}]", finding.cause, finding.code);

    // A name with a line feed in it must not pass for a finding of its own.
    std::ranges::replace(text, '\n', ' ');
    return printable(text);
}

std::string summaryText(std::span<const CheckedMap> maps) {
    return fmt::format("{} and {} in {}", countText(countOf(Severity::Error, maps), "error"),
                       countText(countOf(Severity::Warning, maps), "warning"),
                       countText(maps.size(), "map"));
}

JsonValue findingsAsJson(std::span<const CheckedMap> maps) {
    JsonValue::Array findings;
    for (const CheckedMap& map : maps) {
        for (const Finding& finding : map.findings) {
            findings.push_back(describeFinding(finding, map));
        }
    }
    return {JsonValue::Object{{"maps", numberOf(maps.size())},
                              {"errors", numberOf(countOf(Severity::Error, maps))},
                              {"warnings", numberOf(countOf(Severity::Warning, maps))},
                              {"findings", {std::move(findings)}}}};
}

}  // namespace cinderpath
