/// A pawn's script as files write it. `docs/scripts.md` has the actions.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "content/catalog.h"
#include "content/level.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// What a script may name in place of points: one for a spot, and more for a path.
using NamedPlaces = std::map<std::string, std::vector<Vec2>, std::less<>>;

PawnScript readScript(const JsonNode& node, const NamedPlaces& places = {});

/// One step of `readScript`. If it fails, the script is as it was.
void appendAction(const JsonNode& action, const NamedPlaces& places, PawnScript& script);

/// Of `{TAG: [ACTION, ...], ...}`, in the file's order.
std::vector<std::string_view> tagsOf(const JsonNode& scripts);

/// The one of those scripts that `tag` names.
JsonNode scriptTagged(const JsonNode& tag, const JsonNode& scripts);

/// With its places as points, so that it needs no map.
JsonValue describeScript(const PawnScript& script);

/// Fails on a thing that the level lacks, or a signal that nothing in it gives.
void checkScriptNames(const JsonNode& script, const Level& level, const Catalog& catalog);
void checkActionNames(const JsonNode& action, const Level& level, const Catalog& catalog);
void checkSignalName(const JsonNode& name, const Level& level, const Catalog& catalog);

/// All that something in the level gives, sorted and once each.
std::vector<std::string_view> signalsOf(const Level& level, const Catalog& catalog);
std::string describeUnknownSignal(std::string_view name, std::span<const std::string_view> known);

}  // namespace cinderpath
