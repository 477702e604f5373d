/// Does on one map all that the hero could, until nothing more follows. Nothing is ever undone: a
/// door that can be opened counts as open from then on.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "check/ground/leap_search.h"
#include "check/reach/ways_back.h"
#include "io/data/forms/passage_links.h"

namespace cinderpath {

struct ThingProgress {
    bool isPresent = false;
    bool isAwake = false;
    bool isShut = false;

    /// A hand can get to it, and a blow.
    std::optional<Access> touch;
    std::optional<Access> hit;

    /// It has been picked up, worked or spoken to, by the hero or a script.
    bool isUsed = false;
    bool isLooted = false;
};

struct Achievements {
    std::vector<ThingProgress> things;
    std::vector<std::optional<Access>> triggers;
    AreaEntries areas;

    /// What the hero can have, and where each is found if that is on this map.
    std::map<KindId, std::vector<std::optional<Vec2>>> items;
};

struct ExpeditionTerms {
    /// How many leaps and kicks may be tried.
    std::size_t flightBudget = 400'000;

    /// The hero is taken to cross any pit.
    bool ignoresPits = false;
};

class Expedition {
public:
    /// The level and the catalog must outlive it. It and its functions throw `std::length_error`
    /// if the map is too much to mesh.
    Expedition(const Level& level, const Catalog& catalog, const ExpeditionTerms& terms);
    Expedition(const Expedition&) = delete;
    Expedition& operator=(const Expedition&) = delete;
    ~Expedition() = default;

    void arriveAt(Vec2 point);
    void bring(KindId item);

    /// False if nothing has changed since it last ran.
    bool run();

    /// Goes on as if every barrier were open, and notes in each `Access` which was in the way.
    void forceBarriers();

    /// Whether all is done that a finding could be about.
    bool isComplete() const;
    bool hasGivenUp() const { return leaps_ && leaps_->hasGivenUp(); }

    const LevelWiring& wiring() const { return wiring_; }
    const LevelSurvey& survey() const { return survey_; }
    const Territory& territory() const { return territory_; }
    const Achievements& achievements() const { return done_; }
    const std::vector<MapExit>& exits() const { return exits_; }

private:
    /// Spares a search for as long as nothing near its object has changed.
    struct Attempt {
        std::optional<std::vector<std::size_t>> patchesNear;
        std::size_t tally = 0;
    };

    /// Grows whenever anything is done.
    std::size_t tally() const { return deeds_ + territory_.patches().size(); }
    bool isWorthTrying(Attempt& attempt, const Box& box, std::size_t means);

    // In `expedition.cpp`: hands and feet.
    void doWhatIsNear();
    void noticeNewGround();
    bool isSettled(std::size_t thing) const;
    void tryByHand(std::size_t thing);
    void use(std::size_t thing, Access access);
    void tryDoor(std::size_t door);
    void pull(std::size_t lever, bool isByHero);
    void take(KindId item, std::optional<Vec2> place);
    void open(std::size_t barrier);
    bool leap();

    // In `expedition_triggers.cpp`.
    void wake(std::size_t pawn);
    void signal(const std::string& name);

    /// A pawn's signal, which also sets off the trigger of its name.
    void call(const std::string& name);

    std::optional<Access> entryTo(std::size_t area) const;
    std::optional<Access> causeOf(std::size_t trigger) const;
    void setOff(std::size_t number, Access access);

    // In `expedition_blows.cpp`.
    double longestReach(bool isFromAfar) const;
    void tryToHit(std::size_t thing, bool isFromAfar);
    std::optional<Access> accessByWeapon(std::size_t thing, bool isFromAfar);
    std::optional<Access> accessByTurretOrKeg(std::size_t thing);
    bool suits(const FireMode& mode, std::size_t thing) const;
    void hit(std::size_t thing, Access access);
    void loot(std::size_t thing);

    // In `expedition_pawns.cpp`: what goes about by itself.
    void moveOthers();
    Territory& territoryOf(std::size_t pawn);
    std::optional<Access> accessByAir(Vec2 point);
    void meet(std::size_t pawn);
    void ride(std::size_t mount);
    void runScript(std::size_t pawn);
    bool useByScript(std::size_t pawn, std::size_t thing);

    const Level& level_;
    const Catalog& catalog_;
    const Kind& hero_;
    ExpeditionTerms terms_;
    LevelWiring wiring_;
    LevelSurvey survey_;
    WaysBack waysBack_;
    Territory territory_;
    Achievements done_;

    std::size_t deeds_ = 0;
    std::size_t tallyAtRest_ = 0;
    std::vector<MapExit> exits_;
    std::set<std::string> signals_;
    std::set<WeaponId> weapons_;

    /// Vehicles that shoot and do not move, and props that explode.
    std::vector<std::size_t> turrets_;
    std::vector<std::size_t> kegs_;

    /// For each patch, the things that a hand or a swing might get to from it.
    std::vector<std::vector<std::size_t>> thingsNear_;
    std::size_t patchesNoticed_ = 0;

    /// The things that have a script or are near the hero's ground, and are not done with.
    std::set<std::size_t> inPlay_;

    /// One for each thing, and one for each area.
    std::vector<Attempt> touches_;
    std::vector<Attempt> swings_;
    std::vector<Attempt> shots_;
    std::vector<Attempt> entries_;

    /// For each pawn: how many of its script's actions are behind it, and those of the things in
    /// them that it has yet to get to.
    std::vector<std::size_t> actionsDone_;
    std::vector<std::vector<std::size_t>> errands_;

    std::map<std::size_t, Territory> territories_;
    std::optional<Territory> airspace_;
    std::size_t patchesAired_ = 0;
    std::optional<LeapSearch> leaps_;
};

}  // namespace cinderpath
