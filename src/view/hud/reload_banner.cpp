#include "view/hud/reload_banner.h"

#include "ui/text/text_wrap.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr double widestBanner = 620;
constexpr double bannerPadding = 12;
constexpr double bannerTop = 64;
constexpr double bannerHeadingSize = 18;
constexpr double bannerBodySize = 15;

constexpr double bannerFadeSeconds = 0.4;

class ReloadBanner {
public:
    ReloadBanner(Easel& easel, Vec2 screenSize, double scale)
        : easel_(&easel),
          scale_(scale),
          middle_(screenSize.x / 2),
          room_(std::min(widestBanner * scale, screenSize.x - 4 * bannerPadding * scale)) {}

    void addHeading(const std::string& words, Colour colour) {
        lines_.push_back({words, {bannerHeadingSize * scale_, colour, Align::Left, Face::Bold}});
    }

    /// What does not fit in `mostLines` is lost from the middle, since a path ends in what matters.
    void add(const std::string& words, Colour colour, std::size_t mostLines) {
        const TextStyle style{bannerBodySize * scale_, colour, Align::Left};
        std::vector<std::string> wrapped =
            wrapText(words, easel_->letters.glyphWidths(), style.size, room_);
        if (wrapped.size() > mostLines) {
            wrapped.erase(wrapped.begin() + static_cast<int>(mostLines) - 2, wrapped.end() - 1);
            wrapped.insert(wrapped.end() - 1, "…");
        }
        for (std::string& line : wrapped) {
            lines_.push_back({std::move(line), style});
        }
    }

    void draw(Colour rim, double opacity) const {
        Vec2 size;
        for (const auto& [words, style] : lines_) {
            size.x = std::max(size.x, std::min(easel_->letters.widthOf(words, style), room_));
            size.y += style.size * linePitch;
        }

        Vec2 at{middle_ - size.x / 2, (bannerTop + bannerPadding) * scale_};
        easel_->plaque(Box{at, at + size}.grown(bannerPadding * scale_), scale_, rim, opacity);
        for (auto [words, style] : lines_) {
            style.colour = faded(style.colour, opacity);
            style.room = room_ + bannerPadding * scale_;
            easel_->letters.write(words, at + Vec2{0, style.size * linePitch / 2}, style);
            at.y += style.size * linePitch;
        }
    }

private:
    struct Line {
        std::string words;
        TextStyle style;
    };

    Easel* easel_;
    double scale_;
    double middle_;
    double room_;
    std::vector<Line> lines_;
};

}  // namespace

void drawReloadBanner(Easel& easel, const ReloadNews& news, Vec2 screenSize, double scale) {
    ReloadBanner banner(easel, screenSize, scale);
    if (news.fault) {
        banner.addHeading("Not reloaded: the last good version is playing", palette::alarm);
        banner.add(news.fault->file, palette::gold, 3);
        banner.add(news.fault->place, palette::gold, 3);
        banner.add(news.fault->cause, palette::parchment, 6);
        banner.draw(palette::blood, 1);
    } else if (news.secondsLeft > 0) {
        banner.addHeading(news.verdict.empty() ? news.note : news.note + ". " + news.verdict,
                          palette::gold);
        for (const ReloadRemark& remark : news.remarks) {
            banner.add(remark.text, remark.isError ? palette::alarm : palette::parchment, 3);
        }
        banner.draw(palette::bronze, eased(news.secondsLeft, 0, bannerFadeSeconds));
    }
}

}  // namespace cinderpath
