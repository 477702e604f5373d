/// How a struct lists its members, once, for saving, loading and hashing.
#pragma once

#include <string_view>

namespace cinderpath {

template <typename Struct>
struct FieldsOf;

template <typename Struct>
concept HasFields = requires { FieldsOf<Struct>::memberNames; };

/// Lists every member, in order. The list is a structured binding, so one that is forgotten does
/// not compile. In snake case, its names are the keys of a save: a member may be renamed or moved,
/// but its name here must stay.
#define CINDERPATH_FIELDS(Struct, ...)                                \
    template <>                                                       \
    struct FieldsOf<Struct> {                                         \
        static constexpr std::string_view structName = #Struct;       \
        static constexpr std::string_view memberNames = #__VA_ARGS__; \
                                                                      \
        static void visit(auto& whole, const auto& takeMembers) {     \
            auto& [__VA_ARGS__] = whole;                              \
            takeMembers(__VA_ARGS__);                                 \
        }                                                             \
    }

}  // namespace cinderpath
