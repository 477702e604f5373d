#include "io/tiled/editor/merge_json.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// A member of an object, or an element of an array under what tells it from the others.
struct JsonPiece {
    std::string key;
    const JsonValue* value = nullptr;
};

bool isObject(const JsonValue& value) {
    return std::holds_alternative<JsonValue::Object>(value.content);
}

bool haveLikePieces(const JsonValue& a, const JsonValue& b) {
    return a.content.index() == b.content.index() &&
           (isObject(a) || std::holds_alternative<JsonValue::Array>(a.content));
}

bool areSame(const JsonValue* a, const JsonValue* b) {
    return a != nullptr && b != nullptr ? printJson(*a) == printJson(*b) : a == b;
}

std::string keyOf(const JsonValue& element) {
    const JsonValue* label = element.find("name") ? element.find("name") : element.find("id");
    return printJson(label != nullptr ? *label : element);
}

std::vector<JsonPiece> piecesOf(const JsonValue* whole) {
    std::vector<JsonPiece> pieces;
    if (whole == nullptr) {
        return pieces;
    }

    if (const auto* members = std::get_if<JsonValue::Object>(&whole->content)) {
        for (const JsonMember& member : *members) {
            pieces.push_back({member.key, &member.value});
        }
    } else if (const auto* elements = std::get_if<JsonValue::Array>(&whole->content)) {
        for (const JsonValue& element : *elements) {
            pieces.push_back({keyOf(element), &element});
        }
    }
    return pieces;
}

const JsonValue* findPiece(const std::vector<JsonPiece>& pieces, const std::string& key) {
    const auto found = std::ranges::find(pieces, key, &JsonPiece::key);
    return found == pieces.end() ? nullptr : found->value;
}

/// Tiled drops the keys that it does not know, and ids are renumbered, so neither is a change.
bool hasHandiwork(const JsonValue* former, const JsonValue& found) {
    if (former == nullptr || !haveLikePieces(*former, found)) {
        return !areSame(former, &found);
    }

    const std::vector<JsonPiece> formerPieces = piecesOf(former);
    return std::ranges::any_of(piecesOf(&found), [&formerPieces](const JsonPiece& piece) {
        return piece.key != "id" && hasHandiwork(findPiece(formerPieces, piece.key), *piece.value);
    });
}

/// An enum in place of a class, or text in place of a link, has nothing to share with it.
bool isRetyped(const JsonValue* former, const JsonValue& fresh, const JsonValue& found) {
    const JsonValue* type = found.find("type");
    return type != nullptr && !areSame(type, fresh.find("type")) &&
           (former == nullptr || !areSame(type, former->find("type")));
}

JsonValue arrayOf(JsonValue::Object pieces) {
    JsonValue::Array elements;
    elements.reserve(pieces.size());
    for (JsonMember& piece : pieces) {
        elements.push_back(std::move(piece.value));
    }
    return {std::move(elements)};
}

}  // namespace

JsonValue mergeJson(const JsonValue* former, const JsonValue& fresh, const JsonValue& found) {
    if (!haveLikePieces(fresh, found) || isRetyped(former, fresh, found)) {
        return areSame(former, &found) ? fresh : found;
    }

    const std::vector<JsonPiece> formerPieces = piecesOf(former);
    std::vector<JsonPiece> unmatched = piecesOf(&found);
    JsonValue::Object merged;
    for (const auto& [key, value] : piecesOf(&fresh)) {
        const auto match = std::ranges::find(unmatched, key, &JsonPiece::key);
        if (match == unmatched.end()) {
            merged.push_back({key, *value});
        } else {
            merged.push_back({key, mergeJson(findPiece(formerPieces, key), *value, *match->value)});
            unmatched.erase(match);
        }
    }

    for (const auto& [key, value] : unmatched) {
        if (hasHandiwork(findPiece(formerPieces, key), *value)) {
            merged.push_back({key, *value});
        }
    }
    return isObject(fresh) ? JsonValue{std::move(merged)} : arrayOf(std::move(merged));
}

}  // namespace cinderpath
