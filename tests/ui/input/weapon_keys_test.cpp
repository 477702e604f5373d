/// Changing weapon by number and by the wheel.

#include <array>

#include <gmock/gmock.h>

#include "ui/gunner.h"

namespace cinderpath {
namespace {

/// The hero has its sword in hand, and a bow, a maul and a staff on 1 to 3.
class WeaponKeys : public testing::Test {
protected:
    WeaponKeys() {
        for (const std::string_view item : {"bow", "maul", "staff"}) {
            gunner.stage.run(
                5, {GiveOrder{gunner.stage["hero"], OrderKind::PickUp, gunner.stage[item]}});
        }
    }

    std::string inHand() const {
        const Simulation& simulation = gunner.stage.simulation;
        return simulation
            .catalog()[simulation.world().pawns.at(gunner.stage["hero"]).weapon.value()]
            .id;
    }

    std::string afterKey(std::size_t number) {
        gunner.input.handle(SlotKeyPressed{number - 1}, gunner.scene());
        gunner.wait(1);
        return inHand();
    }

    Gunner gunner{"sword", R"(, {"name": "bow", "kind": "bow", "at": [5.5, 7]},
                                {"name": "maul", "kind": "maul", "at": [5, 7.5]},
                                {"name": "staff", "kind": "staff", "at": [4.5, 7]})"};
};

TEST_F(WeaponKeys, EachWeaponKeepsItsNumberWhateverWasHeldBefore) {
    const std::array<std::string, 3> weapons{"bow", "maul", "staff"};
    for (const std::size_t number : {1, 2, 3, 1, 3, 2, 1, 2}) {
        EXPECT_EQ(afterKey(number), weapons.at(number - 1));
        gunner.click(Control::NextWeapon);
        gunner.click(Control::LastWeapon);
        gunner.wait(1);
    }
}

TEST_F(WeaponKeys, TheNumberOfTheOneInHandGivesTheHerosOwnBack) {
    afterKey(1);
    afterKey(3);
    EXPECT_EQ(afterKey(3), "sword");
    EXPECT_THAT(gunner.stage.bagOf("hero"),
                testing::ElementsAre("bow", "maul", "staff", "", "", "", "", "", "", ""));
}

TEST_F(WeaponKeys, ANotchEachWayInOnePauseChangesNothing) {
    gunner.click(Control::NextWeapon);
    gunner.click(Control::PreviousWeapon);
    gunner.wait(3);
    EXPECT_EQ(inHand(), "sword");
}

TEST_F(WeaponKeys, NotchesThatWaitAreDroppedWithTheKeys) {
    gunner.click(Control::PreviousWeapon);
    gunner.input.handle(FocusLost{}, gunner.scene());
    gunner.wait(3);
    EXPECT_EQ(inHand(), "sword");
}

}  // namespace
}  // namespace cinderpath
