/// The part of `Simulation` that runs a career. With none, all of it does nothing.
#include "progress/career.h"

#include "sim/career/career_steps.h"
#include "sim/career/story_quests.h"
#include "sim/simulation.h"

namespace cinderpath {
namespace {

std::optional<CareerStage> stageOfCareer(const Catalog& catalog, State& state, MessageBus& bus) {
    if (!state.career || !state.world.identities.contains(state.focus)) {
        return std::nullopt;
    }
    return CareerStage{catalog, *catalog.campaign, state, bus, *state.career};
}

/// The story comes first, since its rewards are items and experience. Growth comes last, since the
/// hero's might follows from what it wears.
template <typename Step>
void runSteps(const Catalog& catalog, State& state, MessageBus& bus, Step step) {
    if (const std::optional<CareerStage> stage = stageOfCareer(catalog, state, bus)) {
        step(StorySteps{*stage});
        step(GearSteps{*stage});
        step(GrowthSteps{*stage});
    }
}

}  // namespace

void Simulation::beginCareer(const CareerStart& start, const std::string& area) {
    state_.area.id = area;
    state_.career = std::make_shared<Career>(Career{.rng = Rng(state_.rng.next())});
    runSteps(*catalog_, state_, bus_, [&start](const auto& steps) { steps.start(start); });
    bus_.clear();
}

void Simulation::takeCareerFrom(Simulation& left, const std::string& area) {
    state_.area.id = area;
    state_.career = std::move(left.state_.career);
    runSteps(*catalog_, state_, bus_, [](const auto& steps) { steps.arrive(); });
    bus_.clear();
}

void Simulation::takeDecisions(std::span<const Command> commands) {
    for (const Command& command : commands) {
        const auto* decide = std::get_if<Decide>(&command);
        if (decide != nullptr && decide->actor == state_.focus &&
            state_.world.isPresent(decide->actor)) {
            runSteps(*catalog_, state_, bus_,
                     [decide](const auto& steps) { steps.decide(decide->decision); });
        }
    }
    runSteps(*catalog_, state_, bus_, [](const auto& steps) { steps.prepare(); });
}

void Simulation::advanceCareer() {
    runSteps(*catalog_, state_, bus_, [](const auto& steps) { steps.react(); });
    if (const std::optional<CareerStage> stage = stageOfCareer(*catalog_, state_, bus_)) {
        noteSignals(*stage);
    }
}

}  // namespace cinderpath
