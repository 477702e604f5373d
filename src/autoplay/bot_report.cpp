#include "autoplay/bot_report.h"

#include <algorithm>

#include <fmt/core.h>

#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

double damageShareAMinute(const AreaTally& tally) {
    return tally.time > 0 ? tally.damageShare * 60 / toSeconds(tally.time) : 0;
}

std::ptrdiff_t questsDone(const Outlook& view) {
    return std::ranges::count_if(view.career.chronicle.quests, [&view](const QuestProgress& each) {
        return each.stage == view.campaign.story[each.quest].stages.size();
    });
}

std::string rowOf(const AreaTally& tally) {
    return fmt::format("{:<12}{:>6}{:>8}{:>7}{:>7}{:>9}{:>8.0f}{:>10.0f}%\n", tally.area,
                       asMinutes(tally.time), tally.deaths,
                       fmt::format("{}-{}", tally.firstLevel, tally.lastLevel), tally.kills,
                       tally.potions, tally.damage, 100 * damageShareAMinute(tally));
}

JsonValue valueOf(const AreaTally& tally) {
    return {JsonValue::Object{{"area", {tally.area}},
                              {"seconds", toJson(toSeconds(tally.time))},
                              {"deaths", toJson(tally.deaths)},
                              {"first_level", toJson(tally.firstLevel)},
                              {"last_level", toJson(tally.lastLevel)},
                              {"kills", toJson(tally.kills)},
                              {"potions", toJson(tally.potions)},
                              {"damage", toJson(tally.damage)},
                              {"health_a_minute", toJson(damageShareAMinute(tally))}}};
}

}  // namespace

void BotReport::observe(const Outlook& view) {
    if (areas_.empty() || present().area != view.state.area.id) {
        enter(view);
    }

    AreaTally& tally = areas_.at(present_);
    ++tally.time;
    tally.lastLevel = view.career.character.level;

    const MessageBus& bus = view.simulation.bus();
    for (const Damaged& hit : bus.messages<Damaged>()) {
        if (hit.entity == view.hero) {
            tally.damage += hit.amount;
            tally.damageShare += hit.amount / view.health().full;
        }
    }
    for (const Died& death : bus.messages<Died>()) {
        const std::optional<PawnPart>& dead = view.kindOf(death.entity).pawn;
        tally.deaths += death.entity == view.hero ? 1 : 0;
        tally.kills += dead->mind && dead->team != view.kindOf(view.hero).pawn->team ? 1 : 0;
    }
    for (const ItemUsed& use : bus.messages<ItemUsed>()) {
        tally.potions += use.entity == view.hero && use.healed > 0 ? 1 : 0;
    }
}

std::string BotReport::asText(const BotChoices& choices, const std::optional<std::string>& defeat,
                              const Outlook& view) const {
    const Growth& growth = view.campaign.growth;
    std::string text =
        fmt::format("Seed {}, {}, {}{}{}\n\n", choices.seed, growth.lines.at(choices.line).id,
                    growth.difficulties.at(choices.difficulty).id,
                    choices.usesGear ? "" : ", no gear", choices.dodges ? "" : ", no dodging");

    text += "Area          Time  Deaths  Level  Kills  Potions  Damage  Health/min\n";
    for (const AreaTally& tally : areas_) {
        text += rowOf(tally);
    }
    return text + rowOf(total(view)) +
           fmt::format("\n{}, with {} of {} quests done.\n",
                       defeat ? "LOST " + *defeat : "WON the act", questsDone(view),
                       view.campaign.story.quests.size());
}

std::string BotReport::asJson(const BotChoices& choices, const std::optional<std::string>& defeat,
                              const Outlook& view) const {
    JsonValue::Array areas;
    areas.reserve(areas_.size());
    for (const AreaTally& tally : areas_) {
        areas.push_back(valueOf(tally));
    }

    const Growth& growth = view.campaign.growth;
    const JsonValue::Object members{
        {"seed", {std::to_string(choices.seed)}},
        {"line", {growth.lines.at(choices.line).id}},
        {"difficulty", {growth.difficulties.at(choices.difficulty).id}},
        {"gear", {choices.usesGear}},
        {"dodge", {choices.dodges}},
        {"won", {!defeat}},
        {"defeat", defeat ? JsonValue{*defeat} : JsonValue{}},
        {"quests_done", toJson(static_cast<double>(questsDone(view)))},
        {"quests", toJson(static_cast<double>(view.campaign.story.quests.size()))},
        {"areas", {areas}},
        {"total", valueOf(total(view))}};
    return printJson({members}) + "\n";
}

void BotReport::enter(const Outlook& view) {
    const auto known = std::ranges::find(areas_, view.state.area.id, &AreaTally::area);
    present_ = static_cast<std::size_t>(known - areas_.begin());
    if (known == areas_.end()) {
        areas_.push_back({.area = view.state.area.id, .firstLevel = view.career.character.level});
    }
}

AreaTally BotReport::total(const Outlook& view) const {
    AreaTally sum{.area = "total", .firstLevel = 1, .lastLevel = view.career.character.level};
    for (const AreaTally& tally : areas_) {
        sum.time += tally.time;
        sum.deaths += tally.deaths;
        sum.kills += tally.kills;
        sum.potions += tally.potions;
        sum.damage += tally.damage;
        sum.damageShare += tally.damageShare;
    }
    return sum;
}

std::string asMinutes(Ticks time) {
    const Ticks seconds = time / ticksPerSecond;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace cinderpath
