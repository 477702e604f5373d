/// What a save calls weapons.
#include "io/saves/content_names.h"

#include <stdexcept>

#include <gmock/gmock.h>

#include "support/stage.h"

namespace cinderpath {
namespace {

/// One that had none would stop the game from being saved while anything held it.
TEST(SavedNames, EveryWeaponOfTheGameHasOneThatLeadsBackToIt) {
    const Catalog& catalog = shippedData().catalog;
    const ContentNames names(catalog, {});
    const auto exists = [&catalog](WeaponId weapon) {
        try {
            return !catalog[weapon].modes.empty();
        } catch (const std::out_of_range&) {
            return false;
        }
    };

    std::uint32_t count = 0;
    for (; exists(WeaponId{count}); ++count) {
        EXPECT_EQ(names.findWeapon(names.nameOf(WeaponId{count})), WeaponId{count});
    }
    EXPECT_GT(count, catalog.weaponIds().size());
}

}  // namespace
}  // namespace cinderpath
