#include "view/hud/proclamation_signs.h"

#include <algorithm>

#include "core/translation.h"

namespace cinderpath {

void drawProclamation(const HudFrame& frame, const Proclamations& proclamations) {
    const Proclamation* shown = proclamations.shown();
    if (shown == nullptr) {
        return;
    }

    const Scene& scene = frame.scene;
    const double age = toSeconds(proclamations.age()) + scene.tickShare * secondsPerTick;
    const double end = toSeconds(Proclamations::shownTicks);
    const double opacity = eased(age, 0, 0.3) - eased(age, end - 0.6, end);
    const ProclaimedWords words = wordsOf(*shown, scene.simulation, frame.keys, frame.usesPad);

    Easel& easel = frame.easel;
    const double scale = frame.scale;
    const Vec2 screen = scene.camera.screenSize;
    const Vec2 centre{screen.x / 2, std::max(screen.y * 0.25, 140 * scale)};
    const double room =
        std::min(560 * scale, screen.x - 2 * scene.hud.objective.max.x - 24 * scale);
    const double headroom = words.heading.empty() ? 0 : 40;
    easel.shade(centre + Vec2{0, headroom / 2 - 10} * scale, {room * 0.62, (48 + headroom) * scale},
                opacity * 0.9);
    if (shown->occasion == Occasion::Level || shown->occasion == Occasion::QuestDone) {
        easel.pictures.draw(
            "rays", frame.around(centre, 300, 300),
            {.tint = faded(palette::ember, 0.5 * opacity * (1 - eased(age, 0.4, 3))),
             .turn = age * 0.25,
             .zoom = 0.5 + 0.5 * eased(age, -0.5, 0.6),
             .isLight = true,
             .isSoft = true});
    }

    easel.shade(centre - Vec2{0, 29} * scale, Vec2{130, 22} * scale,
                words.above.empty() ? 0 : opacity);
    easel.letters.write(
        words.above, centre - Vec2{0, 29} * scale,
        {.size = 15 * scale, .colour = faded(palette::gold, opacity), .spacing = 0.14});
    easel.heading(words.heading, centre, 36 * scale, room, opacity);
    easel.pictures.draw(
        "divider", frame.around(centre + Vec2{0, headroom - 13} * scale, 320, 13),
        {.tint = faded(palette::white, opacity), .zoom = 0.5 + 0.5 * eased(age, -0.6, 0.9)});
    easel.paragraph(words.below, centre + Vec2{0, headroom + 7} * scale, room,
                    {18 * scale, faded(palette::parchment, opacity)});
}

void drawDeathVeil(const HudFrame& frame, const Proclamations& proclamations) {
    const Corpse* corpse = frame.scene.world().corpses.find(frame.scene.hero());
    if (corpse == nullptr) {
        const double risen = frame.secondsSince(proclamations.risenAt().value_or(longAgo));
        if (const double dark = 1 - eased(risen, 0.05, 0.8); dark > 0) {
            frame.easel.veil(frame.scene.camera.screenSize, faded(palette::ink, dark));
        }
        return;
    }

    const double age = frame.secondsSince(corpse->since);
    const double opacity = eased(age, 0.2, 0.8) - eased(age, 2.2, 2.5);
    const Vec2 centre{frame.scene.camera.screenSize.x / 2, frame.scene.camera.screenSize.y * 0.34};
    frame.easel.veil(frame.scene.camera.screenSize,
                     faded(mixed({44, 2, 8}, palette::ink, eased(age, 1.2, 2.4)),
                           0.6 * eased(age, 0, 0.8) + 0.4 * eased(age, 1.4, 2.4)));
    frame.easel.letters.write(translated("You have fallen"), centre,
                              {.size = 56 * frame.scale,
                               .colour = faded({255, 120, 96}, opacity),
                               .face = Face::Title,
                               .foot = Colour{168, 20, 24},
                               .spacing = 0.06,
                               .room = frame.scene.camera.screenSize.x,
                               .zoom = 1.1 - 0.1 * eased(age, -1, 2.4)});
    frame.easel.pictures.draw("divider", frame.around(centre + Vec2{0, 40} * frame.scale, 420, 17),
                              {.tint = faded(palette::white, opacity)});
    frame.easel.letters.write(translated("But an ember does not go out so easily."),
                              centre + Vec2{0, 68} * frame.scale,
                              {19 * frame.scale, faded(palette::parchment, opacity)});
}

}  // namespace cinderpath
