/// Turns the pointer, the keys and a gamepad into commands for the hero.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "control/command.h"
#include "ui/input/aiming.h"
#include "ui/input/footwork.h"
#include "ui/input/input_event.h"
#include "ui/input/pad_input.h"
#include "ui/input/skill_keys.h"
#include "ui/input/steering.h"
#include "ui/scene.h"
#include "ui/shot_camera.h"
#include "ui/signs/landing.h"

namespace cinderpath {

class PlayerInput {
public:
    /// `scene` is what the player was looking at.
    void handle(const InputEvent& event, const Scene& scene);

    /// Call it before each tick: the clicks since the last one, and what a held button adds.
    /// `speed` is the game's, since a click lasts more ticks when they run faster.
    std::vector<Command> takeCommands(const Scene& scene, double speed = 1);

    /// Those that wait for the next tick, which in a pause may be long in coming.
    const std::vector<Command>& pendingCommands() const { return commands_; }

    /// Nothing until the pointer has been over the window.
    const std::optional<Vec2>& pointer() const { return pointer_; }

    /// With a pad in hand there is no cursor, and the highlight is the pad's.
    void setUsesPad(bool usesPad) { usesPad_ = usesPad; }
    bool usesPad() const { return usesPad_; }

    /// A panel has the pointer, so nothing under it is pointed at.
    void setPointerCovered(bool isCovered) { isPointerCovered_ = isCovered; }

    void setKickStyle(KickStyle style) { footwork_.setKickStyle(style); }

    /// What the interface takes as pointed at: the pointer, or the slot that a pad has chosen.
    std::optional<Vec2> focus(const Scene& scene) const;

    /// What a press of `control` would order now. Nothing over the panel, or for a dead hero.
    std::optional<GiveOrder> orderFor(Control control, const Scene& scene) const;

    /// The thing that a click would be about, to be highlighted.
    Entity hovered(const Scene& scene) const;

    /// The shot in the air that a click would be aimed at. Null if none.
    const Projectile* hoveredShot(const Scene& scene) const;

    /// Where the lob or the wide blast in hand would go off, if that is what is in hand.
    std::optional<Landing> landing(const Scene& scene) const;

    /// The scene as the player sees it, which is from the hero unless a shot is being guided.
    Scene framed(Scene scene) const;

private:
    /// A button that went down over the world, and has not come up.
    struct Hold {
        Control control{};

        /// A hold that began on a target rests until that order is over and the pointer has moved
        /// from here, so that the hero stands still after a kill.
        std::optional<Vec2> restsAt;

        Ticks age = 0;

        /// It has attacked while the hero was steered, and does not turn to walking when that ends.
        bool hasSteered = false;

        bool beganOnEnemy = false;
        Vec2 beganAt;
    };

    void steer(const SteeringKeyChanged& change);
    void releaseAll();
    GiveOrder fireAt(Entity target, Control control, const Scene& scene) const;
    void press(Control control, const Scene& scene);
    void release(Control control);
    void beginHold(Control control, const GiveOrder& order, const Scene& scene);
    void advanceHold(const Scene& scene, double speed);
    void continueHold(const Scene& scene);
    void keepFiring(const Scene& scene);
    void keepWalking(Vec2 point, const Scene& scene);
    bool hasLeftTarget(const Scene& scene) const;
    void endPractice(const Scene& scene);

    // In player_input_weapons.cpp.
    bool changeWeapon(Control control, const Scene& scene);
    void stepBackAWeapon(const Scene& scene);
    bool burstGuidedShot(const InputEvent& event, const Scene& scene);
    void guide(const Projectile& shot, const Scene& scene);
    const Projectile* shotAimedAt(Control control, const Scene& scene) const;

    // In player_input_pointing.cpp.
    std::optional<GiveOrder> unqueuedOrderFor(Control control, const Scene& scene) const;

    // In player_input_skills.cpp.
    void pressSlot(std::size_t slot, const Scene& scene);
    bool clickSkill(Control control, const Scene& scene);
    bool advanceSkills(const Scene& scene);
    GiveOrder orderOfSkill(std::size_t slot, const Scene& scene) const;

    // In player_input_footwork.cpp.
    bool pressMove(Control control, const Scene& scene);
    Vec2 wayOfDodge(const Scene& scene) const;
    void resumeAfterLeap(const Scene& scene);

    static std::uint8_t modeFor(Control control) { return control == Control::Secondary ? 1 : 0; }
    bool isDown(Control control) const { return down_.contains(control); }
    bool isSteering() const { return steering_.direction() != Vec2{}; }
    bool isHeldToFire() const;
    bool isOverWorld(const Scene& scene) const;

    std::optional<Vec2> pointer_;
    std::set<Control> down_;
    std::optional<Hold> hold_;
    std::optional<Vec2> lastWalkGoal_;
    std::vector<Command> commands_;

    /// The targets that never break which were clicked. Each is attacked once, or for as long as
    /// the button is down.
    std::set<Entity> practiceTargets_;

    /// Notches of the wheel that are still to be acted on. Each needs the bag as the last left it.
    int weaponsBack_ = 0;

    /// The hero took off or was in the air on the last tick.
    bool wasLeaping_ = false;

    /// A skill has broken in on what the hero was doing, and on this order, if that is to go on.
    bool wasUsingSkill_ = false;
    std::optional<GiveOrder> interrupted_;

    ShotCamera camera_;
    SkillKeys skills_;
    Footwork footwork_;
    Steering steering_;
    PadInput pad_;
    bool usesPad_ = false;
    bool isPointerCovered_ = false;
};

}  // namespace cinderpath
