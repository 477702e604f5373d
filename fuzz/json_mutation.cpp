#include "fuzz/json_mutation.h"

#include <array>
#include <vector>

#include "core/input_error.h"
#include "core/rng.h"
#include "io/json/json_value.h"

namespace cinderpath {
namespace {

/// Where conversions, sizes and divisions go wrong.
constexpr auto edgeNumbers = std::to_array<double>(
    {0,    1,     -1,     2,     0.5,    1e-3,       1e-9,       1e-300,      255,  256,   2048,
     2049, 65536, -65536, 99999, -99999, 2147483647, 4294967295, -2147483648, 1e18, 1e308, -1e308});

std::optional<JsonValue> parsed(std::string_view text) {
    try {
        return parseJson(text, "");
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// A long list gives only its start, or nearly every change would be to a map's tiles.
void collect(JsonValue& value, std::vector<JsonValue*>& values) {
    constexpr std::size_t longList = 60;
    constexpr std::size_t start = 4;
    values.push_back(&value);

    if (auto* elements = std::get_if<JsonValue::Array>(&value.content)) {
        const bool isTiles = elements->size() > longList &&
                             std::holds_alternative<double>(elements->front().content);
        for (std::size_t index = 0; index < (isTiles ? start : elements->size()); ++index) {
            collect((*elements)[index], values);
        }
    } else if (auto* members = std::get_if<JsonValue::Object>(&value.content)) {
        for (JsonMember& member : *members) {
            collect(member.value, values);
        }
    }
}

class Mutator {
public:
    Mutator(std::uint64_t seed, JsonValue donor) : rng_(seed), donor_(std::move(donor)) {}

    void mutate(JsonValue& root) {
        for (std::size_t changes = 1 + below(3); changes > 0; --changes) {
            JsonValue& chosen = anyIn(root);
            if (below(8) == 0) {
                chosen = anyIn(donor_);
            } else {
                std::visit([this](auto& content) { this->change(content); }, chosen.content);
            }
        }
    }

    std::size_t below(std::size_t count) { return rng_.next() % count; }

private:
    JsonValue& anyIn(JsonValue& root) {
        std::vector<JsonValue*> values;
        collect(root, values);
        return *values[below(values.size())];
    }

    /// Null if a few tries find none.
    template <typename Type>
    const Type* donated() {
        for (int tries = 0; tries < 10; ++tries) {
            if (const Type* found = std::get_if<Type>(&anyIn(donor_).content)) {
                return found;
            }
        }
        return nullptr;
    }

    static void change(std::nullptr_t) {}
    static void change(bool& value) { value = !value; }

    void change(double& number) {
        const double edge = edgeNumbers.at(below(edgeNumbers.size()));
        const std::array choices{edge, edge, number + 1, number - 1, -number, number * 16};
        number = choices.at(below(choices.size()));
    }

    void change(std::string& text) {
        const auto* other = donated<std::string>();
        text = other != nullptr && below(8) != 0 ? *other : text.substr(0, below(text.size() + 1));
    }

    /// For a list or an object.
    template <typename Parts>
    void change(Parts& parts) {
        if (!parts.empty() && below(3) == 0) {
            parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(below(parts.size())));
        } else if (const auto* others = donated<Parts>(); others != nullptr && !others->empty()) {
            add((*others)[below(others->size())], parts);
        }
    }

    void add(const JsonValue& element, JsonValue::Array& elements) {
        const bool repeats = !elements.empty() && below(2) == 0;
        elements.push_back(repeats ? elements[below(elements.size())] : element);
    }

    static void add(const JsonMember& member, JsonValue::Object& members) {
        std::erase_if(members, [&member](const JsonMember& old) { return old.key == member.key; });
        members.push_back(member);
    }

    Rng rng_;
    JsonValue donor_;
};

/// All of the text if that is JSON, or else the line that `choice` falls in.
std::string_view partOf(std::string_view text, std::uint64_t choice) {
    if (text.empty() || parsed(text)) {
        return text;
    }

    const std::size_t start = text.rfind('\n', choice % text.size()) + 1;
    return text.substr(start, text.find('\n', start) - start);
}

}  // namespace

std::optional<std::string> mutateJson(std::string_view text, std::string_view donor,
                                      std::uint64_t seed) {
    const std::string_view part = partOf(text, seed);
    std::optional<JsonValue> root = parsed(part);
    if (!root) {
        return std::nullopt;
    }

    Mutator(seed, parsed(partOf(donor, seed / 2)).value_or(*root)).mutate(*root);
    return std::string(text).replace(part.data() - text.data(), part.size(), printJson(*root));
}

}  // namespace cinderpath
