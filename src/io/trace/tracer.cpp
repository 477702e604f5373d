#include "io/trace/tracer.h"

#include "io/json/json_forms.h"
#include "io/trace/career_events.h"
#include "io/trace/vocabulary.h"
#include "sim/simulation.h"

namespace cinderpath {
namespace {

JsonValue resultOf(const Damaged& hit) {
    if (!hit.isSneakAttack && !hit.isCritical) {
        return {};
    }
    return wordFor(hit.isSneakAttack ? 0 : 1, damageResultNames);
}

/// Writes one event for each fact. Requests are the simulation's own business, and are left out.
struct Describer {
    const Simulation& simulation;
    const std::map<Entity, std::string>& names;
    std::vector<Event> events;

    /// One that had gone before its game was saved has none once that is loaded.
    JsonValue nameOf(Entity entity) const {
        const auto found = names.find(entity);
        return found != names.end() ? JsonValue{found->second} : JsonValue{};
    }
    JsonValue idOf(KindId kind) const { return {simulation.catalog()[kind].id}; }

    /// Fields that are null are left out.
    void add(std::string name, Entity entity, const JsonValue::Object& fields = {}) {
        JsonValue::Object members{{"tick", {static_cast<double>(simulation.world().now)}},
                                  {"event", {std::move(name)}},
                                  {"entity", nameOf(entity)}};
        for (const JsonMember& field : fields) {
            if (!std::holds_alternative<std::nullptr_t>(field.value.content)) {
                members.push_back(field);
            }
        }
        events.push_back({std::move(members)});
    }

    void operator()(const Moved& fact) { add("moved", fact.entity, {{"at", toJson(fact.to)}}); }

    void operator()(const Arrived& fact) {
        add("arrived", fact.entity, {{"at", toJson(fact.at)}, {"target", nameOf(fact.target)}});
    }

    void operator()(const PathChanged& fact) {
        add("path_changed", fact.entity, {{"result", wordFor(fact.change, pathChangeNames)}});
    }

    void operator()(const OrderEnded& fact) {
        add("order_ended", fact.entity,
            {{"order", wordFor(fact.order, orderNames)},
             {"result", wordFor(fact.result, orderResultNames)},
             {"reason",
              fact.reason == Reason::None ? JsonValue{} : wordFor(fact.reason, reasonNames)},
             {"target", nameOf(fact.target)}});
    }

    void addWithTarget(const char* name, const auto& fact) {
        add(name, fact.entity, {{"target", nameOf(fact.target)}});
    }
    void operator()(const PickedUp& fact) { addWithTarget("picked_up", fact); }
    void operator()(const Interacted& fact) { addWithTarget("interacted", fact); }
    void operator()(const DoorMoved& fact) { add(fact.isOpen ? "opened" : "shut", fact.entity); }

    void operator()(const Unlocked& fact) {
        add("unlocked", fact.entity, {{"target", nameOf(fact.target)}, {"kind", idOf(fact.key)}});
    }

    void operator()(const ItemUsed& fact) {
        add("used", fact.entity, {{"kind", idOf(fact.item)}, {"amount", toJson(fact.healed)}});
    }

    void operator()(const Dropped& fact) {
        add("dropped", fact.entity,
            {{"kind", idOf(fact.item.kind)},
             {"at", toJson(fact.at)},
             {"rarity",
              fact.item.level > 0 ? wordFor(fact.item.rarity, rarityNames) : JsonValue{}}});
    }

    void operator()(const Spawned& fact) {
        const World& world = simulation.world();
        add("spawned", fact.entity,
            {{"kind", idOf(world.kindOf(fact.entity))},
             {"at", toJson(world.positionOf(fact.entity))}});
    }

    void operator()(const Fired& fact) { add("fired", fact.entity); }

    void addContact(const char* name, const auto& fact) {
        add(name, fact.entity, {{"at", toJson(fact.at)}, {"target", nameOf(fact.target)}});
    }
    void operator()(const Bounced& fact) { addContact("bounced", fact); }
    void operator()(const Pierced& fact) { addContact("pierced", fact); }
    void operator()(const Stuck& fact) { addContact("stuck", fact); }

    void operator()(const Detonated& fact) {
        add("detonated", fact.entity,
            {{"at", toJson(fact.at)},
             {"result", wordFor(fact.result, detonationResultNames)},
             {"target", nameOf(fact.target)},
             {"cause", wordFor(fact.cause, detonationCauseNames)}});
    }

    void operator()(const Blasted& fact) {
        add("blasted", fact.entity, {{"at", toJson(fact.at)}, {"radius", toJson(fact.radius)}});
    }

    void addWithSource(const char* name, const auto& fact) {
        add(name, fact.entity, {{"source", nameOf(fact.source)}});
    }
    void operator()(const LockWarned& fact) { addWithSource("lock_warned", fact); }
    void operator()(const LockBroken& fact) { addWithSource("lock_broken", fact); }
    void operator()(const Switched& fact) { addWithSource("switched", fact); }

    void operator()(const Damaged& fact) {
        add("damaged", fact.entity,
            {{"amount", toJson(fact.amount)},
             {"source", nameOf(fact.source)},
             {"type", wordFor(fact.type, damageTypeNames)},
             {"absorbed", fact.absorbed > 0 ? toJson(fact.absorbed) : JsonValue{}},
             {"part", wordFor(fact.part, bodyPartNames)},
             {"result", resultOf(fact)}});
    }

    void operator()(const Afflicted& fact) {
        add("afflicted", fact.entity,
            {{"status", wordFor(fact.status, statusNames)}, {"source", nameOf(fact.source)}});
    }

    void operator()(const Recovered& fact) {
        add("recovered", fact.entity, {{"status", wordFor(fact.status, statusNames)}});
    }

    void operator()(const Died& fact) {
        add("died", fact.entity, {{"source", nameOf(fact.source)}});
    }

    void addWithPlace(const char* name, const auto& fact) {
        add(name, fact.entity, {{"at", toJson(fact.at)}});
    }
    void operator()(const Leapt& fact) { addWithPlace("leapt", fact); }
    void operator()(const WallKicked& fact) { addWithPlace("wall_kicked", fact); }
    void operator()(const Landed& fact) { addWithPlace("landed", fact); }
    void operator()(const Fell& fact) { addWithPlace("fell", fact); }

    void operator()(const PostureChanged& fact) {
        add("posture_changed", fact.entity, {{"result", wordFor(fact.to, postureNames)}});
    }

    void operator()(const Relocated& fact) {
        add("relocated", fact.entity, {{"at", toJson(fact.to)}, {"target", nameOf(fact.target)}});
    }

    void operator()(const Departed& fact) { addWithTarget("departed", fact); }
    void operator()(const Mounted& fact) { addWithTarget("mounted", fact); }
    void operator()(const Dismounted& fact) { addWithTarget("dismounted", fact); }
    void operator()(const DismountRefused& fact) {
        add("dismount_refused", fact.entity,
            {{"target", nameOf(fact.target)}, {"reason", wordFor(fact.reason, reasonNames)}});
    }
    void operator()(const Rammed& fact) { addContact("rammed", fact); }

    void operator()(const NoiseMade& fact) {
        add("noise", fact.entity,
            {{"at", toJson(fact.at)},
             {"amount", toJson(fact.loudness)},
             {"result", wordFor(fact.cause, noiseCauseNames)}});
    }

    void operator()(const NoiseHeard& fact) {
        add("heard", fact.entity,
            {{"source", nameOf(fact.source)},
             {"at", toJson(fact.at)},
             {"result", wordFor(fact.way, wayToHearNames)}});
    }

    void operator()(const WarinessChanged& fact) {
        add("wariness_changed", fact.entity, {{"result", wordFor(fact.to, warinessNames)}});
    }

    void operator()(const Said& fact) { add("said", fact.entity, {{"text", {fact.text}}}); }
    void operator()(const Signalled& fact) {
        add("signalled", fact.entity, {{"text", {fact.name}}});
    }
    void operator()(const Awoke& fact) { add("awoke", fact.entity); }
    void operator()(const Appeared& fact) { add("appeared", fact.entity); }
    void operator()(const Given& fact) { add("given", fact.entity, {{"kind", idOf(fact.item)}}); }
    void operator()(const Narrated& fact) { add("narrated", fact.entity, {{"text", {fact.text}}}); }
    void operator()(const Answered& fact) {
        add("answered", fact.entity, {{"target", nameOf(fact.target)}, {"text", {fact.text}}});
    }

    void operator()(const Healed& fact) {
        add("healed", fact.entity,
            {{"amount", toJson(fact.amount)}, {"source", nameOf(fact.source)}});
    }

    void operator()(const ShieldRaised& fact) { add("shield_raised", fact.entity); }
    void operator()(const ShieldBroke& fact) { add("shield_broke", fact.entity); }
    void operator()(const CorpseBurst& fact) { addWithSource("burst", fact); }

    void operator()(const Severed& fact) {
        add("severed", fact.entity, {{"part", wordFor(fact.part, bodyPartNames)}});
    }

    void operator()(const WaystoneFound& fact) { addWithTarget("waystone_found", fact); }
    void operator()(const CheckpointReached& fact) { addWithTarget("checkpoint_reached", fact); }
    void operator()(const Addressed& fact) {
        add("addressed", fact.entity, {{"source", nameOf(fact.source)}, {"text", {fact.text}}});
    }

    void operator()(const WaveBegan& fact) {
        add("wave_began", fact.entity,
            {{"wave", {static_cast<double>(fact.wave)}},
             {"amount", {static_cast<double>(fact.size)}}});
    }
    void operator()(const WaveCleared& fact) {
        add("wave_cleared", fact.entity, {{"wave", {static_cast<double>(fact.wave)}}});
    }
    void operator()(const Scored& fact) {
        add("scored", fact.entity, {{"amount", {static_cast<double>(fact.amount)}}});
    }

    template <typename Fact>
        requires requires(const Fact& fact, const Catalog& catalog) {
            careerEventOf(fact, catalog);
        }
    void operator()(const Fact& fact) {
        const CareerEvent event = careerEventOf(fact, simulation.catalog());
        add(std::string(event.name), fact.entity, event.fields);
    }

    template <typename Request>
    void operator()(const Request& /*request*/) {}
};

}  // namespace

Tracer::Tracer(const Simulation& simulation) : simulation_(&simulation) {
    noteEveryone();
}

void Tracer::noteEveryone() {
    for (const auto& [entity, identity] : simulation_->world().identities) {
        remember(entity);
    }
}

void Tracer::noteSpawns() {
    for (const Spawned& spawn : simulation_->bus().messages<Spawned>()) {
        remember(spawn.entity);
    }
}

std::vector<Event> Tracer::eventsOfTick() const {
    Describer describer{*simulation_, names_};
    simulation_->bus().forEach(describer);
    return std::move(describer.events);
}

Entity Tracer::entityNamed(const std::string& name) const {
    const auto found = entities_.find(name);
    return found == entities_.end() ? Entity{} : found->second;
}

void Tracer::remember(Entity entity) {
    const std::string& name = simulation_->world().identities.at(entity).name;
    names_[entity] = name;
    entities_[name] = entity;

    // Or an arena's waves would leave names without end. No shot or fire lasts so many tenants.
    constexpr std::uint32_t tenantsKept = 8;
    if (entity.generation > tenantsKept) {
        names_.erase(names_.lower_bound({entity.index, 0}),
                     names_.lower_bound({entity.index, entity.generation - tenantsKept}));
    }
}

}  // namespace cinderpath
