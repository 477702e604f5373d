/// The part of `PlaythroughArchive` that writes.
#include <algorithm>

#include "io/map_paths.h"
#include "io/recording/recording_file.h"
#include "io/saves/print_save.h"
#include "playthrough/recording/build_fingerprint.h"
#include "playthrough/recording/hashes.h"
#include "playthrough/saves/archive.h"
#include "progress/career.h"

namespace cinderpath {
namespace {

template <typename Component>
std::optional<Component> rowOf(Entity entity, const Table<Component>& table) {
    const Component* row = table.find(entity);
    return row != nullptr ? std::optional(*row) : std::nullopt;
}

/// On foot, with its own weapon. One that is dead is as it would rise.
Traveller packed(Entity entity, const Simulation& simulation) {
    const World& world = simulation.world();
    const Brain* brain = simulation.state().brains.find(entity);
    Traveller traveller{.entity = entity,
                        .identity = world.identities.at(entity),
                        .pawn = rowOf(entity, world.pawns).value_or(Pawn{}),
                        .health = world.healths.at(entity),
                        .bag = world.bags.at(entity),
                        .mana = rowOf(entity, world.manas),
                        .shield = rowOf(entity, world.shields),
                        .caption = rowOf(entity, world.captions),
                        .isLed = brain != nullptr && brain->leader == simulation.state().focus};

    if (const Ride* ride = world.rides.find(entity)) {
        traveller.pawn.weapon = ride->ownWeapon;
    }
    if (!world.isPresent(entity) && simulation.career() != nullptr) {
        const std::vector<FallenPawn>& fallen = simulation.career()->chronicle.fallen;
        const auto found = std::ranges::find(fallen, entity, &FallenPawn::entity);
        const PawnPart& kind = *simulation.catalog()[traveller.identity.kind].pawn;
        traveller.pawn.weapon =
            found != fallen.end() && found->weapon ? found->weapon : kind.weapon;
        traveller.health.current = traveller.health.full;
    }
    return traveller;
}

bool isCompanion(Entity pawn, const Simulation& simulation) {
    if (!simulation.world().entities.exists(pawn)) {
        return false;
    }
    const std::optional<Mind>& mind =
        simulation.catalog()[simulation.world().kindOf(pawn)].pawn->mind;
    return mind && mind->isCompanion();
}

std::vector<Traveller> partyIn(const Simulation& simulation) {
    const State& state = simulation.state();
    std::vector<Traveller> party;
    if (state.world.healths.contains(state.focus)) {
        party.push_back(packed(state.focus, simulation));
    }
    if (state.world.pawns.contains(state.focus)) {
        for (const Entity companion : companionsOf(state.focus, state)) {
            party.push_back(packed(companion, simulation));
        }
    }

    if (simulation.career() != nullptr) {
        for (const FallenPawn& fallen : simulation.career()->chronicle.fallen) {
            if (isCompanion(fallen.entity, simulation) &&
                std::ranges::count(party, fallen.entity, &Traveller::entity) == 0) {
                party.emplace_back(packed(fallen.entity, simulation)).isLed = true;
            }
        }
    }
    return party;
}

/// All but the maps.
GameToSave gameOf(const Playthrough& playthrough, std::uint64_t seed) {
    const Simulation& simulation = playthrough.simulation();
    GameToSave game{.summary = {.area = areaIdOf(playthrough.file()),
                                .played = simulation.world().now + 1,
                                .game = static_cast<std::uint32_t>(seed)},
                    .setting = {.edition = editionOf(simulation.catalog()),
                                .seed = seed,
                                .careerStart = playthrough.careerStart()},
                    .career = simulation.career(),
                    .party = partyIn(simulation)};

    if (game.career != nullptr) {
        const Character& character = game.career->character;
        game.summary.level = character.level;
        game.summary.difficulty =
            simulation.catalog().campaign->growth.difficulties.at(character.difficulty).id;
    }
    return game;
}

SavedMap savedMapOf(const std::string& file, const std::string& gameMaps) {
    const MapAddress address = addressOf(file, gameMaps);
    return {.source = address.path, .isInGame = address.isInGame};
}

}  // namespace

std::uint64_t editionOf(const Catalog& catalog) {
    std::uint64_t edition = 0;
    for (const char letter : buildFingerprint()) {
        edition = Rng(edition ^ static_cast<unsigned char>(letter)).next();
    }
    for (const auto& [label, hash] : fingerprintsOf(catalog)) {
        edition = Rng(edition ^ hash).next();
    }
    return edition;
}

bool PlaythroughArchive::canSave(const Playthrough& playthrough) {
    const State& state = playthrough.simulation().state();
    return state.world.isPresent(state.focus) && !playthrough.destination();
}

void PlaythroughArchive::settle(Playthrough& playthrough) {
    for (const auto& visited : playthrough.visited_) {
        visited->simulation.restore([](State& /*state*/) {});
    }
}

std::string PlaythroughArchive::save(Playthrough& playthrough, const SaveNotes& notes,
                                     const std::string& gameMaps) {
    settle(playthrough);

    GameToSave game = gameOf(playthrough, playthrough.seed_);
    game.summary.savedAt = notes.savedAt;
    game.setting.here = playthrough.here_;
    game.setting.lessons = notes.lessons;
    game.setting.owesEnding = notes.owesEnding;

    for (const auto& visited : playthrough.visited_) {
        const Level& level = visited->level;
        SavedMap map = savedMapOf(visited->file, gameMaps);
        map.fingerprint = fingerprintOf(level, *playthrough.catalog_);
        if (placesHero(level)) {
            map.start = level.start;
        }
        if (const std::size_t number = game.states.size(); number < notes.explored.size()) {
            map.explored = notes.explored[number];
        }

        game.setting.maps.push_back(std::move(map));
        game.levels.push_back(&level);
        game.states.push_back(&visited->simulation.state());
    }
    return printSave(game, *playthrough.catalog_);
}

std::string PlaythroughArchive::saveForReload(const Playthrough& playthrough, Vec2 at,
                                              const std::string& gameMaps) {
    GameToSave game = gameOf(playthrough, playthrough.seed_);
    game.setting.maps = {savedMapOf(playthrough.file(), gameMaps)};

    // The story cannot be started over, so it must not be left behind a door that has shut again.
    if (!game.setting.careerStart || !game.setting.careerStart->isNewGame) {
        game.setting.resumesAt = at;
    }
    for (Traveller& traveller : game.party) {
        traveller.health.current = traveller.health.full;
        if (traveller.mana) {
            traveller.mana->current = traveller.mana->full;
        }
    }
    return printSave(game, *playthrough.catalog_);
}

}  // namespace cinderpath
