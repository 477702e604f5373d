#include "scenario/narration.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

namespace cinderpath {
namespace {

std::string textOf(const JsonValue& value) {
    const auto* text = std::get_if<std::string>(&value.content);
    return text != nullptr ? *text : printJson(value);
}

struct EventPhrases {
    std::string_view event;

    /// What follows the entity's name. A word in braces is a field; a phrase with one missing is
    /// left out.
    std::array<std::string_view, 3> phrases;
};

constexpr auto phrasesOfEvents = std::to_array<EventPhrases>({
    {"moved", {" moved to {at}"}},
    {"path_changed", {" found a path: {result}"}},
    {"arrived", {" arrived at {at}", ", in reach of {target}"}},
    {"order_ended", {"'s {order}", " order ended: {result}", " ({reason})"}},
    {"picked_up", {" picked up {target}"}},
    {"interacted", {" interacted with {target}"}},
    {"opened", {" opened"}},
    {"shut", {" shut"}},
    {"used", {" used {kind}"}},
    {"dropped", {" dropped {kind}"}},
    {"spawned", {" appeared at {at}"}},
    {"fired", {" attacked"}},
    {"bounced", {"'s shot bounced at {at}"}},
    {"detonated", {"'s shot ended at {at}", ": {result}", " {target}"}},
    {"pierced", {"'s shot pierced at {at}", ": {target}"}},
    {"stuck", {"'s shot stuck at {at}", " in {target}"}},
    {"blasted", {"'s blast at {at}", " reached a radius of {radius}"}},
    {"lock_warned", {" was warned of a seeker", " from {source}"}},
    {"lock_broken", {" shook off a seeker", " from {source}"}},
    {"switched", {" was switched", " by {source}"}},
    {"afflicted", {" was {status}"}},
    {"recovered", {" was no longer {status}"}},
    {"damaged", {" took {amount} damage", " from {source}", " ({result})"}},
    {"died", {" died"}},
    {"leapt", {" leapt from {at}"}},
    {"wall_kicked", {" kicked off a wall at {at}"}},
    {"landed", {" landed at {at}"}},
    {"fell", {" fell into a pit at {at}"}},
    {"posture_changed", {" was now {result}"}},
    {"wariness_changed", {" was now {result}"}},
    {"relocated", {" came out at {at}", " by {target}"}},
    {"departed", {" left the map", " by {target}"}},
    {"mounted", {" got on {target}"}},
    {"dismounted", {" got off {target}"}},
    {"dismount_refused", {" could not get off {target}", " ({reason})"}},
    {"rammed", {" rammed", " {target}", " at {at}"}},
    {"noise", {" made a noise of {amount}", " at {at}"}},
    {"heard", {" heard", " {source}", " ({result})"}},
    {"said", {" said: {text}"}},
    {"signalled", {" gave the signal {text}"}},
    {"awoke", {" awoke"}},
    {"unlocked", {" unlocked {target}", " with {kind}"}},
    {"appeared", {" had been held back for a trigger"}},
    {"given", {" was given {kind}"}},
    {"narrated", {" read: {text}"}},
    {"answered", {" told {target}", ": {text}"}},
    {"healed", {" was healed by {amount}", " from {source}"}},
    {"shield_raised", {" raised a shield"}},
    {"shield_broke", {"'s shield broke"}},
    {"severed", {" lost a part: {part}"}},
    {"burst", {"'s corpse burst", " at a blow from {source}"}},
    {"experience_gained", {" gained {amount} experience"}},
    {"level_gained", {" reached level {level}"}},
    {"skill_learned", {" learned {skill}", " at rank {rank}"}},
    {"phase_began", {" began phase {phase}"}},
    {"gold_gained", {" gained {amount} gold"}},
    {"item_moved", {" moved {kind}", " from {from}", " to {to}"}},
    {"decision_refused", {"'s decision was refused", " ({reason})"}},
    {"addressed", {" was told by {source}", ": {text}"}},
    {"quest_advanced", {" came to stage {stage}", " of {quest}"}},
    {"waystone_found", {" found {target}"}},
    {"checkpoint_reached", {" reached {target}"}},
    {"revived", {" rose at {at}"}},
    {"act_ended", {" ended the act"}},
    {"wave_began", {" faced wave {wave}", " of {amount} monsters"}},
    {"wave_cleared", {" cleared wave {wave}"}},
    {"scored", {" scored {amount}"}},
});

/// Names are in quotes, or one such as "a" would read as a word of the sentence.
std::string textOfField(std::string_view key, const JsonValue& value) {
    const bool isName = std::holds_alternative<std::string>(value.content) &&
                        (key == "state_of" || key == "entity" || key == "target" ||
                         key == "source" || key == "near");
    return isName ? "'" + textOf(value) + "'" : textOf(value);
}

std::string filledIn(std::string_view phrase, const Event& event) {
    const std::size_t open = phrase.find('{');
    if (open == std::string_view::npos) {
        return std::string(phrase);
    }

    const std::size_t close = phrase.find('}');
    const JsonValue* field = event.find(phrase.substr(open + 1, close - open - 1));
    if (field == nullptr) {
        return "";
    }
    return fmt::format("{}{}{}", phrase.substr(0, open), textOf(*field), phrase.substr(close + 1));
}

}  // namespace

bool hasPhrases(std::string_view event) {
    return std::ranges::count(phrasesOfEvents, event, &EventPhrases::event) > 0;
}

std::string wordsOfEvent(const Event& event) {
    const std::string name = textOf(*event.find("event"));
    std::string line = textOf(*event.find("entity"));

    const auto* const found = std::ranges::find(phrasesOfEvents, name, &EventPhrases::event);
    if (found == phrasesOfEvents.end()) {
        return line + " " + name;
    }
    for (const std::string_view phrase : found->phrases) {
        line += filledIn(phrase, event);
    }
    return line;
}

std::string wordsOfClause(const Clause& clause) {
    std::string subject;
    for (const char* key : {"state_of", "entity", "event"}) {
        if (const JsonValue* value = clause.written.find(key)) {
            subject += (subject.empty() ? "" : " ") + textOfField(key, *value);
        }
    }

    std::string rest;
    for (const auto& [key, value] : std::get<JsonValue::Object>(clause.written.content)) {
        if (key != "state_of" && key != "entity" && key != "event") {
            rest += fmt::format("{}{} {}", rest.empty() ? "" : ", ", key, textOfField(key, value));
        }
    }
    return rest.empty() ? subject : fmt::format("{} ({})", subject, rest);
}

bool isRoutine(const Event& event) {
    const JsonValue* result = event.find("result");
    return textOf(*event.find("event")) == "moved" ||
           (result != nullptr && (textOf(*result) == "mended" || textOf(*result) == "step"));
}

std::optional<std::string> narrate(const Event& event) {
    if (isRoutine(event)) {
        return std::nullopt;
    }
    return narrateAt(std::llround(std::get<double>(event.find("tick")->content)),
                     wordsOfEvent(event));
}

std::string narrateAt(Ticks tick, std::string_view words) {
    return fmt::format("{:5.2f} s  {}", toSeconds(tick), words);
}

}  // namespace cinderpath
