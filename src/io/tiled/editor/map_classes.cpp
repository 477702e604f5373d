#include "io/tiled/editor/map_classes.h"

#include <algorithm>

#include "content/look/scenery_styles.h"
#include "content/trigger.h"
#include "io/data/forms/ground_forms.h"
#include "io/data/forms/placement_form.h"
#include "io/plain_text.h"
#include "io/tiled/objects/arena.h"
#include "io/tiled/objects/named_areas.h"
#include "io/tiled/objects/props.h"

namespace cinderpath {
namespace {

using PropertyForms = std::vector<PropertyForm>;

PropertyForm textProperty(std::string name) {
    return {.name = std::move(name), .type = PropertyType::Text};
}

PropertyForm numberProperty(std::string name, double usual) {
    return {.name = std::move(name), .type = PropertyType::Number, .usual = usual};
}

PropertyForm namedLink(std::string name) {
    return {.name = std::move(name), .type = PropertyType::Link};
}

PropertyForm pickedLink(std::string name) {
    return {.name = std::move(name), .type = PropertyType::Link, .isPicked = true};
}

PropertyForm choiceProperty(std::string name, std::string enumName,
                            std::span<const std::string_view> options) {
    return {.name = std::move(name),
            .type = PropertyType::Choice,
            .enumName = std::move(enumName),
            .options = {options.begin(), options.end()}};
}

PropertyForm facingProperty() {
    return choiceProperty("facing", "Facing", compassNames);
}

PropertyForm keyProperty(const Catalog& catalog) {
    std::vector<std::string_view> keys = catalog.kindIds();
    std::erase_if(keys, [&catalog](std::string_view id) {
        const std::optional<ItemPart>& item = catalog[*catalog.findKind(id)].item;
        return !item || !item->isKey;
    });
    std::ranges::sort(keys);
    return choiceProperty("key", "Key", keys);
}

/// What sets a trigger off and what it then does, less the travel.
PropertyForms actionProperties() {
    return {choiceProperty("when", "When", triggerCauseNames),
            {.name = "repeats", .type = PropertyType::Boolean},
            pickedLink("opens"),
            namedLink("spawns"),
            namedLink("wakes"),
            textProperty("says"),
            textProperty("gives"),
            numberProperty("treasure", 0)};
}

/// An arrival on another map cannot be picked, so this one is named.
void addTravel(PropertyForms& forms) {
    forms.push_back(namedLink("leads_to"));
    forms.push_back({.name = "map", .type = PropertyType::File});
}

void addPawnProperties(const Kind& kind, bool isFriend, PropertyForms& forms) {
    forms.push_back(facingProperty());
    if (kind.prop) {
        return;
    }

    forms.push_back(textProperty("tag"));
    forms.push_back(textProperty("dormant_until"));
    if (kind.pawn->mind && !kind.pawn->mind->isCompanion()) {
        forms.push_back({.name = "asleep", .type = PropertyType::Boolean});
    }
    if (!isFriend && whyCannotBeElite(kind).empty()) {
        forms.push_back({.name = "elite", .type = PropertyType::Boolean});
    }
    if (isFriend && !kind.isMount() && !kind.item) {
        forms.push_back(textProperty("dialogue"));
    }
}

ClassSort sortOf(const Kind& kind, bool isFriend) {
    if (kind.item) {
        return ClassSort::Item;
    }
    if (!kind.pawn || kind.fixture != Fixture::None || kind.pawn->isSign) {
        return ClassSort::Fixture;
    }
    if (kind.prop || kind.isMount()) {
        return ClassSort::Prop;
    }
    return isFriend ? ClassSort::Friend : ClassSort::Monster;
}

MapClass classOfKind(const Kind& kind, const Kind& hero, const Catalog& catalog) {
    MapClass made{.name = lowerCase(kind.id),
                  .sort = ClassSort::Marker,
                  .fillsShape = kind.isDoor(),
                  .model = kind.model,
                  .radius = kind.radius};
    if (&kind == &hero) {
        return made;
    }

    const bool isFriend =
        kind.pawn && (kind.pawn->isSign || (kind.pawn->team && kind.pawn->team == hero.pawn->team));
    made.sort = sortOf(kind, isFriend);

    PropertyForms& forms = made.properties = actionProperties();
    forms.push_back(textProperty("label"));
    if (kind.fixture == Fixture::Ladder) {
        forms.push_back(pickedLink("leads_to"));
    } else {
        addTravel(forms);
    }
    if (kind.fixture == Fixture::Door) {
        forms.push_back(keyProperty(catalog));
    }
    if (kind.pawn) {
        addPawnProperties(kind, isFriend, forms);
    }
    return made;
}

MapClass classOfProp(const PropStyle& style) {
    return {.name = style.name,
            .needsPalette = true,
            .properties = {facingProperty()},
            .sort = ClassSort::Scenery,
            .model = style.models.front(),
            .radius = std::max({style.radius, style.halfSize.x, style.halfSize.y})};
}

MapClass areaClass(std::string_view name) {
    return {.name = std::string(name), .sort = ClassSort::Area, .fillsShape = true};
}

void addAreas(const MapConventions& conventions, std::vector<MapClass>& classes) {
    PropertyForms& trigger = classes.emplace_back(areaClass(triggerClass)).properties =
        actionProperties();
    trigger.push_back(namedLink("watches"));
    addTravel(trigger);

    classes.push_back(areaClass(zoneClass));
    for (const GroundForm& ground : groundForms) {
        classes.emplace_back(areaClass(ground.className)).marksGround = true;
    }
    for (const std::string& name : conventions.solidClasses) {
        classes.emplace_back(areaClass(name)).isAlias = name != conventions.solidClasses.front();
    }
}

void addMarkers(const MapConventions& conventions, std::vector<MapClass>& classes) {
    classes.push_back({.name = std::string(waypointClass), .sort = ClassSort::Marker});
    classes.push_back({.name = std::string(hordeGateClass), .sort = ClassSort::Marker});
    classes.push_back(
        {.name = std::string(lightClass),
         .needsPalette = true,
         .properties = {{.name = "colour", .type = PropertyType::Colour},
                        {.name = "color", .type = PropertyType::Colour, .isAlias = true},
                        numberProperty("strength", 2),
                        numberProperty("radius", 5),
                        numberProperty("flicker", 0)},
         .sort = ClassSort::Marker});

    for (const std::string& name : conventions.startObjects) {
        classes.push_back({.name = name, .sort = ClassSort::Marker, .isAlias = true});
    }
}

PropertyForms mapPropertiesOf(const MapConventions& conventions) {
    PropertyForms forms{
        textProperty("title"),       textProperty("objective"),
        textProperty("ambience"),    textProperty("music"),
        textProperty("hero_brings"), {.name = "scripts", .type = PropertyType::File}};
    forms.push_back(numberProperty("area_level", 0));
    forms.push_back(textProperty("horde"));
    if (conventions.scenery) {
        forms.push_back(choiceProperty("mood", "Mood", namesOf(conventions.scenery->moods)));
    }
    return forms;
}

PropertyForms marksOf(const MapConventions& conventions) {
    PropertyForms forms;
    for (const LayerMarks* marks : {&conventions.solid, &conventions.above}) {
        for (const std::string& name : marks->properties) {
            forms.push_back({.name = name, .type = PropertyType::Boolean});
        }
    }
    return forms;
}

}  // namespace

MapClasses mapClassesOf(const GameData& data) {
    const Catalog& catalog = data.catalog;
    const Kind& hero = catalog[catalog.findKind(heroId).value()];

    // Of two with one name the loader takes the kind, so those come first.
    std::vector<MapClass> classes;
    for (const std::string_view id : catalog.kindIds()) {
        classes.push_back(classOfKind(catalog[*catalog.findKind(id)], hero, catalog));
    }
    addAreas(data.conventions, classes);
    addMarkers(data.conventions, classes);
    if (data.conventions.scenery) {
        std::ranges::transform(data.conventions.scenery->props, std::back_inserter(classes),
                               classOfProp);
    }

    std::ranges::stable_sort(classes, {}, &MapClass::name);
    const auto repeats = std::ranges::unique(classes, {}, &MapClass::name);
    classes.erase(repeats.begin(), repeats.end());
    return {std::move(classes), mapPropertiesOf(data.conventions), marksOf(data.conventions)};
}

}  // namespace cinderpath
