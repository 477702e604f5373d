/// Which members a save leaves out, since reading it gives them back anyway.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <tuple>
#include <type_traits>

#include "core/entity.h"
#include "core/vec2.h"
#include "io/saves/fields.h"

namespace cinderpath {

/// Whether it is 0, false, empty or nobody. An id or a word never is, since what its first value
/// stands for may change.
template <typename Member>
bool isBlankMember(const Member& member) {
    if constexpr (std::is_same_v<Member, double>) {
        return std::bit_cast<std::uint64_t>(member) == 0;
    } else if constexpr (std::is_integral_v<Member> || std::is_same_v<Member, Entity>) {
        return member == Member{};
    } else if constexpr (std::is_same_v<Member, Vec2>) {
        return isBlankMember(member.x) && isBlankMember(member.y);
    } else if constexpr (requires { member.has_value(); }) {
        return !member.has_value();
    } else if constexpr (requires { typename std::tuple_size<Member>::type; }) {
        return std::ranges::all_of(member,
                                   [](const auto& element) { return isBlankMember(element); });
    } else if constexpr (requires { member.size(); }) {
        return member.begin() == member.end();
    } else {
        return false;
    }
}

/// Which members are blank in a new one, and so need not be written while they still are.
template <HasFields Struct>
std::uint64_t blanksOfDefault() {
    std::uint64_t blanks = 0;
    if constexpr (std::is_default_constructible_v<Struct>) {
        const Struct fresh{};
        FieldsOf<Struct>::visit(fresh, [&blanks](const auto&... members) {
            static_assert(sizeof...(members) <= 64);
            unsigned index = 0;
            ((blanks |= std::uint64_t{isBlankMember(members)} << index++), ...);
        });
    }
    return blanks;
}

}  // namespace cinderpath
