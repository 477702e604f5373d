#include "sound/casting.h"

#include <gtest/gtest.h>

#include "support/hearing.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

TEST(Casting, ANewMonsterGetsTheDefaultVoiceAndALargerOneIsDeeper) {
    const Catalog& catalog = shippedData().catalog;
    Kind troll = catalog[catalog.findKind("ghoul").value()];
    troll.id = "troll";
    troll.radius = 0.6;
    const Casting casting(shippedSounds().cues, troll);

    EXPECT_EQ(casting.soundAt(Moment::Death), shippedSounds().find("monster_death"));
    EXPECT_NEAR(casting.pitch(), -6, 1e-9);
}

TEST(WeaponSounds, EveryModeOfEveryWeaponIsHeardAsItIsReleased) {
    const Catalog& catalog = shippedData().catalog;
    for (const std::string_view id : catalog.weaponIds()) {
        const Weapon& weapon = catalog[catalog.findWeapon(id).value()];
        for (std::size_t mode = 0; mode < weapon.modes.size(); ++mode) {
            EXPECT_TRUE(Casting(shippedSounds().cues, weapon, mode).soundAt(Moment::Fire)) << id;
        }
    }
}

}  // namespace
}  // namespace cinderpath
