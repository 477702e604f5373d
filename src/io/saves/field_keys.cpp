#include "io/saves/field_keys.h"

#include <algorithm>

namespace cinderpath {
namespace {

struct FieldNote {
    std::string_view structName;
    std::string_view key;
    FieldSense sense{};
    std::span<const std::string_view> elementKeys;
};

constexpr auto fieldNotes = std::to_array<FieldNote>({
    {"Afflictions", "until", FieldSense::Plain, statusNames},
    {"CareerStart", "difficulty", FieldSense::Difficulty},
    {"Character", "attributes", FieldSense::Plain, statNames},
    {"Character", "difficulty", FieldSense::Difficulty},
    {"Chronicle", "areas_seen", FieldSense::Area},
    {"Chronicle", "waystones", FieldSense::Area},
    {"Meeting", "destination", FieldSense::Area},
    {"Possessions", "worn", FieldSense::Plain, gearSlotNames},
    {"SavedMap", "fingerprint", FieldSense::Digits},
    {"SaveSetting", "edition", FieldSense::Digits},
    {"SaveSetting", "seed", FieldSense::Digits},
});

}  // namespace

std::vector<FieldKey> keysOfMembers(std::string_view structName, std::string_view memberNames) {
    std::vector<FieldKey> keys(1);
    for (const char letter : memberNames) {
        if (letter == ',') {
            keys.emplace_back();
        } else if (letter >= 'A' && letter <= 'Z') {
            keys.back().key += {'_', static_cast<char>(letter - 'A' + 'a')};
        } else if (letter != ' ') {
            keys.back().key += letter;
        }
    }

    for (FieldKey& field : keys) {
        const auto* note = std::ranges::find_if(fieldNotes, [&](const FieldNote& each) {
            return each.structName == structName && each.key == field.key;
        });
        if (note != fieldNotes.end()) {
            field.sense = note->sense;
            field.elementKeys = note->elementKeys;
        }
    }
    return keys;
}

}  // namespace cinderpath
