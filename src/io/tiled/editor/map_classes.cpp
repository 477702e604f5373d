#include "io/tiled/editor/map_classes.h"

#include <algorithm>

#include "content/look/scenery_styles.h"
#include "content/trigger.h"
#include "io/data/ground_forms.h"
#include "io/data/placement_form.h"
#include "io/plain_text.h"
#include "io/tiled/objects/arena.h"
#include "io/tiled/objects/named_areas.h"
#include "io/tiled/objects/props.h"

namespace cinderpath {
namespace {

using Forms = std::vector<PropertyForm>;

PropertyForm text(std::string name) {
    return {.name = std::move(name), .type = PropertyType::Text};
}

PropertyForm number(std::string name, double usual) {
    return {.name = std::move(name), .type = PropertyType::Number, .usual = usual};
}

PropertyForm namedLink(std::string name) {
    return {.name = std::move(name), .type = PropertyType::Link};
}

PropertyForm pickedLink(std::string name) {
    return {.name = std::move(name), .type = PropertyType::Link, .isPicked = true};
}

PropertyForm choice(std::string name, std::string enumName,
                    std::span<const std::string_view> options) {
    return {.name = std::move(name),
            .type = PropertyType::Choice,
            .enumName = std::move(enumName),
            .options = {options.begin(), options.end()}};
}

PropertyForm facing() {
    return choice("facing", "Facing", compassNames);
}

PropertyForm key(const Catalog& catalog) {
    std::vector<std::string_view> keys = catalog.kindIds();
    std::erase_if(keys, [&catalog](std::string_view id) {
        const std::optional<ItemPart>& item = catalog[*catalog.findKind(id)].item;
        return !item || !item->isKey;
    });
    std::ranges::sort(keys);
    return choice("key", "Key", keys);
}

/// What sets a trigger off and what it then does, less the travel.
Forms actions() {
    return {choice("when", "When", triggerCauseNames),
            {.name = "repeats", .type = PropertyType::Boolean},
            pickedLink("opens"),
            namedLink("spawns"),
            namedLink("wakes"),
            text("says"),
            text("gives"),
            number("treasure", 0)};
}

/// An arrival on another map cannot be picked, so this one is named.
void addTravel(Forms& forms) {
    forms.push_back(namedLink("leads_to"));
    forms.push_back({.name = "map", .type = PropertyType::File});
}

void addPawnProperties(const Kind& kind, bool isFriend, Forms& forms) {
    forms.push_back(facing());
    if (kind.prop) {
        return;
    }

    forms.push_back(text("tag"));
    forms.push_back(text("dormant_until"));
    if (kind.pawn->mind && !kind.pawn->mind->isCompanion()) {
        forms.push_back({.name = "asleep", .type = PropertyType::Boolean});
    }
    if (!isFriend && whyCannotBeElite(kind).empty()) {
        forms.push_back({.name = "elite", .type = PropertyType::Boolean});
    }
    if (isFriend && !kind.isMount() && !kind.item) {
        forms.push_back(text("dialogue"));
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

    Forms& forms = made.properties = actions();
    forms.push_back(text("label"));
    if (kind.fixture == Fixture::Ladder) {
        forms.push_back(pickedLink("leads_to"));
    } else {
        addTravel(forms);
    }
    if (kind.fixture == Fixture::Door) {
        forms.push_back(key(catalog));
    }
    if (kind.pawn) {
        addPawnProperties(kind, isFriend, forms);
    }
    return made;
}

MapClass classOfProp(const PropStyle& style) {
    return {.name = style.name,
            .needsPalette = true,
            .properties = {facing()},
            .sort = ClassSort::Scenery,
            .model = style.models.front(),
            .radius = std::max({style.radius, style.halfSize.x, style.halfSize.y})};
}

MapClass area(std::string_view name) {
    return {.name = std::string(name), .sort = ClassSort::Area, .fillsShape = true};
}

void addAreas(const MapConventions& conventions, std::vector<MapClass>& classes) {
    Forms& trigger = classes.emplace_back(area(triggerClass)).properties = actions();
    trigger.push_back(namedLink("watches"));
    addTravel(trigger);

    classes.push_back(area(zoneClass));
    for (const GroundForm& ground : groundForms) {
        classes.emplace_back(area(ground.className)).marksGround = true;
    }
    for (const std::string& name : conventions.solidClasses) {
        classes.emplace_back(area(name)).isAlias = name != conventions.solidClasses.front();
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
                        number("strength", 2),
                        number("radius", 5),
                        number("flicker", 0)},
         .sort = ClassSort::Marker});

    for (const std::string& name : conventions.startObjects) {
        classes.push_back({.name = name, .sort = ClassSort::Marker, .isAlias = true});
    }
}

Forms mapPropertiesOf(const MapConventions& conventions) {
    Forms forms{text("title"),       text("objective"),
                text("ambience"),    text("music"),
                text("hero_brings"), {.name = "scripts", .type = PropertyType::File}};
    forms.push_back(number("area_level", 0));
    forms.push_back(text("horde"));
    if (conventions.scenery) {
        forms.push_back(choice("mood", "Mood", namesOf(conventions.scenery->moods)));
    }
    return forms;
}

Forms marksOf(const MapConventions& conventions) {
    Forms forms;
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
