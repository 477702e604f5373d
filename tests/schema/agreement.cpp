#include "schema/agreement.h"

#include <cmath>
#include <map>
#include <optional>

#include <gmock/gmock.h>

#include "core/input_error.h"
#include "schema/schema_walk.h"

namespace cinderpath {
namespace {

using Words = std::set<std::string>;

/// Too far from any name to be taken for a slip, so the error lists all that are allowed.
const std::string nonsense(24, 'q');

/// Beyond any limit that a reader has.
constexpr double vastNumber = 1e18;
constexpr std::size_t longList = 70;

Words listedIn(const std::optional<InputError>& error) {
    constexpr std::string_view lead = "expected one of: ";
    const std::string_view cause = error ? error->cause() : "";
    Words words;
    if (const std::size_t start = cause.find(lead); start != std::string_view::npos) {
        std::istringstream list{std::string(cause.substr(start + lead.size()))};
        for (std::string word; std::getline(list >> std::ws, word, ',');) {
            words.insert(word);
        }
    }
    return words;
}

/// Not a clash with another value, nor a name that nothing has: no schema could know of those.
bool isAboutForm(const InputError& error, const std::string& changedPath) {
    const std::string_view cause = error.cause();
    const std::string_view place = error.place();
    const std::size_t open = place.find('(');
    const std::string_view path =
        open == std::string_view::npos ? "" : place.substr(open + 1, place.size() - open - 2);
    return cause.starts_with("the key '") || cause.starts_with("unknown key") ||
           (cause.starts_with("expected") && changedPath.starts_with(path));
}

class Prober {
public:
    Prober(const std::string& schema, const SampleReader& read) : schema_(&schema), read_(&read) {}

    void probe(const std::vector<SampleSpot>& spots) {
        for (const SampleSpot& spot : spots) {
            if (spot.value().is_object() && !keysOf(*spot.shape).empty()) {
                membersSeen_[spot.shape].update(spot.value());
            }
        }

        std::set<std::array<const Json*, 3>> probed;
        for (const SampleSpot& spot : spots) {
            if (spot.value().is_object()) {
                probeKeys(spot);
            }
            if (probed.insert({spot.member, spot.node, spot.shape}).second) {
                probeValue(spot);
            }
        }

        for (const auto& [shape, keys] : readersKeys_) {
            EXPECT_EQ(keys, keysOf(*shape)) << "the reader's keys, and then the schema's";
        }
    }

private:
    std::optional<InputError> tryOut(const SampleSpot& spot, const Json& value) const {
        Json changed = *spot.sample;
        changed[spot.where] = value;

        std::optional<InputError> error;
        try {
            (*read_)(changed, *spot.sample);
        } catch (const InputError& thrown) {
            error = thrown;
        }

        if (!error) {
            EXPECT_TRUE(schemaAccepts(*schema_, changed))
                << "only the reader takes " << spot.path << " = " << value;
        } else if (isAboutForm(*error, spot.path)) {
            EXPECT_FALSE(schemaAccepts(*schema_, changed))
                << "only the schema takes " << spot.path << " = " << value << '\n'
                << error->what();
        }
        return error;
    }

    void probeValue(const SampleSpot& spot) const {
        static const Json otherTypes = Json::parse(R"([null, true, 7, "", "word", [], {}])");
        for (const Json& other : otherTypes) {
            tryOut(spot, other);
        }

        if (spot.shape->contains("enum")) {
            EXPECT_EQ(listedIn(tryOut(spot, nonsense)), wordsOfShape(*spot.shape)) << spot.path;
        }
        if (spot.value().is_number() || spot.shape->contains("maximum")) {
            probeRange(spot);
        }
        if (spot.value().is_array()) {
            probeLength(spot);
        }
    }

    void probeRange(const SampleSpot& spot) const {
        const Json& shape = *spot.shape;
        const double low = shape.value("minimum", shape.value("exclusiveMinimum", -vastNumber));
        const double high = shape.value("maximum", vastNumber);
        if (shape["type"] == "integer") {
            for (const double whole : {low - 1, low, high, high + 1}) {
                tryOut(spot, static_cast<std::int64_t>(whole));
            }
        } else {
            const auto hairOf = [](double limit) { return 1e-9 * std::max(1.0, std::abs(limit)); };
            for (const double number : {low - hairOf(low), low, high, high + hairOf(high)}) {
                tryOut(spot, number);
            }
        }
        tryOut(spot, low + std::min(0.5, (high - low) / 2));
    }

    void probeLength(const SampleSpot& spot) const {
        const std::size_t least = spot.shape->value("minItems", std::size_t{1});
        const std::size_t most = spot.shape->value("maxItems", longList);
        for (const std::size_t length : {least - 1, least, most, most + 1}) {
            Json::array_t elements = spot.value();
            elements.resize(length, spot.value().back());
            tryOut(spot, elements);
        }
    }

    void probeKeys(const SampleSpot& spot) {
        const Json& object = spot.value();
        const auto tryWith = [&](const std::string& key, const Json& member) {
            Json more = object;
            more[key] = member;
            return tryOut(spot, more);
        };

        for (const auto& [key, member] : object.items()) {
            Json fewer = object;
            fewer.erase(key);
            tryOut(spot, fewer);
        }
        if (keysOf(*spot.shape).empty()) {
            tryWith(nonsense, object.front());
            return;
        }

        // Some keys go only with certain others, so no one object shows them all.
        readersKeys_[spot.shape].merge(listedIn(tryWith(nonsense, 1)));
        if (!spot.where.empty()) {
            readersKeys_[spot.shape].merge(listedIn(tryOut(spot, {{nonsense, 1}})));
        }
        for (const auto& [key, member] : membersSeen_[spot.shape].items()) {
            if (!object.contains(key)) {
                tryWith(key, member);
            }
        }
    }

    const std::string* schema_;
    const SampleReader* read_;

    // By shape.
    std::map<const Json*, Json> membersSeen_;
    std::map<const Json*, Words> readersKeys_;
};

}  // namespace

void expectAgreement(const std::string& schema, const Json& samples, const SampleReader& read) {
    for (const Json& sample : samples) {
        ASSERT_TRUE(schemaAccepts(schema, sample)) << sample;
        read(sample, sample);
        if (sample.is_object()) {
            Json named = sample;
            named["$schema"] = schema + ".schema.json";
            EXPECT_TRUE(schemaAccepts(schema, named));
            read(named, sample);
        }
    }

    const std::vector<SampleSpot> spots = spotsOf(samples, schema);
    EXPECT_THAT(neglectedKeys(schema, spots), testing::IsEmpty());
    Prober(schema, read).probe(spots);
}

}  // namespace cinderpath
