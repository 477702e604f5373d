#include "content/horde.h"

#include <algorithm>
#include <cmath>
#include <memory>

#include "core/spelling.h"

namespace cinderpath {

// These multiply step by step, since `std::pow` may differ between libraries in its last bit.

int Horde::sizeOf(int wave) const {
    double size = firstSize;
    for (int step = growthsBy(wave); step > 0; --step) {
        size *= growth;
    }
    return std::min(mostAlive, static_cast<int>(std::lround(size)));
}

int Horde::growthsBy(int wave) const {
    int growths = 0;
    for (double size = firstSize; growths < wave - 1 && size < mostAlive && growth > 1;) {
        size *= growth;
        ++growths;
    }
    return growths;
}

const Horde* findHorde(std::string_view id, const Catalog& catalog) {
    const auto found = std::ranges::find_if(
        catalog.hordes, [id](const auto& horde) { return isSameName(horde->id, id); });
    return found == catalog.hordes.end() ? nullptr : found->get();
}

std::vector<std::string_view> hordeIdsOf(const Catalog& catalog) {
    std::vector<std::string_view> ids;
    ids.reserve(catalog.hordes.size());
    for (const std::shared_ptr<const Horde>& horde : catalog.hordes) {
        ids.emplace_back(horde->id);
    }
    return ids;
}

}  // namespace cinderpath
