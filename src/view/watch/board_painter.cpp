#include "view/watch/board_painter.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "ui/text/text_wrap.h"
#include "view/hud/key_hints.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr double boardWidth = 440;
constexpr double boardMargin = 14;
constexpr double boardTextSize = 15;
constexpr double boardPitch = 18;
constexpr double rowGap = 5;
constexpr double statusWidth = 166;
constexpr double tickWidth = 38;

/// The share of the room under the clock that the checks may take from the messages.
constexpr double shareOfChecks = 0.58;

constexpr std::size_t mostLinesOfAbout = 4;
constexpr std::size_t mostLinesOfWords = 3;
constexpr std::size_t mostLinesOfDetail = 8;

constexpr Colour boardColour{18, 16, 22};

/// The words say as much, so the colour only helps to find it.
Colour colourOf(CheckState state) {
    constexpr std::array colours{palette::muted, palette::manaBlue, Colour{120, 220, 136},
                                 palette::alarm};
    return colours.at(static_cast<std::size_t>(state));
}

}  // namespace

BoardPainter::BoardPainter(Easel& easel, const WatchBoard& board, Vec2 screenSize, double scale)
    : easel_(&easel), board_(&board), screenSize_(screenSize), scale_(scale) {
    const double edge = std::round(screenSize.x - boardWidth * scale);
    for (std::span<const KeyHint> rest = board.hints; !rest.empty();) {
        std::size_t count = 1;
        while (count < rest.size() && widthOfKeyHints(easel, rest.first(count + 1), scale) <
                                          edge - 2 * boardMargin * scale) {
            ++count;
        }
        hintLines_.push_back(rest.first(count));
        rest = rest.subspan(count);
    }

    const double hintsHeight = (static_cast<double>(hintLines_.size()) * boardPitch + 12) * scale;
    room_ = {{}, {edge, std::round(screenSize.y - hintsHeight)}};
    column_ = Box{{edge, 0}, screenSize}.grown(-boardMargin * scale);
}

void BoardPainter::draw() {
    Canvas& canvas = easel_->canvas;
    canvas.flush();
    canvas.box({{room_.max.x, 0}, screenSize_}, boardColour);
    canvas.box({{0, room_.max.y}, {room_.max.x, screenSize_.y}}, boardColour);
    canvas.box({{room_.max.x, 0}, {room_.max.x + scale_, screenSize_.y}}, palette::trim);
    canvas.flush();

    y_ = column_.min.y;
    drawTitle();
    drawClock();
    drawChecks(y_ + (column_.max.y - y_) * (board_->clock.empty() ? 1 : shareOfChecks));
    drawMessages();
    drawHints();
    drawVerdict();
}

std::vector<std::string> BoardPainter::linesOf(const std::string& words, double width,
                                               std::size_t most) const {
    return firstLinesOf(
        wrapText(words, easel_->letters.glyphWidths(), boardTextSize * scale_, width), most);
}

double BoardPainter::write(const std::vector<std::string>& lines, Vec2 corner, Colour colour) {
    double height = 0;
    for (const std::string& line : lines) {
        easel_->letters.write(line, corner + Vec2{0, height + boardPitch * scale_ / 2},
                              {boardTextSize * scale_, colour, Align::Left});
        height += boardPitch * scale_;
    }
    return height;
}

void BoardPainter::drawTitle() {
    const double width = column_.size().x;
    y_ += write(linesOf(board_->name, width, mostLinesOfWords), {column_.min.x, y_}, palette::gold);
    y_ += write(linesOf(board_->about, width, mostLinesOfAbout), {column_.min.x, y_},
                palette::parchment);
    y_ += rowGap * scale_;
}

void BoardPainter::drawClock() {
    const double middle = y_ + 13 * scale_;
    easel_->letters.write(board_->clock, {column_.min.x, middle},
                          {18 * scale_, palette::white, Align::Left, Face::Bold});
    easel_->letters.write(board_->position, {column_.max.x, middle},
                          {boardTextSize * scale_, palette::muted, Align::Right});
    y_ += 28 * scale_;

    Box bar{{column_.min.x, y_}, {column_.max.x, y_ + 4 * scale_}};
    easel_->canvas.box(bar, faded(palette::trim, 0.4));
    bar.max.x = bar.min.x + bar.size().x * board_->progress;
    easel_->canvas.box(bar, palette::gold);
    y_ = bar.max.y + rowGap * scale_;
}

void BoardPainter::drawHeading(std::string_view words) {
    easel_->letters.write(words, {column_.min.x, y_ + 14 * scale_},
                          {14 * scale_, palette::bronze, Align::Left, Face::Bold});
    y_ += 26 * scale_;
}

double BoardPainter::heightOf(const BoardCheck& check) const {
    const double width = column_.size().x - statusWidth * scale_;
    const std::size_t lines = linesOf(check.words, width, mostLinesOfWords).size() +
                              linesOf(check.detail, width, mostLinesOfDetail).size();
    return (static_cast<double>(lines) * boardPitch + rowGap) * scale_;
}

void BoardPainter::drawChecks(double foot) {
    drawHeading("Expectations");

    std::vector<BoardCheck> checks = board_->checks;
    double height = 0;
    for (const BoardCheck& check : checks) {
        height += heightOf(check);
    }

    // If some must be left out, they are those with the least to tell.
    if (y_ + height > foot) {
        std::ranges::stable_sort(checks, {}, [](const BoardCheck& check) {
            return check.state == CheckState::Failed ? -1 : static_cast<int>(check.state);
        });
        foot -= boardPitch * scale_;
    }

    auto next = checks.begin();
    for (; next != checks.end() && (next == checks.begin() || y_ + heightOf(*next) <= foot);
         ++next) {
        drawCheck(*next);
    }
    if (next != checks.end()) {
        const auto countOf = [&](CheckState state) {
            return std::ranges::count(next, checks.end(), state, &BoardCheck::state);
        };
        y_ += write({fmt::format("and {} more: {} met, {} failed", checks.end() - next,
                                 countOf(CheckState::Met), countOf(CheckState::Failed))},
                    {column_.min.x, y_}, palette::muted);
    }
}

void BoardPainter::drawCheck(const BoardCheck& check) {
    const Colour colour = colourOf(check.state);
    const double left = column_.min.x + statusWidth * scale_;
    const double width = column_.max.x - left;

    write({check.status}, {column_.min.x, y_}, colour);
    y_ += write(linesOf(check.words, width, mostLinesOfWords), {left, y_}, palette::parchment);
    y_ += write(linesOf(check.detail, width, mostLinesOfDetail), {left, y_}, colour);
    y_ += rowGap * scale_;
}

void BoardPainter::drawMessages() {
    drawHeading(board_->messagesHeading);
    const double left = column_.min.x + statusWidth * scale_;

    std::vector<std::vector<std::string>> rows;
    double linesLeft = (column_.max.y - y_) / (boardPitch * scale_);
    for (const BoardMessage& message : board_->messages) {
        auto lines = linesOf(message.words, column_.max.x - left, mostLinesOfWords);
        linesLeft -= static_cast<double>(lines.size());
        if (linesLeft < 0) {
            break;
        }
        rows.push_back(std::move(lines));
    }

    // Oldest first, with those of the newest tick lit.
    for (std::size_t index = rows.size(); index-- > 0;) {
        const BoardMessage& message = board_->messages[index];
        const bool isNewest = message.tick == board_->messages.front().tick;
        const Colour usual = isNewest ? palette::white : Colour{200, 192, 178};

        easel_->letters.write(
            std::to_string(message.tick),
            {column_.min.x + tickWidth * scale_, y_ + boardPitch * scale_ / 2},
            {boardTextSize * scale_, isNewest ? palette::gold : usual, Align::Right});
        write({message.sort}, {column_.min.x + (tickWidth + 8) * scale_, y_}, palette::muted);
        y_ += write(rows[index], {left, y_},
                    message.tone == CheckState::Waiting ? usual : colourOf(message.tone));
    }
}

void BoardPainter::drawHints() {
    Vec2 at{boardMargin * scale_, room_.max.y + (6 + boardPitch / 2) * scale_};
    for (const std::span<const KeyHint> line : hintLines_) {
        drawKeyHints(*easel_, line, at, scale_);
        at.y += boardPitch * scale_;
    }
}

void BoardPainter::drawVerdict() {
    if (board_->verdictWords.empty()) {
        return;
    }

    const Colour colour = colourOf(board_->verdict);
    const Box sign = Box::around({room_.centre().x, 34 * scale_}, Vec2{90, 24} * scale_);
    easel_->canvas.box(sign, mixed(palette::ink, colour, 0.3));
    easel_->canvas.frame(sign, 2 * scale_, colour);
    easel_->letters.write(board_->verdictWords, sign.centre(),
                          {.size = 30 * scale_, .colour = colour, .face = Face::Bold});
}

}  // namespace cinderpath
