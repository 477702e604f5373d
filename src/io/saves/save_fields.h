/// The members of what a save holds besides the state.
#pragma once

#include "io/saves/field_keys.h"
#include "io/saves/save_setting.h"
#include "sim/travel_party.h"

namespace cinderpath {

CINDERPATH_FIELDS(SaveSetting, edition, seed, careerStart, maps, here, resumesAt, lessons,
                  owesEnding);
CINDERPATH_FIELDS(SavedMap, source, isInGame, fingerprint, start, explored);
CINDERPATH_FIELDS(CareerStart, difficulty, level, isNewGame);
CINDERPATH_FIELDS(Traveller, entity, identity, pawn, health, bag, mana, shield, caption, isLed);

}  // namespace cinderpath
