/// Where a pawn's feet and torso point, and how far through a stride its legs are.
#pragma once

#include "animation/manner.h"

namespace cinderpath {

/// What a pawn has done since it was last drawn.
struct Motion {
    float seconds = 0;
    Vec2 moved;   ///< in tiles
    Vec2 facing;  ///< a unit vector

    Manner manner;
};

/// Of two unit vectors.
Heading headingOf(Vec2 travel, Vec2 facing);

class Legs {
public:
    /// `idlePhase` keeps a crowd from breathing in step.
    Legs(const Figure& figure, Vec2 facing, float idlePhase, const Manner& manner = {});

    void advance(const Figure& figure, const Motion& motion);

    /// Stands, untwists and turns to the side, which is what a death clip expects beneath it.
    void goLimp(const Figure& figure, float seconds);

    bool isWalking() const;

    /// With no action.
    const Pose& pose() const { return pose_; }

private:
    void walk(const Figure& figure, const Motion& motion);
    void stand(const Figure& figure, const Motion& motion);
    void changeTo(const Playing& stance, float blendSeconds);
    void fadeFormerStance(float seconds);

    Pose pose_;

    /// Where the torso would point if it could twist that far, in degrees.
    float aim_ = 0;

    float speed_ = 0;  ///< smoothed, in tiles a second
    float secondsStill_ = 1;
    float blendSeconds_ = 1;
    float idlePhase_ = 0;
    bool isShuffling_ = false;
};

}  // namespace cinderpath
