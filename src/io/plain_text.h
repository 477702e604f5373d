/// Tidies users' text, to compare it or to make it fit for the places that a report puts it in.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cinderpath {

/// With a `?` for what XML cannot hold even escaped, or a terminal would obey: control characters
/// other than the line feed, and bytes that are not UTF-8.
std::string printable(std::string_view text);

/// In characters, not bytes.
std::size_t lengthOfText(std::string_view text);

/// With one space for each run of spaces, tabs and line feeds.
std::string onOneLine(std::string text);

/// Less any of the characters in `blanks` at either end.
std::string_view withoutOuterBlanks(std::string_view text, std::string_view blanks = " \t");

/// Only the letters A to Z change.
std::string lowerCase(std::string_view name);

/// In that very spelling.
bool isAmongNames(std::string_view name, std::span<const std::string_view> names);

/// In small letters, less the spaces and the signs between words: "Start X" is as "start_x".
std::string bareLettersOf(std::string_view name);

/// One printable line of at most `limit` characters. Its end is kept, since paths differ there.
std::string shortenedTo(std::size_t limit, std::string_view text);

/// Printable lines of at most `limit` characters, broken at spaces where there are any.
std::vector<std::string> brokenIntoLines(std::size_t limit, std::string_view text);

/// A short name of ASCII letters, digits, `_` and `-` that recalls `label`. It ends in a hash of
/// `identity`, so that labels which differ only in what was dropped still get different names.
std::string fileNameFor(std::string_view label, std::string_view identity);

}  // namespace cinderpath
