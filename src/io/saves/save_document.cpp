#include "io/saves/save_document.h"

#include "core/input_error.h"
#include "io/saves/career_mending.h"
#include "io/saves/save_reader.h"
#include "io/saves/state_check.h"

namespace cinderpath {
namespace {

SaveSummary soundSummaryOf(const std::string& file, std::string_view text) {
    SaveVerdict verdict = judgeSave(text);
    if (verdict.health != SaveHealth::Sound) {
        throw InputError(file, "", verdict.cause);
    }
    return std::move(verdict.summary);
}

/// For a part that cannot be done without.
template <typename Part>
void readWhole(SaveReader& reader, const JsonNode& node, Part& part) {
    try {
        reader.take(node, part);
    } catch (const UnknownContent& unknown) {
        node.fail(std::string("the game has no '") + unknown.what() + "'");
    }
}

/// All but what follows from the level.
void clearState(State& state) {
    state = {.bounds = state.bounds,
             .rng = state.rng,
             .navigation = std::move(state.navigation),
             .space = std::move(state.space),
             .senses = {.layout = std::move(state.senses.layout)}};
}

void freeSlotsOf(const std::set<Entity>& lost, Entities& entities) {
    std::vector<Entities::Slot> slots = entities.slots();
    std::vector<std::uint32_t> free = entities.freeSlots();
    std::vector<Entity> removed = entities.removed();
    for (const Entity entity : lost) {
        slots[entity.index].occupied = false;
        free.push_back(entity.index);
        std::erase(removed, entity);
    }
    entities = {std::move(slots), std::move(free), std::move(removed)};
}

/// As they were written, whether or not the game still has the skills.
std::int64_t ranksIn(const JsonNode& career) {
    const std::optional<JsonNode> character = career.find("character");
    const std::optional<JsonNode> skills = character ? character->find("skills") : std::nullopt;

    std::int64_t ranks = 0;
    for (const JsonNode& known : skills ? skills->elements() : std::vector<JsonNode>{}) {
        ranks += known.integerOr("rank", 1, 1, 1000);
    }
    return ranks;
}

}  // namespace

SaveDocument::SaveDocument(const std::string& file, std::string text, const Catalog& catalog)
    : catalog_(&catalog),
      summary_(soundSummaryOf(file, text)),
      document_(file, std::move(text)),
      names_(catalog, {}) {
    const JsonNode node = document_.root()["setting"];
    SaveReader reader(catalog, names_, losses_);
    readWhole(reader, node, setting_);
    if (setting_.here >= setting_.maps.size()) {
        node.fail("the hero is in none of its maps");
    }
    if (setting_.careerStart.has_value() != document_.root().find("career").has_value()) {
        node.fail("a career and its start go together");
    }
    if (setting_.careerStart) {
        mendStart(*setting_.careerStart, node, catalog);
    }
}

void SaveDocument::learnKindsOf(std::span<const Level* const> levels) {
    names_ = ContentNames(*catalog_, levels);
}

std::shared_ptr<Career> SaveDocument::readCareer() {
    const std::optional<JsonNode> node = document_.root().find("career");
    if (!node) {
        return nullptr;
    }

    auto career = std::make_shared<Career>();
    SaveReader reader(*catalog_, names_, losses_);
    readWhole(reader, *node, *career);
    mendCareer(*career, ranksIn(*node), *catalog_);
    return career;
}

std::vector<Traveller> SaveDocument::readParty() {
    const JsonNode node = document_.root()["party"];
    std::vector<Traveller> party;
    SaveReader reader(*catalog_, names_, losses_);
    readWhole(reader, node, party);

    // A companion that is now something else stays behind.
    std::erase_if(party, [this](const Traveller& traveller) {
        const Kind& kind = (*catalog_)[traveller.identity.kind];
        return !kind.pawn || kind.prop || traveller.health.current <= 0;
    });
    if (!party.empty() && party.front().identity.name != heroId) {
        node.fail("the hero is not the first of the party");
    }
    return party;
}

void SaveDocument::readState(std::size_t number, const Level& level, State& state) {
    const JsonNode states = document_.root()["states"];
    if (number >= states.size()) {
        states.fail("the state of a map is missing");
    }

    const StateAtStart start = stateAtStartOf(state);
    clearState(state);

    const JsonNode node = states.element(number);
    SaveReader reader(*catalog_, names_, losses_, &level);
    readWhole(reader, node, state);
    freeSlotsOf(reader.lostEntities(), state.world.entities);
    if (const std::optional<std::string> fault = findFaultIn(state, start, *catalog_)) {
        node.fail(*fault);
    }

    // A size is tuning, which may have changed.
    for (const auto& [entity, pawn] : state.world.pawns) {
        state.world.footprints.at(entity).radius =
            (*catalog_)[state.world.bodyKindOf(entity)].radius;
    }
}

}  // namespace cinderpath
