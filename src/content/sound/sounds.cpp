#include "content/sound/sounds.h"

#include <algorithm>

#include "core/input_error.h"
#include "core/spelling.h"

namespace cinderpath {

std::optional<SoundId> Sounds::find(std::string_view name) const {
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        found = std::ranges::find_if(
            names, [name](const std::string& known) { return isSameName(known, name); });
    }
    if (found == names.end()) {
        return std::nullopt;
    }
    return static_cast<SoundId>(found - names.begin());
}

const SoundRecipe* Sounds::recipe(SoundId id) const {
    return std::get_if<SoundRecipe>(&definitions.at(static_cast<std::size_t>(id)));
}

const Piece* Sounds::piece(SoundId id) const {
    return std::get_if<Piece>(&definitions.at(static_cast<std::size_t>(id)));
}

std::string Sounds::describeUnknown(std::string_view name) const {
    const std::vector<std::string_view> known(names.begin(), names.end());
    return cinderpath::describeUnknown("sound", name, known);
}

}  // namespace cinderpath
