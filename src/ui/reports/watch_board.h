/// What the window says of a scenario that is being watched. Its words are ready to be written.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/entity.h"
#include "core/ticks.h"
#include "core/vec2.h"
#include "ui/hud/key_hint.h"

namespace cinderpath {

/// `Holding` is for what must stay so, and has so far. `Met` and `Failed` never change.
enum class CheckState : std::uint8_t { Waiting, Holding, Met, Failed };

/// An expectation, or a step or a standing check that has failed.
struct BoardCheck {
    CheckState state{};

    /// Such as "met at tick 14".
    std::string status;

    std::string words;

    /// What happened instead, or what a sequence waits for. It may be empty.
    std::string detail;
};

struct BoardMessage {
    Ticks tick = 0;

    /// The event's name as a scenario spells it, or "command" or "check".
    std::string sort;

    std::string words;

    /// `Met` or `Failed` for the news of a check.
    CheckState tone = CheckState::Waiting;

    /// Those whom a command or an event concerns.
    std::vector<Entity> named;
};

struct WatchBoard {
    std::string name;

    /// "Case 2 of 16" or "File 1/3, case 2/16", or empty for the only one.
    std::string position;

    std::string about;
    std::string clock;

    /// How much of the run is over, from 0 to 1.
    double progress = 0;

    std::vector<BoardCheck> checks;

    std::string messagesHeading;

    /// Newest first.
    std::vector<BoardMessage> messages;

    /// `Waiting` until the run is over, and till then it has no words.
    CheckState verdict{};
    std::string verdictWords;

    std::vector<KeyHint> hints;
};

/// What is drawn over the world.
struct WatchMarks {
    /// Whom the camera keeps in view. It may be nobody.
    Entity subject;

    /// Where the subject has walked, in tiles.
    std::span<const Vec2> walked;

    bool showsNames = true;
    bool showsNavmesh = false;
    int zoom = 0;
};

}  // namespace cinderpath
