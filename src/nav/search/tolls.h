/// The gates that a line passes, all of which must be open for it to be walked. Private to `nav`.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "nav/search/face_map.h"

namespace cinderpath {

/// A set of gates, by its number among a mesh's `Tolls`. Nearly every line has the empty set.
enum class Toll : std::uint32_t { Free };

class Tolls {
public:
    Toll with(Toll toll, std::span<const std::uint32_t> gates) {
        for (const std::uint32_t gate : gates) {
            if (!any(toll, [gate](std::uint32_t each) { return each == gate; })) {
                toll = extended(toll, gate);
            }
        }
        return toll;
    }

    bool isOpen(Toll toll, const FaceMap& map) const {
        return !any(toll, [&map](std::uint32_t gate) { return !map.isGateOpen(gate); });
    }

private:
    /// Each is an earlier one and a gate.
    using Extension = std::pair<Toll, std::uint32_t>;

    template <typename Test>
    bool any(Toll toll, Test test) const {
        while (toll != Toll::Free) {
            const auto& [rest, gate] = extensions_[static_cast<std::size_t>(toll)];
            if (test(gate)) {
                return true;
            }
            toll = rest;
        }
        return false;
    }

    Toll extended(Toll toll, std::uint32_t gate) {
        const auto [entry, isNew] =
            known_.try_emplace({toll, gate}, static_cast<Toll>(extensions_.size()));
        if (isNew) {
            extensions_.push_back(entry->first);
        }
        return entry->second;
    }

    std::vector<Extension> extensions_{Extension{}};
    std::map<Extension, Toll> known_;
};

}  // namespace cinderpath
