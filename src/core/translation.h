/// Every text that a player reads passes through here on its way to the screen. The English that
/// is written in the code, the data or a map is its key in the strings file.
#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace cinderpath {

using Translations = std::map<std::string, std::string, std::less<>>;

/// For the whole program, from now on. Any thread may call this and the rest.
void useTranslations(Translations translations);

/// The text itself if the strings file lacks it, as it may a designer's own.
std::string translated(std::string_view english);

/// The name of a blank, and what fills it.
using FilledBlank = std::pair<std::string_view, std::string>;

/// With each `{name}` filled in, wherever the translation has put it. What fills a blank is taken
/// as it is: it is neither translated nor searched for blanks.
std::string translated(std::string_view english, std::initializer_list<FilledBlank> blanks);

/// Marks a text for the strings file where it is written, if it is translated somewhere else.
constexpr std::string_view translatable(std::string_view english) {
    return english;
}

}  // namespace cinderpath
