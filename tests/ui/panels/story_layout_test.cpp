#include "ui/panels/story_layout.h"

#include <gtest/gtest.h>

#include "ui/journeyer.h"
#include "ui/screens.h"

namespace cinderpath {
namespace {

TEST(StoryLayouts, FitEveryScreenAndLeaveTheGlobesInSight) {
    Meeting meeting{.choices = std::vector<std::string>(5, "Tell me more of what lies below.")};
    for (int sentence = 0; sentence < 10; ++sentence) {
        meeting.speech += "The dead do not rest in the undercroft. ";
    }

    Journeyer player;
    for (const Vec2 screen : {Vec2{640, 360}, {940, 460}, {800, 900}, {1280, 720}, {3840, 2160}}) {
        for (const double zoom : {0.75, 1.0, 1.5}) {
            player.screen = screen;
            player.zoom = zoom;
            const Scene scene = player.scene();
            const Box room{{}, {screen.x, scene.hud.health.min.y}};
            const ConversationLayout talk = layOutConversation(meeting, scene);
            EXPECT_TRUE(encloses(talk.panel, talk.answers.back().box));
            for (const Box& panel : {talk.panel, layOutLog(scene).panel,
                                     layOutLargeMap(scene).panel, layOutWaystones(scene).panel}) {
                EXPECT_TRUE(encloses(room, panel)) << screen.x << " at " << zoom;
            }
        }
    }
}

}  // namespace
}  // namespace cinderpath
