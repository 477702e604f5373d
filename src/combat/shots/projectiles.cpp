#include "combat/shots/projectiles.h"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "combat/shots/contact.h"
#include "combat/shots/detonation.h"
#include "combat/shots/lob.h"
#include "combat/shots/responses.h"
#include "combat/shots/shooting_down.h"
#include "core/disc_sweep.h"

namespace cinderpath {
namespace {

/// Less of a lifespan than this is rounding, in seconds.
constexpr double spentLifespan = 1e-9;

/// The time of what does not happen in this tick.
constexpr double never = std::numeric_limits<double>::infinity();

/// One projectile's tick, as straight legs at an even speed. Times are seconds into the tick.
class Flight {
public:
    Flight(Projectile& shot, const Battlefield& field)
        : shot_(&shot),
          mode_(&field.modeOf(shot)),
          field_(&field),
          clock_(std::exchange(shot.delay, 0)) {
        const double seconds = std::min(secondsPerTick - clock_, shot.secondsLeft);
        endsAt_ = clock_ + seconds;
        expires_ = shot.secondsLeft - seconds <= spentLifespan;
        if (seconds > 0) {
            speed_ = (mode_->distanceAfter(shot.age + seconds) - mode_->distanceAfter(shot.age)) /
                     seconds;
        }
        planLeg();
    }

    Projectile& shot() const { return *shot_; }

    /// When something next happens to it, other shots aside.
    double eventAt() const { return eventAt_; }

    /// No further than this from where it is can it touch anything in this tick.
    double span() const { return mode_->radius + speed_ * (endsAt_ - clock_); }

    void meetEvent() {
        advanceTo(legEndsAt_);
        if (contact_) {
            respond(*shot_, *contact_, *field_);
        } else if (legEndsAt_ == endsAt_ && mode_->isLob()) {
            land(*shot_, *field_);
        } else if (legEndsAt_ == endsAt_) {
            detonate(*shot_, {.cause = DetonationCause::Spent}, *field_);
        }
        planLeg();
    }

    /// When it would hit the other on their present legs.
    double hitsAt(const Flight& other) const {
        const double from = std::max(clock_, other.clock_);
        const double until = std::min(legEndsAt_, other.legEndsAt_);
        if (until < from || !isFlying(*shot_) || !canHit(*shot_, *other.shot_, *field_)) {
            return never;
        }

        const Vec2 offset = placeAt(from) - other.placeAt(from);
        const std::optional<double> share =
            shareBeforeDisc(offset, placeAt(until) - other.placeAt(until) - offset,
                            mode_->radius + other.mode_->radius);
        return share ? from + (until - from) * *share : never;
    }

    void hit(Flight& other, double time) {
        advanceTo(time);
        other.advanceTo(time);
        respond(*shot_,
                {.with = Contact::With::Shot,
                 .normal = directionOf(shot_->at - other.shot_->at, -shot_->direction),
                 .shot = other.shot_},
                *field_);
        planLeg();
        other.planLeg();
    }

    void finish() { advanceTo(endsAt_); }

private:
    Vec2 placeAt(double time) const {
        return shot_->at + shot_->direction * (speed_ * (time - clock_));
    }

    void advanceTo(double time) {
        if (isFlying(*shot_)) {
            const double seconds = time - clock_;
            shot_->at = placeAt(time);
            shot_->height = heightAfter(*shot_, *mode_, seconds);
            shot_->age += seconds;
            shot_->secondsLeft -= seconds;
        }
        clock_ = time;
    }

    /// A lob's leg ends where it passes the height of bodies, so that each leg is high or low.
    void planLeg() {
        eventAt_ = never;
        if (!isFlying(*shot_)) {
            speed_ = 0;
            legEndsAt_ = secondsPerTick;
            return;
        }

        const double bodyHeight = field_->catalog.rules.bodyHeight;
        const double crossing = secondsToCross(*shot_, *mode_, bodyHeight).value_or(never);
        legEndsAt_ = std::min(endsAt_, clock_ + crossing);

        const double seconds = legEndsAt_ - clock_;
        const bool isHigh = heightAfter(*shot_, *mode_, seconds / 2) > bodyHeight;
        contact_ = firstContactInFlight(*shot_, speed_ * seconds, isHigh, *field_);
        if (contact_) {
            const double before = speed_ > 0 ? contact_->distance / speed_ : 0;
            legEndsAt_ = std::min(legEndsAt_, clock_ + before);
        }
        if (contact_ || legEndsAt_ < endsAt_ || expires_) {
            eventAt_ = legEndsAt_;
        }
    }

    Projectile* shot_;
    const FireMode* mode_;
    const Battlefield* field_;

    double clock_;
    double endsAt_ = 0;
    bool expires_ = false;
    double speed_ = 0;

    double legEndsAt_ = 0;
    double eventAt_ = never;
    std::optional<Contact> contact_;
};

/// A shot, and another that it is near enough to hit in this tick.
struct Threat {
    Flight* shot = nullptr;
    Flight* target = nullptr;
};

std::vector<Threat> threatsAmong(std::vector<Flight>& flights) {
    std::vector<Threat> threats;
    for (Flight& target : flights) {
        if (target.shot().health <= 0) {
            continue;
        }
        for (Flight& shot : flights) {
            if (canBeShotDown(target.shot(), shot.shot().team) &&
                distance(shot.shot().at, target.shot().at) <= shot.span() + target.span()) {
                threats.push_back({&shot, &target});
            }
        }
    }
    return threats;
}

/// Those to which anything can happen in this tick, in order. Most only fly on.
std::vector<Flight*> eventfulAmong(std::vector<Flight>& flights,
                                   const std::vector<Threat>& threats) {
    std::vector<Flight*> eventful;
    for (Flight& flight : flights) {
        if (flight.eventAt() != never) {
            eventful.push_back(&flight);
        }
    }
    for (const auto& [shot, target] : threats) {
        eventful.insert(eventful.end(), {shot, target});
    }

    std::ranges::sort(eventful);
    eventful.erase(std::ranges::unique(eventful).begin(), eventful.end());
    return eventful;
}

/// False if nothing is left to happen in this tick.
bool meetEarliestEvent(const std::vector<Flight*>& flights, const std::vector<Threat>& threats) {
    Flight& earliest =
        **std::ranges::min_element(flights, {}, [](const Flight* each) { return each->eventAt(); });

    double time = earliest.eventAt();
    const Threat* collision = nullptr;
    for (const Threat& threat : threats) {
        if (const double hitsAt = threat.shot->hitsAt(*threat.target); hitsAt < time) {
            time = hitsAt;
            collision = &threat;
        }
    }

    if (collision != nullptr) {
        collision->shot->hit(*collision->target, time);
    } else if (time != never) {
        earliest.meetEvent();
    }
    return time != never;
}

}  // namespace

void sweepProjectiles(const Battlefield& field) {
    std::vector<Projectile>& projectiles = field.combat.projectiles;
    for (Projectile& shot : projectiles) {
        shot.previous = shot.at;
        shot.previousHeight = shot.height;
    }
    burnFuses(field);

    std::vector<Flight> flights;
    flights.reserve(projectiles.size());
    for (Projectile& shot : projectiles) {
        flights.emplace_back(shot, field);
    }

    const std::vector<Threat> threats = threatsAmong(flights);
    const std::vector<Flight*> eventful = eventfulAmong(flights, threats);
    while (!eventful.empty() && meetEarliestEvent(eventful, threats)) {
    }
    for (Flight& flight : flights) {
        flight.finish();
    }
}

void removeEndedShots(CombatState& combat) {
    std::erase_if(combat.projectiles, [](const Projectile& shot) { return shot.hasEnded; });
}

}  // namespace cinderpath
