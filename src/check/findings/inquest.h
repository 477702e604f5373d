/// Follows what a thing waits for, from door to key to door, to the cause or round in a circle.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "check/findings/hindrance_finder.h"
#include "check/reach/expedition.h"

namespace cinderpath {

/// Something that never comes about.
struct Want {
    enum class Sort : std::uint8_t {
        Thing,    ///< that the hero gets to it
        Barrier,  ///< that it opens
        Trigger,  ///< that it goes off
    };

    Sort sort{};
    std::size_t number = 0;

    friend bool operator==(const Want&, const Want&) = default;
};

enum class Deadlock : std::uint8_t { None, Key, Lever };

struct Explanation {
    /// What follows "it".
    std::string words;

    /// What it is to a door that it is itself behind.
    Deadlock deadlock{};
};

class Inquest {
public:
    /// `real` is what the expedition had done before its barriers were forced. All must outlive it.
    Inquest(const Expedition& forced, const Achievements& real, const MapNaming& naming,
            HindranceFinder& hindrances);

    Explanation explain(Want first);

    /// Whether anything on the map is, drops or gives the item.
    bool hasSourceOf(KindId item) const { return sources_.contains(item); }

    /// The thing that the trigger is a part of, or else the trigger.
    Want wantOf(std::size_t trigger) const;

private:
    /// Its words follow "which". If it names a further want, that goes in place of their `{}`.
    struct Clue {
        std::string words;
        std::optional<Want> next;
        Deadlock opens{};
    };

    std::size_t slotOf(Want want) const;
    std::string tell(const std::vector<const Clue*>& chain, const std::string& lastName) const;
    std::string nameOf(Want want) const;
    const Clue& clueTo(Want want, Want first);
    std::vector<Clue> cluesToThing(std::size_t thing);
    std::vector<Clue> cluesToBarrier(std::size_t barrier) const;
    std::vector<Clue> cluesToTrigger(std::size_t trigger);
    std::optional<std::size_t> shutDoorBy(std::size_t thing) const;
    Clue clueToPlace(std::size_t thing);
    std::vector<Clue> cluesFrom(const std::vector<std::size_t>& triggers, const std::string& words,
                                Deadlock opens = {}) const;

    const Expedition* forced_;
    const Achievements* real_;
    const MapNaming* naming_;
    HindranceFinder* hindrances_;
    const Level* level_;

    std::map<KindId, std::vector<Clue>> sources_;

    /// By `slotOf`. Each is empty until it is asked for.
    std::vector<std::vector<Clue>> clues_;
};

}  // namespace cinderpath
