/// Names that users write match the game's in any letter case, and a slip gets a suggestion.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace cinderpath {

/// Whether they differ in nothing but the case of the letters A to Z.
bool isSameName(std::string_view a, std::string_view b);

/// The index of `name` among `known`: of that very spelling, or else of the only one that differs
/// from it by case. None if it could mean several.
std::optional<std::size_t> indexOfName(std::string_view name,
                                       std::span<const std::string_view> known);

/// `name` as `known` spells it, or as it is if it is not among them.
std::string_view spelledAsIn(std::string_view name, std::span<const std::string_view> known);

/// The nearest of `known`, if it is near enough for `name` to be a slip for it. Else empty.
std::string_view nearestName(std::string_view name, std::span<const std::string_view> known);

}  // namespace cinderpath
