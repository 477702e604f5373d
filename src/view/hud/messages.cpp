#include "view/hud/messages.h"

#include <array>

#include "ui/hud_facts.h"
#include "ui/text_wrap.h"
#include "ui/wording.h"
#include "view/hud/pace_sign.h"

namespace cinderpath {
namespace {

constexpr double failureSeconds = 2.5;
constexpr double newsSeconds = 6;
constexpr double warningSeconds = 12;
constexpr double bannerSeconds = 3.6;

// In pixels at a scale of 1.
constexpr double noticeWidth = 520;
constexpr double noticeSize = 18;
constexpr double noticeLift = 22;

double heightOf(const HudFrame& frame, std::string_view words, double size, double width) {
    const GlyphWidths& glyphs = frame.easel.letters.glyphWidths();
    return static_cast<double>(wrapText(words, glyphs, size, width).size()) * size * linePitch;
}

using ControlList = std::vector<std::pair<std::string, std::string_view>>;

ControlList controlsOfPad() {
    return {{"Left stick", "Walk"},
            {"Right stick", "Aim"},
            {"RT, LT", "Attack, second attack"},
            {"B", "Dodge, kick a wall, get off"},
            {"X", "Crouch, or dive"},
            {"LS", "Walk slowly"},
            {"RB, RS", "Next weapon, last weapon"},
            {"A", "Take or use what is near"},
            {"Y", "Drink"},
            {"Left, right", "Choose from the bag"},
            {"Up, down", "Use it, drop it"},
            {"Back", "Large map"},
            {"Start", "Pause and options"},
            {"LB", "Hide this list"}};
}

ControlList controlsOfKeys(const HudFrame& frame) {
    const auto key = [&frame](Action action) { return legibleKey(frame.keys.keyOf(action)); };
    return {
        {std::string(keys::leftClick), "Walk, take, attack, use"},
        {"Hold left", "Keep walking"},
        {key(Action::SteerUp) + " " + key(Action::SteerLeft) + " " + key(Action::SteerDown) + " " +
             key(Action::SteerRight),
         "Steer; a click then attacks"},
        {key(Action::SecondAttack), "Second attack"},
        {key(Action::Dodge), "Dodge, kick a wall, get off"},
        {key(Action::Crouch), "Crouch, or dive"},
        {key(Action::SlowWalk), "Walk slowly"},
        {key(Action::NextWeapon) + ", wheel", "Next weapon"},
        {key(Action::LastWeapon), "Last weapon"},
        {key(Action::Stand) + " + click", "Stand and attack"},
        {key(Action::Follow) + " + click", "Follow"},
        {key(Action::Queue) + " + click", "Queue an order"},
        {key(Action::Walk), "Walk, whatever is there"},
        {key(Action::Stop), "Stop"},
        {key(actionOfSlot(0)) + ", " + key(actionOfSlot(1)) + " …", "Use from the bag"},
        {key(Action::Map), "Large map"},
        {key(Action::Debug), "Paths and senses"},
        {key(Action::Pause), "Pause"},
        {key(Action::OneTick), "Run one tick"},
        {key(Action::Slower) + "  " + key(Action::Faster), "Slower, faster"},
        {std::string(keys::escape), frame.isReplay ? "Leave" : "Menu and options"},
        {key(Action::Help), "Hide this list"},
    };
}

void drawControls(const HudFrame& frame, Vec2 corner) {
    const ControlList controls = frame.usesPad ? controlsOfPad() : controlsOfKeys(frame);
    constexpr double pitch = 20;
    const double scale = frame.scale;
    frame.easel.plaque(
        {corner, corner + Vec2{302, 14 + pitch * static_cast<double>(controls.size())} * scale},
        scale, palette::trim, 0.94);

    Vec2 at = corner + Vec2{108, 17} * scale;
    for (const auto& [keys, job] : controls) {
        frame.easel.letters.write(keys, at,
                                  {.size = 15 * scale,
                                   .colour = palette::gold,
                                   .align = Align::Right,
                                   .room = 102 * scale});
        frame.easel.letters.write(job, at + Vec2{12, 0} * scale,
                                  {15 * scale, palette::parchment, Align::Left});
        at.y += pitch * scale;
    }
}

void drawChiefKeys(const HudFrame& frame, Vec2 at) {
    const std::array<KeyHint, 3> hints{
        {{frame.usesPad ? "LB" : legibleKey(frame.keys.keyOf(Action::Help)), "Controls"},
         {frame.usesPad ? "Back" : legibleKey(frame.keys.keyOf(Action::Map)), "Map"},
         {frame.usesPad ? "Start" : std::string(keys::escape), frame.isReplay ? "Leave" : "Menu"}}};
    drawKeyHints(frame.easel, hints, at, frame.scale);
}

}  // namespace

void Notice::observe(const Simulation& simulation) {
    const std::optional<std::string> failure = failureNotice(simulation);
    if (const std::optional<std::string> text = failure ? failure : newsNotice(simulation)) {
        text_ = *text;
        isFailure_ = failure.has_value();
        seconds_ = isFailure_ ? failureSeconds : std::max(newsSeconds, secondsToRead(text_));
        since_ = simulation.world().now;
    }
}

void Notice::warn(std::string text, Ticks now) {
    text_ = std::move(text);
    isFailure_ = true;
    seconds_ = warningSeconds;
    since_ = now;
}

void Notice::draw(const HudFrame& frame) const {
    const double opacity = 1 - eased(frame.secondsSince(since_), seconds_ - 0.5, seconds_);
    if (opacity <= 0) {
        return;
    }

    const double scale = frame.scale;
    const double width = noticeWidth * scale;
    const TextStyle style{noticeSize * scale,
                          faded(isFailure_ ? palette::alarm : palette::gold, opacity)};
    const double height = heightOf(frame, text_, style.size, width);
    const double used = std::min(width, frame.easel.letters.widthOf(text_, style));
    const Vec2 centre{frame.scene.hud.bar.centre().x,
                      frame.scene.hud.topOfSlots() - noticeLift * scale - height / 2};

    frame.easel.shade(centre, {used * 0.7 + 50 * scale, height / 2 + 22 * scale}, opacity * 0.9);
    frame.easel.paragraph(text_, centre - Vec2{0, (height - style.size * linePitch) / 2}, width,
                          style);
}

double Notice::top(const HudFrame& frame) const {
    const double size = noticeSize * frame.scale;
    const double height = frame.secondsSince(since_) < seconds_
                              ? heightOf(frame, text_, size, noticeWidth * frame.scale)
                              : size * linePitch;
    return frame.scene.hud.topOfSlots() - noticeLift * frame.scale - height;
}

void drawBanner(const HudFrame& frame, const std::string& title) {
    const double age = frame.secondsSince(frame.scene.world().enteredAt);
    const double opacity = eased(age, 0.2, 0.8) - eased(age, bannerSeconds - 0.8, bannerSeconds);

    // It would cover a fight.
    const State& state = frame.scene.simulation.state();
    const bool hasFought = state.world.healths.at(state.focus).lastAttacker ||
                           state.combat.attackers.contains(state.focus);
    if (opacity <= 0 || title.empty() || hasFought) {
        return;
    }

    const Vec2 screen = frame.scene.camera.screenSize;
    const Vec2 centre{screen.x / 2, std::max(screen.y * 0.2, 124 * frame.scale)};
    frame.easel.shade(centre + Vec2{0, 6} * frame.scale, Vec2{300, 62} * frame.scale,
                      opacity * 0.8);
    frame.easel.heading(title, centre, 48 * frame.scale, 520 * frame.scale, opacity);
    frame.easel.pictures.draw(
        "divider", frame.around(centre + Vec2{0, 36} * frame.scale, 400, 16),
        {.tint = faded(palette::white, opacity), .zoom = 0.6 + 0.4 * eased(age, -0.8, 1.6)});
}

void drawObjective(const HudFrame& frame, const std::string& objective, bool isDone,
                   bool showsHelp) {
    const Box& area = frame.scene.hud.objective;
    const double scale = frame.scale;
    Vec2 at = area.min + Vec2{0, 8} * scale;
    frame.easel.shade(at + Vec2{95, objective.empty() ? 0.0 : 10.0} * scale,
                      Vec2{190, objective.empty() ? 24.0 : 44.0} * scale, 0.72);

    if (!objective.empty()) {
        const Box bullet = frame.around(at + Vec2{7, 0} * scale, 17, 17);
        frame.easel.pictures.draw(isDone ? "tick" : "gem", bullet);
        at.y += 3 * scale +
                frame.easel.paragraph(
                    objective, at + Vec2{21, 0} * scale, area.size().x - 21 * scale,
                    {17 * scale, isDone ? palette::muted : palette::parchment, Align::Left});
    }

    if (showsHelp) {
        drawControls(frame, at - Vec2{0, 6} * scale);
    } else {
        drawChiefKeys(frame, at);
    }
}

void drawTooltip(const HudFrame& frame) {
    std::optional<Tooltip> tooltip =
        frame.pointer ? tooltipAt(*frame.pointer, frame.scene, frame.keys) : std::nullopt;
    if (!tooltip) {
        return;
    }
    if (frame.usesPad) {
        tooltip->hint = "Up to use. Down to drop.";
    }

    const double scale = frame.scale;
    const double width = 250 * scale;
    const TextStyle factStyle{15 * scale, palette::parchment};
    const TextStyle hintStyle{14 * scale, palette::muted};
    double height = 48 * scale + heightOf(frame, tooltip->hint, hintStyle.size, width);
    for (const std::string& fact : tooltip->facts) {
        height += heightOf(frame, fact, factStyle.size, width) + 3 * scale;
    }

    const double half = width / 2 + 14 * scale;
    const double x = std::max(
        half, std::min(tooltip->subject.centre().x, frame.scene.camera.screenSize.x - half));
    const double foot = std::min(tooltip->subject.min.y, frame.scene.hud.topOfSlots()) - 4 * scale;
    frame.easel.plaque({{x - half, foot - height}, {x + half, foot}}, scale, palette::bronze);

    Vec2 at{x, foot - height + 19 * scale};
    frame.easel.heading(tooltip->title, at, 20 * scale, width, 1);
    frame.easel.pictures.draw("divider", frame.around(at + Vec2{0, 16} * scale, 250, 10));
    at.y += 31 * scale;
    for (const std::string& fact : tooltip->facts) {
        at.y += frame.easel.paragraph(fact, at, width, factStyle) + 3 * scale;
    }
    frame.easel.paragraph(tooltip->hint, at, width, hintStyle);
}

void drawHint(const HudFrame& frame, const std::string& hint) {
    const double scale = frame.scale;
    const TextStyle style{15 * scale, palette::gold};
    const Vec2 half{frame.easel.letters.widthOf(hint, style) / 2 + 8 * scale, 11 * scale};
    const Box centres{half, frame.scene.camera.screenSize - half};

    // Beside the cursor's picture, and on the side away from the hero.
    Vec2 at = *frame.pointer + Vec2{half.x + 44 * scale, 28 * scale};
    if (Box::around(at, half).overlaps(frame.scene.heroBox()) || at.x > centres.max.x) {
        at.x = frame.pointer->x - half.x - 4 * scale;
    }
    at.y = std::min(at.y, centres.max.y);

    frame.easel.plaque(Box::around(at, half), scale, palette::trim);
    frame.easel.letters.write(hint, at, style);
}

}  // namespace cinderpath
