#include "scenario/conversion/convert_take.h"

#include <algorithm>

#include <fmt/core.h>

#include "content/campaign/campaign.h"
#include "control/order.h"
#include "core/input_error.h"
#include "io/json/json_forms.h"
#include "playthrough/recording/hashes.h"
#include "scenario/conversion/retelling.h"
#include "scenario/conversion/stage_of_take.h"
#include "scenario/conversion/step_form.h"
#include "scenario/read_scenario.h"
#include "scenario/run_scenario.h"

namespace cinderpath {
namespace {

/// The game ignores the key of a slot that the bag lacks, but a scenario refuses it.
bool isBeyondBag(const NamedCommand& named, const Playthrough& start) {
    const auto* use = std::get_if<UseBag>(&named.command);
    const Bag* bag = start.simulation().world().bags.find(start.entityNamed(named.subject));
    return use != nullptr && bag != nullptr && use->slot >= bag->slots.size();
}

/// It was turned down at once, and a scenario has no name for its target.
bool isQueuedForNobody(const NamedCommand& named) {
    const auto* order = std::get_if<GiveOrder>(&named.command);
    return order != nullptr && order->isQueued && takesTarget(order->order) && named.target.empty();
}

JsonValue stepsOf(const Take& take, const Playthrough& start) {
    JsonValue::Array steps;
    for (const NamedCommand& named : take.commands) {
        if (!named.subject.empty() && !isBeyondBag(named, start) && !isQueuedForNobody(named)) {
            steps.push_back(stepOf(named, take.catalog.campaign.get()));
        }
    }
    return {std::move(steps)};
}

JsonValue careerOf(const Take& take) {
    const Growth& growth = take.catalog.campaign->growth;
    return {
        JsonValue::Object{{"level", {static_cast<double>(take.career->level)}},
                          {"area_level", {static_cast<double>(std::max(1, take.level.areaLevel))}},
                          {"difficulty", {growth.difficulties.at(take.career->difficulty).id}},
                          {"new_game", {take.career->isNewGame}}}};
}

/// A row, an entity, a step or an event to a line, so that each is easy to edit or delete.
std::string printList(const JsonValue::Array& elements, const std::string& indent) {
    std::string text = "[";
    for (const JsonValue& element : elements) {
        text += (&element == elements.data() ? "\n  " : ",\n  ") + indent;
        if (const JsonValue* sequence = element.find("sequence")) {
            text += fmt::format(
                R"({{"sequence": {}}})",
                printList(std::get<JsonValue::Array>(sequence->content), indent + "  "));
        } else {
            text += printJson(element);
        }
    }
    return text + (elements.empty() ? "]" : "\n" + indent + "]");
}

std::string printScenario(const JsonValue::Object& members) {
    std::string text = "{";
    for (const JsonMember& member : members) {
        const auto* list = std::get_if<JsonValue::Array>(&member.value.content);
        const bool isList = list != nullptr && member.key != "hero";
        text += fmt::format("{}\n  \"{}\": {}", &member == members.data() ? "" : ",", member.key,
                            isList ? printList(*list, "  ") : printJson(member.value));
    }
    return text + "\n}\n";
}

}  // namespace

ConvertedTake convertTake(const Take& take, const std::string& recording,
                          const std::filesystem::path& file) {
    if (take.hashes.empty()) {
        throw InputError(recording, "", "this take has no finished tick; choose one with --take");
    }

    if (take.save) {
        throw InputError(recording, "",
                         "this take begins from a save, which a scenario cannot; choose another "
                         "with --take");
    }

    const std::string name = std::filesystem::path(recording).filename();
    JsonValue::Object members{{"about", {"What happened in " + name}}};
    std::ranges::move(stageOf(take, recording, file), std::back_inserter(members));
    if (take.career) {
        members.push_back({"career", careerOf(take)});
    }

    Replayer replayer(take);
    const Playthrough& playthrough = replayer.playthrough();
    members.push_back({"seconds", toJson(toSeconds(take.length))});
    members.push_back({"steps", stepsOf(take, playthrough)});

    // The tick that a crash cut short is among the steps, but is not run here.
    Retelling retelling(take, playthrough);
    for (std::size_t tick = 0; tick < take.hashes.size(); ++tick) {
        replayer.tick();
        retelling.observe();
    }
    members.push_back({"expect", {retelling.expectations()}});

    return {.text = printScenario(members),
            .lastTick = playthrough.simulation().world().now,
            .lastHash = hashOf(playthrough.simulation()),
            .divergence = replayer.divergence()};
}

std::vector<std::string> tryConversion(const ConvertedTake& converted,
                                       const std::filesystem::path& file, const GameData& data) {
    std::vector<std::string> faults;
    RunObserver observer;
    observer.afterTick = [&](const FinishedTick& finished) {
        if (finished.tick == converted.lastTick &&
            hashOf(finished.playthrough.simulation()) != converted.lastHash) {
            faults.emplace_back("It does not end in the same state as the recording.");
        }
    };

    try {
        const Scenario scenario = readScenario(JsonDocument(file).root(), data);
        for (const Failure& failure : runScenario(scenario, observer)) {
            faults.push_back("It fails: " + describe(failure));
        }
    } catch (const InputError& error) {
        faults.push_back(fmt::format("It needs mending before it can run: {}", error.what()));
    }
    return faults;
}

}  // namespace cinderpath
