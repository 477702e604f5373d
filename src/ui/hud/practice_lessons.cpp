#include "ui/hud/practice_lessons.h"

#include <algorithm>

#include "core/translation.h"
#include "progress/career.h"
#include "ui/hero_view.h"
#include "ui/input/pad_chords.h"
#include "ui/input/window_event.h"

namespace cinderpath {
namespace {

/// In tiles from the hero.
constexpr double noticingRange = 8;
constexpr double switchRange = 10;

/// Of the hero's health.
constexpr double hurtShare = 0.55;

struct Pupil {
    const Simulation& simulation;
    const World& world = simulation.world();
    const Catalog& catalog = simulation.catalog();
    const Career& career = *simulation.career();
    Entity hero = simulation.state().focus;
    const Pawn& pawn = world.pawns.at(hero);
    const Bag& bag = world.bags.at(hero);

    const ItemPart& partOf(const Item& item) const { return catalog[item.kind].item.value(); }

    /// With more than its bare hands.
    bool isArmed() const { return bag.inHand.has_value(); }

    bool hasFought() const { return career.chronicle.kills > 0 || career.character.level > 1; }

    bool sees(Entity thing) const {
        return isInHeroView(world.positionOf(thing), noticingRange, simulation);
    }

    bool seesWeapon() const {
        return std::ranges::any_of(world.footprints, [this](const auto& row) {
            const std::optional<ItemPart>& item = catalog[world.kindOf(row.entity)].item;
            return item && item->weapon && sees(row.entity);
        });
    }

    bool seesEnemy(Wariness least) const {
        return std::ranges::any_of(world.alertness, [this, least](const auto& row) {
            const Pawn* other = world.pawns.find(row.entity);
            return other != nullptr && !other->isDormant && other->team != pawn.team &&
                   row.component.wariness >= least && sees(row.entity);
        });
    }

    bool isNearSwitch() const {
        return std::ranges::any_of(simulation.state().fixtures.levers, [this](const auto& row) {
            return catalog[world.kindOf(row.entity)].prop && !row.component.isPulled &&
                   distance(world.positionOf(row.entity), world.positionOf(hero)) <= switchRange;
        });
    }

    /// In its hand or its bag.
    template <typename Predicate>
    bool hasMode(Predicate suits) const {
        const auto has = [&](std::optional<WeaponId> weapon) {
            return weapon && std::ranges::any_of(catalog[*weapon].modes, suits);
        };
        return has(pawn.weapon) || std::ranges::any_of(bag.slots, [&](const auto& item) {
                   return item && has(partOf(*item).weapon);
               });
    }

    bool hasUpgrade() const {
        return std::ranges::any_of(bag.slots, [this](const std::optional<Item>& item) {
            const std::optional<GearSlot> slot = item ? partOf(*item).gear.slot : std::nullopt;
            if (!slot) {
                return false;
            }
            const auto& worn = career.possessions.worn.at(static_cast<std::size_t>(*slot));
            return !worn || worn->rarity < item->rarity;
        });
    }

    std::optional<std::size_t> slotOfPotion() const {
        for (std::size_t slot = 0; slot < std::min(bag.beltSlots, bag.slots.size()); ++slot) {
            if (const std::optional<Item>& item = bag.slots[slot];
                item && partOf(*item).heals > 0) {
                return skillSlotCount + slot;
            }
        }
        return std::nullopt;
    }

    std::optional<std::size_t> slotOfSkill() const {
        const auto& bar = career.character.bar;
        const auto* found = std::ranges::find_if(bar, &std::optional<SkillId>::has_value);
        return found == bar.end() ? std::nullopt : std::optional<std::size_t>(found - bar.begin());
    }

    bool isSkill(WeaponId weapon) const {
        return std::ranges::count(catalog.campaign->growth.skills, weapon, &Skill::weapon) > 0;
    }

    template <typename Message, typename Predicate>
    bool heard(Predicate counts) const {
        return std::ranges::any_of(simulation.bus().messages<Message>(), counts);
    }
};

LessonCard cardForKeys(Lesson lesson, const KeyBindings& bindings, std::size_t slot) {
    const auto key = [&bindings](Action action) { return keyFor(action, bindings, false); };
    switch (lesson) {
        case Lesson::Drink:
            return {
                "potion", translated("You are hurt"),
                translated("Press {key} to drink a potion.", {{"key", key(actionOfSlot(slot))}})};
        case Lesson::Move:
            return {"walk", translated("Set out"),
                    translated("Click the ground to walk there, or hold the button to keep going. "
                               "Golden marks show the way.")};
        case Lesson::Take:
            return {"sword", translated("Arm yourself"),
                    translated("Click the weapon to take it.")};
        case Lesson::Attack:
            return {"slash", translated("Fight"),
                    translated("Click an enemy to attack it. {key} is a stronger blow, which costs "
                               "mana.",
                               {{"key", key(Action::SecondAttack)}})};
        case Lesson::Switch:
            return {"bow", translated("Shoot the switch"),
                    translated("Press {key} until you hold a weapon that shoots, then click the "
                               "switch.",
                               {{"key", key(Action::NextWeapon)}})};
        case Lesson::Combo:
            return {
                "storm_orb", translated("Orb and beam"),
                translated("With the staff in hand, {orb} looses an orb. Hold {stand} and click "
                           "the orb: the beam bursts it in a great blast.",
                           {{"orb", key(Action::SecondAttack)}, {"stand", key(Action::Stand)}})};
        default:
            return {"skill_cleave", translated("Use your skill"),
                    translated("Point at an enemy and press {key}.",
                               {{"key", key(actionOfSlot(slot))}})};
    }
}

LessonCard cardForPad(Lesson lesson, const KeyBindings& bindings, std::size_t slot) {
    LessonCard card = cardForKeys(lesson, bindings, slot);
    switch (lesson) {
        case Lesson::Drink:
            card.words = translated("Press {key} to drink a potion.", {{"key", "Y"}});
            break;
        case Lesson::Move:
            card.words = translated("The left stick walks. Golden marks show the way.");
            break;
        case Lesson::Take:
            card.words = translated("Walk up to the weapon, and press A to take it.");
            break;
        case Lesson::Attack:
            card.words = translated("RT attacks. LT is a stronger blow, which costs mana.");
            break;
        case Lesson::Switch:
            card.words = translated(
                "Press RB until you hold a weapon that shoots. Aim with the right stick, and pull "
                "RT.");
            break;
        case Lesson::Combo:
            card.words = translated(
                "With the staff in hand, LT looses an orb. Pull RT along the same line: the beam "
                "bursts it in a great blast.");
            break;
        default:
            card.words = translated("Aim at an enemy and press {key}.",
                                    {{"key", keyOrChordFor(actionOfSlot(slot), bindings, true)}});
    }
    return card;
}

}  // namespace

bool isTimeToPractise(Lesson lesson, const Simulation& simulation) {
    const Pupil pupil{simulation};
    const Health& health = pupil.world.healths.at(pupil.hero);
    const auto shoots = [](const FireMode& mode) { return mode.delivery != Delivery::Melee; };
    const auto bursts = [](const FireMode& mode) { return mode.fragility.combo.has_value(); };

    switch (lesson) {
        case Lesson::Drink:
            return health.current < hurtShare * health.full && pupil.slotOfPotion();
        case Lesson::Take:
            return pupil.seesWeapon();
        case Lesson::Attack:
            return pupil.isArmed() && pupil.seesEnemy(Wariness::Calm);
        case Lesson::Switch:
            return pupil.isNearSwitch() && pupil.hasMode(shoots);
        case Lesson::Combo:
            return pupil.hasMode(bursts);
        case Lesson::Learn:
            return pupil.career.character.skillPoints > 0 && pupil.isArmed() && pupil.hasFought() &&
                   !pupil.seesEnemy(Wariness::Suspicious);
        case Lesson::Skill:
            return pupil.slotOfSkill().has_value();
        case Lesson::Upgrade:
            return pupil.hasUpgrade() && !pupil.seesEnemy(Wariness::Suspicious);
        case Lesson::Dodge:
            return pupil.hasFought() && pupil.seesEnemy(Wariness::Hunting);
        default:
            return lesson == Lesson::Move;
    }
}

bool hasPractised(Lesson lesson, const Simulation& simulation) {
    const Pupil pupil{simulation};
    const Entity hero = pupil.hero;
    switch (lesson) {
        case Lesson::Drink:
            return pupil.heard<ItemUsed>(
                [hero](const ItemUsed& use) { return use.entity == hero && use.healed > 0; });
        case Lesson::Take:
            return pupil.isArmed();
        case Lesson::Attack:
            return pupil.heard<Died>([&](const Died& death) {
                return death.source == hero &&
                       !pupil.catalog[pupil.world.kindOf(death.entity)].prop;
            });
        case Lesson::Switch:
            return pupil.heard<Switched>(
                [hero](const Switched& hit) { return hit.source == hero; });
        case Lesson::Combo:
            return pupil.heard<Detonated>([hero](const Detonated& end) {
                return end.entity == hero && end.cause == DetonationCause::Combo;
            });
        case Lesson::Learn:
            return !pupil.career.character.skills.empty();
        case Lesson::Skill:
            return pupil.heard<Fired>([&pupil](const Fired& blow) {
                return blow.entity == pupil.hero && pupil.isSkill(blow.mode.weapon);
            });
        case Lesson::Upgrade:
            return pupil.heard<ItemMoved>(
                [](const ItemMoved& move) { return move.to.holder == ItemHolder::Worn; });
        case Lesson::Dodge:
            return pupil.pawn.leaptAt.has_value();
        default:
            return false;
    }
}

std::size_t slotTaughtBy(Lesson lesson, const Simulation& simulation) {
    const Pupil pupil{simulation};
    return (lesson == Lesson::Drink ? pupil.slotOfPotion() : pupil.slotOfSkill()).value_or(0);
}

LessonCard cardOfPractice(Lesson lesson, const KeyBindings& bindings, bool usesPad,
                          std::size_t slot) {
    const auto key = [&](Action action) { return keyOrChordFor(action, bindings, usesPad); };
    switch (lesson) {
        case Lesson::Learn:
            return {"skill_book", translated("Learn a skill"),
                    translated("You have a point to spend. Press {key}, and choose a skill.",
                               {{"key", key(Action::Skills)}})};
        case Lesson::Upgrade:
            return {"leather_jerkin", translated("Something to wear"),
                    translated(
                        "Press {key} to open your bag, and drag what you have found to its place.",
                        {{"key", key(Action::Inventory)}})};
        case Lesson::Dodge:
            return {"dodge", translated("Dodge"),
                    translated("Press {key} to leap clear as an enemy winds up its blow.",
                               {{"key", keyFor(Action::Dodge, bindings, usesPad)}})};
        default:
            return usesPad ? cardForPad(lesson, bindings, slot)
                           : cardForKeys(lesson, bindings, slot);
    }
}

}  // namespace cinderpath
