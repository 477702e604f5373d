#include "view/hud/notice.h"

#include <algorithm>
#include <utility>

#include "ui/text/failure_notices.h"
#include "ui/text/news_notices.h"
#include "ui/text/text_wrap.h"

namespace cinderpath {
namespace {

constexpr double failureSeconds = 2.5;
constexpr double newsSeconds = 6;
constexpr double warningSeconds = 12;

// In pixels at a scale of 1.
constexpr double noticeWidth = 520;
constexpr double noticeSize = 18;
constexpr double noticeLift = 22;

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

}  // namespace cinderpath
