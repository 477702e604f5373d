#include "scenario/judge/pawn_readings.h"

#include "io/json/json_forms.h"

namespace cinderpath {
namespace {

/// A member of the entity's row, or of a fresh one if it has none.
template <typename Row, typename Value>
Value valueIn(const Table<Row>& table, Entity entity, Value Row::*member) {
    const Row* row = table.find(entity);
    return row != nullptr ? row->*member : Row{}.*member;
}

/// The dead neither stand nor are calm.
JsonValue whileAlive(JsonValue word, const World& world, Entity pawn) {
    return world.isPresent(pawn) ? std::move(word) : JsonValue{};
}

bool always(const PawnPart& /*pawn*/) {
    return true;
}

constexpr auto gauges = std::to_array<GaugeForm>({
    {"health", 0, always, "",
     [](const World& world, Entity pawn) { return world.healths.at(pawn).current; }},
    {"mana", 0, [](const PawnPart& pawn) { return pawn.mana.has_value(); }, "has no mana",
     [](const World& world, Entity pawn) { return world.manas.at(pawn).current; }},
    {"shield", 0, always, "",
     [](const World& world, Entity pawn) {
         const Shield* shield = world.shields.find(pawn);
         return shield != nullptr && shield->isRaised ? shield->current : 0;
     }},
    {"breath", 0, [](const PawnPart& pawn) { return pawn.breath > 0; }, "has no breath",
     [](const World& world, Entity pawn) {
         return valueIn(world.breaths, pawn, &Breath::current);
     }},
    {"kicks", 0, [](const PawnPart& pawn) { return pawn.dodge.has_value(); }, "cannot dodge",
     [](const World& world, Entity pawn) {
         return static_cast<double>(valueIn(world.leaps, pawn, &Leap::kicksLeft));
     }},
    {"alertness", -1, [](const PawnPart& pawn) { return pawn.mind.has_value(); },
     "has no mind, so it is always calm",
     [](const World& world, Entity pawn) {
         return valueIn(world.alertness, pawn, &Alertness::level);
     },
     1},
    {"full_health", 0, always, "",
     [](const World& world, Entity pawn) { return world.healths.at(pawn).full; }},
    {"level", 1, always, "",
     [](const World& world, Entity pawn) {
         return static_cast<double>(valueIn(world.mights, pawn, &Might::level));
     }},
    {"wounds", 0, always, "",
     [](const World& world, Entity pawn) {
         const Wounds* wounds = world.wounds.find(pawn);
         return wounds != nullptr ? static_cast<double>(wounds->size()) : 0;
     }},
});

constexpr auto traits = std::to_array<TraitForm>({
    {"posture", postureNames,
     [](const World& world, Entity pawn) {
         return whileAlive(wordFor(valueIn(world.pawns, pawn, &Pawn::posture), postureNames), world,
                           pawn);
     }},
    {"wariness", warinessNames,
     [](const World& world, Entity pawn) {
         return whileAlive(
             wordFor(valueIn(world.alertness, pawn, &Alertness::wariness), warinessNames), world,
             pawn);
     }},
    {"dormant",
     {},
     [](const World& world, Entity pawn) {
         return JsonValue{valueIn(world.pawns, pawn, &Pawn::isDormant)};
     }},
    {"in_stasis",
     {},
     [](const World& world, Entity pawn) {
         return JsonValue{valueIn(world.pawns, pawn, &Pawn::isInStasis)};
     }},
});

}  // namespace

std::span<const GaugeForm> gaugeForms() {
    return gauges;
}

std::span<const TraitForm> traitForms() {
    return traits;
}

}  // namespace cinderpath
