/// Typed indices into the catalog. Names in files become these at load.
#pragma once

#include <cstdint>

namespace cinderpath {

enum class KindId : std::uint32_t {};
enum class WeaponId : std::uint32_t {};
enum class TeamId : std::uint32_t {};

// Indices into the campaign's lists.
enum class AffixId : std::uint32_t {};
enum class SkillId : std::uint32_t {};
enum class TraitId : std::uint32_t {};
enum class QuestId : std::uint32_t {};

}  // namespace cinderpath
