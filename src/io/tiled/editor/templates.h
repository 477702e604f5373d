/// A template for each class. A thing with a model is a round token, whose middle is where it
/// stands; the tokens are the tiles of one tileset.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "io/tiled/editor/generated_files.h"
#include "io/tiled/editor/map_classes.h"

namespace cinderpath {

constexpr std::string_view tokensFileName = "templates/things.tsj";

/// The side of every token's picture. Tiled lists all tiles at the size of the largest.
constexpr int tokenPixels = 64;

/// Gives the bytes of a PNG.
using TokenPainter = std::function<std::string(const MapClass&)>;

/// Both count from the project's folder.
std::string templatePathOf(const MapClass& mapClass);
std::string tokenPathOf(std::string_view className);

void addTemplates(const MapClasses& classes, const TokenPainter& paint, GeneratedFiles& generated);

}  // namespace cinderpath
