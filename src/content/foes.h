/// Which kinds the hero must expect a fight from.
#pragma once

#include <optional>

#include "content/catalog.h"

namespace cinderpath {

inline bool isFoeOf(const Kind& kind, std::optional<TeamId> team) {
    const std::optional<PawnPart>& pawn = kind.pawn;
    return pawn && pawn->mind && pawn->mind->startsFights() && (!pawn->team || pawn->team != team);
}

inline bool isFoeOfHero(const Kind& kind, const Catalog& catalog) {
    const std::optional<KindId> hero = catalog.findKind(heroId);
    return isFoeOf(kind, hero ? catalog[*hero].pawn.value().team : std::nullopt);
}

}  // namespace cinderpath
