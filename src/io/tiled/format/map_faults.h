/// What is wrong with one map. To play it, the first fatal fault is thrown and the rest are
/// warnings; to review it, all are kept. So the rules are written once.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/input_error.h"
#include "io/json/json_document.h"

namespace cinderpath {

enum class Gravity : std::uint8_t {
    Warning,
    Error,  ///< in a review; the map is still played, with a warning
    Fatal,
};

/// The object that a fault belongs to, wherever the faulty value is written.
struct FaultOwner {
    JsonNode node;

    /// "object 12 'west door'"
    std::string description;
};

struct MapFault {
    Gravity gravity{};

    /// A literal, such as "wrong_link".
    std::string_view code;

    JsonNode where;
    std::optional<FaultOwner> owner;

    /// The name of the property at fault, if it is one.
    std::string property;

    /// If it begins with "it", that is the owner.
    std::string cause;

    /// For one that a reader threw, which knows a more exact place than `where`.
    std::optional<InputError> thrown;
};

class MapFaults {
public:
    /// From now on nothing is thrown, and nothing is left out.
    void keepAll() { keepsAll_ = true; }

    /// Throws `InputError` for a fatal one. A repeat of the same words in one file is dropped.
    void add(MapFault fault);

    /// Runs a reader that throws `InputError`, and adds what it throws as `fault` with that cause.
    /// Returns whether it ran to its end.
    bool attempt(const MapFault& fault, const std::function<void()>& read);

    const std::vector<MapFault>& all() const { return faults_; }

    /// The first hundred, each as "FILE: PLACE: CAUSE".
    std::vector<std::string> warnings() const;

private:
    bool keepsAll_ = false;
    std::vector<MapFault> faults_;
    std::set<std::tuple<std::string, const JsonValue*, std::string>> said_;
};

}  // namespace cinderpath
