#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>

#include "gomoku/i18n/translate.hpp"

#include "client/puzzles/puzzle_play.hpp"
#include "client/window/board/board_input.hpp"
#include "client/window/screens/app_context.hpp"

namespace gomoku::client::window {

/// What a screen says of its puzzle.
struct PuzzleWords {
    std::string heading;
    std::string details;
    std::string task;
    /// For when the puzzle is over.
    std::string ending;
    /// The label of the button that then goes on.
    std::string next = tr("Next puzzle");
    /// What it does, if not ask the source for the next.
    std::function<void()> go_on;
};

/// The board, the words and the buttons of any source's puzzle.
class PuzzleView {
public:
    PuzzleView(AppContext& context, PuzzleSource& source) : context_(context), source_(source) {}

    /// Returns whether a redraw is needed.
    bool update(Instant now);
    /// Returns the rest of the panel, for the screen's own controls.
    Rect draw(Ui& ui, const PuzzleWords& words);
    void key(const Key& key);
    std::string title(const PuzzleWords& words) const;

    bool is_over() const { return play_.phase() == PuzzlePlay::Phase::over; }

private:
    /// Opens the puzzle on the study board, with its solution as the main line.
    void study();
    void draw_position(Ui& ui, Rect area);
    void draw_help(Ui& ui, const Grid& grid) const;
    void draw_card(Canvas& canvas, Rect area, const PuzzleWords& words) const;
    void draw_buttons(Ui& ui, Rect row, const PuzzleWords& words);

    AppContext& context_;
    PuzzleSource& source_;
    PuzzlePlay play_{source_};
    BoardInput input_{[this](Point point) { play_.play(point); }};
    std::string notice_;
    /// As of the last update, to tell when a sound is due.
    std::size_t stones_ = play_.attempt().played.size();
    bool was_over_ = is_over();
};

/// The puzzle's position, with the last move and, in renju, Black's forbidden points.
BoardScene scene_of(const puzzles::Attempt& attempt, std::span<const Point> line = {});

}  // namespace gomoku::client::window
