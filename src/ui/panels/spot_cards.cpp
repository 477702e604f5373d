#include "ui/panels/spot_cards.h"

#include "core/translation.h"
#include "progress/gear/item_facts.h"
#include "ui/input/pad_chords.h"
#include "ui/panels/character_facts.h"
#include "ui/panels/item_card.h"
#include "ui/panels/item_handling.h"
#include "ui/panels/stat_words.h"

namespace cinderpath {
namespace {

Card cardOfFilter(Rarity rarity) {
    return {.title = translated("{rarity} gear on the ground", {{"rarity", nameOfRarity(rarity)}}),
            .rarity = rarity,
            .sections = {{{translated("Without the tick it has no label, and takes no click.")},
                          {translated("Hold Alt to see all. Potions, gold and what a quest needs "
                                      "are never hidden."),
                           CardTone::Muted}}}};
}

Card cardOfLine(const SkillLine& line) {
    return {.title = translated(line.name),
            .sections = {{{translated(line.description)},
                          {translated("Its skills grow with {attribute}, and work with any weapon.",
                                      {{"attribute", nameOfAttribute(line.attribute)}}),
                           CardTone::Muted}}}};
}

Card cardOfOpener(Action action, const KeyBindings& bindings, bool usesPad, const Scene& scene) {
    Card card{.title = translated(factsOf(action).label),
              .subtitle = translated("{key} or a click.",
                                     {{"key", keyOrChordFor(action, bindings, usesPad)}})};
    if (const int points = pointsWaitingIn(action, scene); points > 0) {
        card.sections = {
            {{translated("Points to spend: {count}", {{"count", std::to_string(points)}}),
              CardTone::Gold}}};
    }
    return card;
}

Card cardOfEmptySkillSlot(const KeyBindings& bindings, bool usesPad) {
    const std::string key = keyOrChordFor(Action::Skills, bindings, usesPad);
    return {.title = translated("Room for a skill"),
            .sections = {{{translated("Learn one among the skills ({key}), and it appears here.",
                                      {{"key", key}})}}}};
}

}  // namespace

std::optional<Card> cardOfSpot(const PanelSpot& spot, const PanelLayout& layout,
                               const KeyBindings& bindings, bool usesPad, const Scene& scene) {
    switch (spot.job) {
        case SpotJob::Item:
            if (const Item* item = itemIn(spot.place, scene)) {
                return cardOfItem(*item, spot.place,
                                  {layout.leftPanel, layout.bag.has_value(), usesPad}, scene);
            }
            return cardOfEmptySlot(spot.place, scene);
        case SpotJob::Filter:
            return cardOfFilter(static_cast<Rarity>(spot.index));
        case SpotJob::Attribute:
            return cardOfAttribute(static_cast<Stat>(spot.index), scene);
        case SpotJob::Totals:
            return cardOfTotals(scene);
        case SpotJob::Line:
            return cardOfLine(scene.simulation.catalog().campaign->growth.lines.at(spot.index));
        case SpotJob::Skill:
            return cardOfSkill(static_cast<SkillId>(spot.index), true, bindings, usesPad, scene);
        case SpotJob::SkillSlot:
            if (const auto skill = scene.simulation.career()->character.bar.at(spot.index)) {
                return cardOfSkill(*skill, false, bindings, usesPad, scene);
            }
            return cardOfEmptySkillSlot(bindings, usesPad);
        case SpotJob::Opener:
            return cardOfOpener(panelActions.at(spot.index), bindings, usesPad, scene);
        case SpotJob::Experience:
            return cardOfExperience(scene);
        default:
            return std::nullopt;
    }
}

CardSubject subjectOf(const PanelSpot& spot, const PanelLayout& layout) {
    if (spot.isOnBar) {
        return {spot.box};
    }

    const bool isInBag = layout.bag && layout.bag->box.contains(spot.box.centre());
    return {spot.box, (isInBag ? layout.bag : layout.left).value().box};
}

std::optional<Card> cardOnGround(Entity thing, const Scene& scene) {
    if (!scene.world().isPresent(thing) || !scene.kindOf(thing).item) {
        return std::nullopt;
    }

    const Item item = scene.world().itemOf(thing);
    if (!placeOfUse(item, scene.simulation.catalog())) {
        return std::nullopt;
    }
    return cardOfItem(item, {ItemHolder::Ground}, {}, scene);
}

int pointsWaitingIn(Action action, const Scene& scene) {
    const Character& character = scene.simulation.career()->character;
    if (action == Action::Character) {
        return character.attributePoints;
    }
    return action == Action::Skills ? character.skillPoints : 0;
}

}  // namespace cinderpath
