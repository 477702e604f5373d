#include "io/saves/save_seal.h"

#include <charconv>
#include <optional>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/checksum.h"
#include "io/json/json_document.h"
#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

std::string firstLineFor(std::string_view rest) {
    return fmt::format(R"({{"save": "cinderpath", "format": {}, "checksum": "{:08x}",)"
                       "\n",
                       saveFormat, checksumOf(rest));
}

std::string_view afterFirstLine(std::string_view text) {
    const std::size_t end = text.find('\n');
    return end == std::string_view::npos ? std::string_view() : text.substr(end + 1);
}

/// It asks as little as it can of the text, since a later format may be laid out in any way.
std::optional<std::int64_t> formatOf(std::string_view text) {
    constexpr std::string_view key = R"("format")";
    const std::size_t named = text.find(key);
    const std::size_t digits = named == std::string_view::npos
                                   ? named
                                   : text.find_first_not_of(" \t\r\n:", named + key.size());

    std::int64_t format = 0;
    if (digits == std::string_view::npos ||
        std::from_chars(text.data() + digits, text.data() + text.size(), format).ec !=
            std::errc{}) {
        return std::nullopt;
    }
    return format;
}

/// The line ends in a comma, which the parser allows before a brace.
SaveSummary readSummary(std::string_view rest) {
    const JsonDocument document("", fmt::format("{{{}}}", rest.substr(0, rest.find('\n'))));
    const JsonNode node = document.root()["summary"];
    return {.area = node["area"].text(),
            .difficulty = node["difficulty"].text(),
            .level = static_cast<int>(node["level"].integer(0, 1'000'000)),
            .played = node["ticks"].integer(0, Ticks{1} << 40U),
            .savedAt = node["saved_at"].integer(0, exactWholeLimit),
            .game = static_cast<std::uint32_t>(node["game"].integer(0, UINT32_MAX))};
}

}  // namespace

std::string sealSave(const SaveSummary& summary, std::string_view members) {
    const JsonValue shown{JsonValue::Object{{"area", {summary.area}},
                                            {"difficulty", {summary.difficulty}},
                                            {"level", {static_cast<double>(summary.level)}},
                                            {"ticks", {static_cast<double>(summary.played)}},
                                            {"saved_at", {static_cast<double>(summary.savedAt)}},
                                            {"game", {static_cast<double>(summary.game)}}}};
    const std::string rest = fmt::format("\"summary\": {},\n{}}}\n", printJson(shown), members);
    return firstLineFor(rest) + rest;
}

std::string resealSave(std::string_view text) {
    const std::string_view rest = afterFirstLine(text);
    return firstLineFor(rest).append(rest);
}

SaveVerdict judgeSave(std::string_view text) {
    const std::optional<std::int64_t> format = formatOf(text);
    if (format > saveFormat) {
        return {.health = SaveHealth::Newer,
                .cause =
                    fmt::format("format {} is from a later release; this one reads up to format {}",
                                *format, saveFormat)};
    }

    const std::string_view rest = afterFirstLine(text);
    if (!text.starts_with(firstLineFor(rest))) {
        return {.health = SaveHealth::Damaged,
                .cause = text.ends_with("}\n") ? "it is damaged: its checksum is wrong"
                                               : "it is damaged: it has been cut short"};
    }

    try {
        return {.health = SaveHealth::Sound, .summary = readSummary(rest)};
    } catch (const InputError& error) {
        return {.health = SaveHealth::Damaged,
                .cause = fmt::format("it is damaged: {}", error.cause())};
    }
}

}  // namespace cinderpath
