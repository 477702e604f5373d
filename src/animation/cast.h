/// Which model plays each kind of thing, and what stands in for a model or a clip that is missing.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "content/catalog.h"
#include "figures/model_library.h"

namespace cinderpath {

class Cast {
public:
    /// The library must outlive it.
    explicit Cast(ModelLibrary& library) : library_(&library) {}

    /// It has no body if even the stand-in is missing.
    Figure figureOf(const Kind& kind, const Weapon* weapon);

    /// What is left of a broken prop: its model with "_broken" added. It may have no body.
    Figure remainsOf(const Kind& kind);

    /// What a door that wants this key wears: the key's model with "_lock" added, or else "lock".
    const Mesh* lockFor(const Kind& key);

    /// With the weapon of light that a skill's clip calls for, if what it holds will not do.
    Figure armedFor(std::string_view clip, Figure figure, const Weapon* held);

    Figure partsOf(const Figure& whole, BodyParts parts) { return library_->partsOf(whole, parts); }

    /// It has no body if the mode names no model.
    Figure shotOf(const FireMode& mode) { return {.body = find(mode.model)}; }

    /// The figure's own, or else the stand-in pawn's, which suits any body. Null if neither has it.
    const Clip* actionOf(const Figure& figure, std::string_view name);

    /// One for each model that was asked for and is not there.
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    const Mesh* find(std::string_view model);

    ModelLibrary* library_;
    std::set<std::string, std::less<>> missing_;
    std::vector<std::string> warnings_;
};

}  // namespace cinderpath
