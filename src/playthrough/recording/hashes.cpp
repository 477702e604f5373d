#include "playthrough/recording/hashes.h"

#include "io/saves/state_fields.h"
#include "playthrough/recording/hasher.h"

namespace cinderpath {
namespace {

/// It takes every member that `state_fields.h` lists, but for those that are given a form here.
class StateHasher : public Hasher<StateHasher> {
public:
    explicit StateHasher(const Catalog& definitions) : Hasher(definitions) {}
    using Hasher::mix;

    /// A team never changes, and its number depends on the order of files.
    void mix(TeamId /*team*/) {}

    // The bodies are the footprints, and the navmeshes follow from the doors.
    void mix(const Space& /*space*/) {}
    void mix(const Navigation& navigation) { add(navigation.revision()); }

    // These are the level's.
    void mix(const std::shared_ptr<const SenseLayout>& /*layout*/) {}
    void mix(const Trigger& /*trigger*/) {}
    void mix(const TriggerArea& /*area*/) {}
    void mix(const Placement& /*placement*/) {}
    void mix(const PawnScript& /*script*/) {}
    void mix(const CareerArea& /*area*/) {}

    /// The rest of the slots show in the rows of their tenants.
    void mix(const Entities& entities) {
        add(entities.removed());
        for (const std::uint32_t slot : entities.freeSlots()) {
            add(slot, entities.slots()[slot].generation);
        }
    }

    /// The words are the level's, and change nothing.
    void mix(const Table<Caption>& captions) {
        for (const auto& [entity, caption] : captions) {
            if (caption.timesHeard > 0) {
                add(entity, caption.timesHeard);
            }
        }
    }

    /// Likewise.
    void mix(const Meeting& meeting) {
        Meeting wordless = meeting;
        wordless.speech.clear();
        wordless.choices.assign(meeting.choices.size(), "");
        addMembersOf(wordless);
    }

    // A level that is no arena has the hash that it would have in a game with none.
    void mix(const std::optional<HordeRun>& run) {
        if (run) {
            add(*run);
        }
    }
    void mix(const Table<HordeMember>& members) {
        for (const auto& [entity, member] : members) {
            add(entity, member);
        }
    }

    void mix(const std::shared_ptr<Career>& career) {
        if (career) {
            add(*career);
        }
    }
};

}  // namespace

std::uint64_t hashOf(const Simulation& simulation) {
    StateHasher hasher(simulation.catalog());

    // A result leaves no mark on the state, and nor does the lack of a message.
    const MessageBus& bus = simulation.bus();
    bus.forEach([&](const auto& message) {
        if constexpr (requires { message.entity; }) {
            // A recording does not keep which stale id a command had.
            const bool isKnown = simulation.world().identities.contains(message.entity);
            hasher.of(isKnown ? message.entity : Entity{});
        }
    });
    for (const OrderEnded& ending : bus.messages<OrderEnded>()) {
        hasher.of(ending.order, ending.result, ending.reason);
    }
    return hasher.of(simulation.state());
}

}  // namespace cinderpath
