#include "io/assets/sounds/read_piece.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/assets/sounds/read_phrase.h"
#include "io/assets/sounds/read_recipe.h"

namespace cinderpath {
namespace {

constexpr double shortestPause = 0.02;
constexpr double longestPause = 3600;
constexpr double shortestFade = 0.01;
constexpr double longestFade = 60;

struct PartPhrase {
    std::size_t part = 0;
    Phrase phrase;
};

using Phrases = std::map<std::string_view, PartPhrase>;

Pause readPause(const JsonNode& node) {
    if (!node.isArray()) {
        const double seconds = node.number(shortestPause, longestPause);
        return {seconds, seconds};
    }
    if (node.elements().size() != 2) {
        node.fail("expected seconds, or [least, most]");
    }

    const double least = node.element(0).number(shortestPause, longestPause);
    return {least, node.element(1).number(least, longestPause)};
}

PiecePart readPiecePart(const JsonNode& node, const Sounds& sounds) {
    node.allowOnly({"sound", "level", "pan", "spread", "soften", "release", "every", "phrases"});
    if (node.find("every").has_value() == node.find("phrases").has_value()) {
        node.fail("a part has either 'phrases' or 'every'");
    }

    PiecePart part{.sound = readRecipeName(node["sound"], sounds),
                   .level = readSoundLevel(node),
                   .pan = node.numberOr("pan", 0, -1, 1),
                   .spread = node.numberOr("spread", 0, 0, 1),
                   .soften = node.numberOr("soften", 0, 0, 60)};
    if (const std::optional<JsonNode> every = node.find("every")) {
        part.every = readPause(*every);
    }
    if (const std::optional<JsonNode> release = node.find("release")) {
        if (part.every) {
            release->fail("'release' does nothing without 'phrases'");
        }
        part.release = release->number(shortestFade, longestFade);
    }
    return part;
}

void readPhrases(const JsonNode& node, std::size_t part, Phrases& phrases) {
    for (const auto& [name, phrase] : node.members()) {
        if (!phrases.try_emplace(name, PartPhrase{part, readPhrase(phrase)}).second) {
            phrase.fail(fmt::format("another part already has a phrase named '{}'", name));
        }
    }
}

const PartPhrase& phraseNamed(std::string_view name, const JsonNode& node, const Phrases& phrases) {
    const auto found = phrases.find(name);
    if (found == phrases.end()) {
        std::vector<std::string_view> names;
        for (const auto& [known, phrase] : phrases) {
            names.push_back(known);
        }
        node.fail(describeUnknown("phrase", name, names));
    }
    return found->second;
}

/// The phrases that a section names play together, and the shorter repeat to fill the longest.
void addSection(const JsonNode& node, const Phrases& phrases, double bar, Piece& piece) {
    const std::vector<std::string_view> names = splitAtSpaces(node.text());
    if (names.empty()) {
        node.fail("a section names at least one phrase");
    }

    int bars = 0;
    for (const std::string_view name : names) {
        bars = std::max(bars, phraseNamed(name, node, phrases).phrase.bars);
    }

    for (const std::string_view name : names) {
        const auto& [part, phrase] = phrases.at(name);
        if (bars % phrase.bars != 0) {
            node.fail(fmt::format("'{}' has {} bars, which do not go evenly into this section's {}",
                                  name, phrase.bars, bars));
        }

        for (int first = 0; first < bars; first += phrase.bars) {
            for (Note note : phrase.notes) {
                note.start = piece.seconds + (first + note.start) * bar;
                note.seconds *= bar;
                piece.parts[part].notes.push_back(note);
            }
        }
    }
    piece.seconds += bars * bar;
}

Room readRoom(const JsonNode& node) {
    node.allowOnly({"seconds", "level"});
    return {.seconds = node["seconds"].number(0.1, 20), .level = node["level"].number(-80, 0)};
}

}  // namespace

Piece readPiece(const JsonNode& node, const Sounds& sounds) {
    node.allowOnly(
        {"about", "parts", "bar", "sections", "level", "fade_in", "fade_out", "reach", "room"});
    checkAbout(node);

    Piece piece{.level = readSoundLevel(node)};
    piece.fadeIn = node.numberOr("fade_in", piece.fadeIn, shortestFade, longestFade);
    piece.fadeOut = node.numberOr("fade_out", piece.fadeOut, shortestFade, longestFade);
    piece.reach = node.numberOr("reach", piece.reach, 1, 1000);
    piece.room = node.find("room") ? readRoom(node["room"]) : Room{};

    Phrases phrases;
    for (const JsonNode& part : node["parts"].elements()) {
        piece.parts.push_back(readPiecePart(part, sounds));
        if (const std::optional<JsonNode> own = part.find("phrases")) {
            readPhrases(*own, piece.parts.size() - 1, phrases);
        }
    }

    if (!phrases.empty() || node.find("sections")) {
        const double bar = node["bar"].number(0.1, 60);
        if (node["sections"].elements().empty()) {
            node["sections"].fail("phrases are only heard in sections; list at least one section");
        }
        for (const JsonNode& section : node["sections"].elements()) {
            addSection(section, phrases, bar, piece);
        }
    }
    for (PiecePart& part : piece.parts) {
        std::ranges::stable_sort(part.notes, {}, &Note::start);
    }
    return piece;
}

}  // namespace cinderpath
