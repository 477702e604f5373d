#include "io/assets/sounds/read_phrase.h"

#include <fmt/core.h>

namespace cinderpath {
namespace {

/// In decibels.
constexpr double accent = 4;
constexpr double softening = -7;

std::vector<std::string_view> splitAt(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

/// Semitones above A3 of "C4", "F#2" or "Bb5". "x" is the recipe as it is written.
std::optional<int> pitchOf(std::string_view name) {
    if (name == "x") {
        return 0;
    }

    constexpr std::string_view scale = "C D EF G A B";
    if (name.size() < 2 || scale.find(name.front()) == std::string_view::npos ||
        name.back() < '0' || name.back() > '8') {
        return std::nullopt;
    }

    const std::string_view accidental = name.substr(1, name.size() - 2);
    if (!accidental.empty() && accidental != "#" && accidental != "b") {
        return std::nullopt;
    }

    const int step = static_cast<int>(scale.find(name.front())) - static_cast<int>(scale.find('A'));
    return step + (accidental == "#" ? 1 : 0) - (accidental == "b" ? 1 : 0) +
           12 * (name.back() - '3');
}

class PhraseReader {
public:
    void readText(const JsonNode& node) {
        int number = 0;
        for (const std::string_view bar : splitAt(node.text(), '|')) {
            ++number;
            const std::vector<std::string_view> words = splitAtSpaces(bar);
            if (words.empty()) {
                node.fail(fmt::format("bar {} is empty; a silent bar is '.'", number));
            }

            const double length = 1.0 / static_cast<double>(words.size());
            for (std::size_t index = 0; index < words.size(); ++index) {
                const double start = phrase_.bars + static_cast<double>(index) * length;
                if (!readWord(words[index], {.start = start, .seconds = length})) {
                    node.fail(fmt::format(
                        "bar {}: '{}' is not a note such as C4, F#2 or Bb5, nor 'x', '-' or '.'",
                        number, words[index]));
                }
            }
            ++phrase_.bars;
        }
    }

    const Phrase& phrase() const { return phrase_; }

private:
    bool readWord(std::string_view word, Note note) {
        std::vector<Note>& notes = phrase_.notes;
        if (word == "-") {
            for (std::size_t index = firstHeld_; index < notes.size(); ++index) {
                notes[index].seconds += note.seconds;
            }
            return true;
        }

        firstHeld_ = notes.size();
        if (word == ".") {
            return true;
        }
        if (word.ends_with('!') || word.ends_with('?')) {
            note.level = word.ends_with('!') ? accent : softening;
            word.remove_suffix(1);
        }

        for (const std::string_view name : splitAt(word, '+')) {
            const std::optional<int> pitch = pitchOf(name);
            if (!pitch) {
                return false;
            }
            note.pitch = *pitch;
            notes.push_back(note);
        }
        return true;
    }

    Phrase phrase_;

    /// The notes from this one on are still sounding.
    std::size_t firstHeld_ = 0;
};

}  // namespace

Phrase readPhrase(const JsonNode& node) {
    PhraseReader reader;
    for (const JsonNode& text : node.asList()) {
        reader.readText(text);
    }
    if (reader.phrase().bars == 0) {
        node.fail("a phrase needs at least one bar");
    }
    return reader.phrase();
}

std::vector<std::string_view> splitAtSpaces(std::string_view text) {
    std::vector<std::string_view> words = splitAt(text, ' ');
    std::erase(words, std::string_view{});
    return words;
}

}  // namespace cinderpath
