#include "view/hud/messages.h"

#include <array>

#include "core/translation.h"
#include "ui/hud/hud_facts.h"
#include "ui/text/text_wrap.h"
#include "ui/text/wording.h"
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

using ControlList = std::vector<std::pair<std::string, std::string_view>>;

ControlList controlsOfPad() {
    return {{translated("Left stick"), translatable("Walk")},
            {translated("Right stick"), translatable("Aim")},
            {"RT, LT", translatable("Attack, second attack")},
            {"B", translatable("Dodge, kick a wall, get off")},
            {"X", translatable("Crouch, or dive")},
            {"LS", translatable("Walk slowly")},
            {"RB, RS", translatable("Next weapon, last weapon")},
            {"A", translatable("Take or use what is near")},
            {"Y", translatable("Drink")},
            {translated("Left, right"), translatable("Choose from the bag")},
            {translated("Up, down"), translatable("Use it, drop it")},
            {"Back", translatable("Large map")},
            {"Start", translatable("Pause and options")},
            {"LB", translatable("Hide this list")}};
}

ControlList controlsOfKeys(const HudFrame& frame) {
    const auto key = [&frame](Action action) { return legibleKey(frame.keys.keyOf(action)); };
    const auto click = [&key](Action action) {
        return translated("{key} + click", {{"key", key(action)}});
    };
    return {
        {legibleKey(keys::leftClick), translatable("Walk, take, attack, use")},
        {translated("Hold left"), translatable("Keep walking")},
        {key(Action::SteerUp) + " " + key(Action::SteerLeft) + " " + key(Action::SteerDown) + " " +
             key(Action::SteerRight),
         translatable("Steer; a click then attacks")},
        {key(Action::SecondAttack), translatable("Second attack")},
        {key(Action::Dodge), translatable("Dodge, kick a wall, get off")},
        {key(Action::Crouch), translatable("Crouch, or dive")},
        {key(Action::SlowWalk), translatable("Walk slowly")},
        {translated("{key}, wheel", {{"key", key(Action::NextWeapon)}}),
         translatable("Next weapon")},
        {key(Action::LastWeapon), translatable("Last weapon")},
        {click(Action::Stand), translatable("Stand and attack")},
        {click(Action::Follow), translatable("Follow")},
        {click(Action::Queue), translatable("Queue an order")},
        {key(Action::Walk), translatable("Walk, whatever is there")},
        {key(Action::Stop), translatable("Stop")},
        {key(actionOfSlot(0)) + ", " + key(actionOfSlot(1)) + " …",
         translatable("Use from the bag")},
        {key(Action::Map), translatable("Large map")},
        {key(Action::Debug), translatable("Paths and senses")},
        {key(Action::Pause), translatable("Pause")},
        {key(Action::OneTick), translatable("Run one tick")},
        {key(Action::Slower) + "  " + key(Action::Faster), translatable("Slower, faster")},
        {legibleKey(keys::escape),
         frame.isReplay ? translatable("Leave") : translatable("Menu and options")},
        {key(Action::Help), translatable("Hide this list")},
    };
}

/// A career's take the place of the line about the bag's slots.
ControlList controlsOf(const HudFrame& frame) {
    ControlList controls = frame.usesPad ? controlsOfPad() : controlsOfKeys(frame);
    if (frame.scene.simulation.career() == nullptr) {
        return controls;
    }
    if (frame.usesPad) {
        controls.insert(controls.end() - 3, {{"LB + A B X Y", translatable("Use a skill")},
                                             {translated("LB →"), translatable("Bag and gear")},
                                             {translated("LB ←"), translatable("Character")},
                                             {translated("LB ↑"), translatable("Skills")},
                                             {translated("LB ↓"), translatable("Quests")}});
        return controls;
    }

    const auto key = [&frame](Action action) { return legibleKey(frame.keys.keyOf(action)); };
    const auto slots = [&key](std::size_t first, std::size_t end) {
        return key(actionOfSlot(first)) + " … " + key(actionOfSlot(end - 1));
    };
    const auto bag =
        std::ranges::find(controls, "Use from the bag", &ControlList::value_type::second);
    controls.insert(controls.erase(bag),
                    {{slots(0, skillSlotCount), translatable("Use a skill")},
                     {slots(skillSlotCount, slotsWithKeys), translatable("Use from the belt")},
                     {key(Action::Inventory), translatable("Bag and gear")},
                     {key(Action::Character), translatable("Character")},
                     {key(Action::Skills), translatable("Skills")},
                     {key(Action::Quests), translatable("Quests")},
                     {key(Action::QuickSave) + ", " + key(Action::QuickLoad),
                      translatable("Quick save, quick load")}});
    return controls;
}

/// In a career it goes into columns, sooner than under the foot of the interface.
void drawControls(const HudFrame& frame, Vec2 corner) {
    constexpr Vec2 pitch{302, 20};
    const ControlList controls = controlsOf(frame);
    const double scale = frame.scale;
    const auto count = static_cast<double>(controls.size());
    const double room = (frame.scene.hud.foot().min.y - corner.y) / scale - 14;
    const double columns =
        frame.scene.simulation.career() == nullptr
            ? 1
            : std::clamp(std::ceil(count * pitch.y / std::max(room, 1.0)), 1.0, 3.0);
    const double rows = std::ceil(count / columns);
    frame.easel.plaque({corner, corner + Vec2{pitch.x * columns, 14 + pitch.y * rows} * scale},
                       scale, palette::trim, 0.94);

    double place = 0;
    for (const auto& [keys, job] : controls) {
        const Vec2 at = corner + Vec2{108 + pitch.x * std::floor(place / rows),
                                      17 + pitch.y * std::fmod(place, rows)} *
                                     scale;
        frame.easel.letters.write(keys, at,
                                  {.size = 15 * scale,
                                   .colour = palette::gold,
                                   .align = Align::Right,
                                   .room = 102 * scale});
        frame.easel.letters.write(translated(job), at + Vec2{12, 0} * scale,
                                  {.size = 15 * scale,
                                   .colour = palette::parchment,
                                   .align = Align::Left,
                                   .room = 190 * scale});
        ++place;
    }
}

void drawChiefKeys(const HudFrame& frame, Vec2 at) {
    const std::array<KeyHint, 3> hints{
        {{frame.usesPad ? "LB" : legibleKey(frame.keys.keyOf(Action::Help)),
          translated("Controls")},
         {frame.usesPad ? "Back" : legibleKey(frame.keys.keyOf(Action::Map)), translated("Map")},
         {frame.usesPad ? "Start" : legibleKey(keys::escape),
          frame.isReplay ? translated("Leave") : translated("Menu")}}};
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
    const double height = frame.easel.heightOfParagraph(text_, width, style.size);
    const double used = std::min(width, frame.easel.letters.widthOf(text_, style));
    const Vec2 centre{frame.scene.hud.bar.centre().x,
                      frame.scene.hud.topOfSlots() - noticeLift * scale - height / 2};

    frame.easel.shade(centre, {used * 0.7 + 50 * scale, height / 2 + 22 * scale}, opacity * 0.9);
    frame.easel.paragraph(text_, centre - Vec2{0, (height - style.size * linePitch) / 2}, width,
                          style);
}

double Notice::top(const HudFrame& frame) const {
    const double size = noticeSize * frame.scale;
    const double height =
        frame.secondsSince(since_) < seconds_
            ? frame.easel.heightOfParagraph(text_, noticeWidth * frame.scale, size)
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
    frame.easel.heading(translated(title), centre, 48 * frame.scale, 520 * frame.scale, opacity);
    frame.easel.pictures.draw(
        "divider", frame.around(centre + Vec2{0, 36} * frame.scale, 400, 16),
        {.tint = faded(palette::white, opacity), .zoom = 0.6 + 0.4 * eased(age, -0.8, 1.6)});
}

Vec2 drawObjective(const HudFrame& frame, const std::string& objective, bool isDone) {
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
                    translated(objective), at + Vec2{21, 0} * scale, area.size().x - 21 * scale,
                    {17 * scale, isDone ? palette::muted : palette::parchment, Align::Left});
    }
    return at;
}

void drawKeys(const HudFrame& frame, Vec2 at, bool showsHelp) {
    if (showsHelp) {
        drawControls(frame, at - Vec2{0, 6} * frame.scale);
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
        tooltip->hint = translated("Up to use. Down to drop.");
    }

    const double scale = frame.scale;
    const double width = 250 * scale;
    const TextStyle factStyle{15 * scale, palette::parchment};
    const TextStyle hintStyle{14 * scale, palette::muted};
    double height =
        48 * scale + frame.easel.heightOfParagraph(tooltip->hint, width, hintStyle.size);
    for (const std::string& fact : tooltip->facts) {
        height += frame.easel.heightOfParagraph(fact, width, factStyle.size) + 3 * scale;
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
