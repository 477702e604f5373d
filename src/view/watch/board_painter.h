/// The panel beside a watched scenario, the hints beneath it and its verdict.
#pragma once

#include "ui/reports/watch_board.h"
#include "view/easel/easel.h"

namespace cinderpath {

class BoardPainter {
public:
    /// For one frame. The easel and the board must outlive it.
    BoardPainter(Easel& easel, const WatchBoard& board, Vec2 screenSize, double scale);

    /// The part of the screen that is left for the world, in pixels.
    const Box& room() const { return room_; }

    void draw();

private:
    /// Wrapped, and cut short with an ellipsis if it has more lines than `most`.
    std::vector<std::string> linesOf(const std::string& words, double width,
                                     std::size_t most) const;

    /// Gives the height.
    double write(const std::vector<std::string>& lines, Vec2 corner, Colour colour);

    // Each starts at `y_`, and moves it on.
    void drawTitle();
    void drawClock();
    void drawHeading(std::string_view words);
    void drawChecks(double foot);
    void drawCheck(const BoardCheck& check);
    void drawMessages();

    double heightOf(const BoardCheck& check) const;
    void drawHints();
    void drawVerdict();

    Easel* easel_;
    const WatchBoard* board_;
    Vec2 screenSize_;
    double scale_;

    std::vector<std::span<const KeyHint>> hintLines_;
    Box room_;

    /// The panel, less its margins.
    Box column_;
    double y_ = 0;
};

}  // namespace cinderpath
