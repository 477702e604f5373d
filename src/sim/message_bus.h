/// One typed channel for each kind of message. It holds one tick's worth.
#pragma once

#include <array>
#include <span>
#include <type_traits>

#include "core/channel.h"
#include "world/messages.h"

namespace cinderpath {

template <typename... Messages>
class BusOf {
public:
    template <typename Message>
    Reader<Message> reader() {
        return Reader<Message>(channel<Message>());
    }

    template <typename Message>
    Writer<Message> writer() {
        return {channel<Message>(), journal_, numberOf<Message>()};
    }

    /// For observers: what the last tick published on one channel.
    template <typename Message>
    std::span<const Message> messages() const {
        return static_cast<const Channel<Message>&>(channels_).messages();
    }

    /// For observers: calls `visit` with every message of the last tick, in the order published.
    template <typename Visitor>
    void forEach(Visitor&& visit) const {
        std::array<std::size_t, sizeof...(Messages)> visited{};
        for (const std::uint8_t number : journal_) {
            const std::size_t index = visited.at(number)++;
            ((number == numberOf<Messages>() ? visit(messages<Messages>()[index]) : void()), ...);
        }
    }

    void clear() {
        (channel<Messages>().clear(), ...);
        journal_.clear();
    }

private:
    /// A `std::tuple` this long would add seconds to the compiling of all that reads the bus.
    struct Channels : Channel<Messages>... {};

    template <typename Message>
    Channel<Message>& channel() {
        return channels_;
    }

    template <typename Message>
    static consteval std::uint8_t numberOf() {
        constexpr std::array isIt{std::is_same_v<Message, Messages>...};
        std::uint8_t number = 0;
        while (!isIt.at(number)) {
            ++number;
        }
        return number;
    }

    Channels channels_;
    Journal journal_;
};

class MessageBus
    : public BusOf<OrderEnded, ActionFailed, PathChanged, Moved, Arrived, PickUpRequested, PickedUp,
                   BagActionRequested, ItemUsed, ItemRefused, Dropped, InteractionRequested,
                   Interacted, DoorMoved, Switched, AttackRequested, SteeringRequested, Fired,
                   Bounced, Pierced, Stuck, Detonated, Blasted, LockWarned, LockBroken,
                   DamageRequested, Damaged, Afflicted, Recovered, Died, Spawned, LeapRequested,
                   Leapt, WallKicked, Landed, Fell, PostureChanged, Relocated, Departed, Mounted,
                   Dismounted, DismountRefused, Rammed, NoiseMade, NoiseHeard, WarinessChanged,
                   Said, Signalled, Awoke, Healed, ShieldRequested, ShieldRaised, ShieldBroke,
                   Severed, CorpseBurst, Unlocked, Narrated, Given, Appeared, Answered,
                   ExperienceGained, LevelGained, SkillLearned, PhaseBegan, GoldGained, ItemMoved,
                   DecisionRefused, Addressed, QuestAdvanced, WaystoneFound, CheckpointReached,
                   Revived, ActEnded, WaveBegan, WaveCleared, Scored> {};

}  // namespace cinderpath
