#include "puzzle_view.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "gomoku/core/renju.hpp"
#include "gomoku/present/names.hpp"
#include "gomoku/present/puzzle_text.hpp"

#include "client/window/board/cause_view.hpp"
#include "client/window/board/study_view.hpp"
#include "client/window/screens/common_widgets.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/ui/layout.hpp"

namespace gomoku::client::window {
namespace {

using PuzzlePhase = PuzzlePlay::Phase;

sf::Color message_colour(std::optional<puzzles::Outcome> outcome) {
    if (!outcome) return theme::text;
    const bool is_good = outcome == puzzles::Outcome::right || outcome == puzzles::Outcome::solved;
    return is_good ? theme::bright_accent : theme::warning;
}

}  // namespace

BoardScene scene_of(const puzzles::Attempt& attempt, std::span<const Point> line) {
    review::Position position = attempt.position();
    review::Line start{.setup = position.stones(), .to_move_at_end = position.to_move};
    start.rules.size = position.board.size();
    start.rules.rule = position.rule;
    // The scene marks its last stone.
    const auto last = std::ranges::stable_partition(start.setup, [&](const records::Stone& stone) {
        return stone.point != attempt.last_move();
    });
    const bool has_last = !last.empty();
    BoardScene scene = scene_of(std::move(start), std::vector<Move>(line.begin(), line.end()));
    scene.marks_last = scene.marks_last || has_last;
    scene.numbered = line.size() > 1;
    for (const Point point : line) position = position.after(point);
    // White needs to see them too, to set a trap.
    if (position.rule == Rule::renju && scene.winning_line.empty())
        scene.forbidden = forbidden_points(position.board);
    return scene;
}

bool PuzzleView::update(Instant now) {
    const bool changed = play_.poll(now);
    const std::size_t stones = play_.attempt().played.size() + play_.line().size();
    if (std::exchange(stones_, stones) < stones) context_.play(SoundEffect::stone);
    if (!std::exchange(was_over_, is_over()) && play_.outcome() == puzzles::Outcome::solved)
        context_.play(SoundEffect::over);
    return context_.take_notice(notice_) || changed;
}

Rect PuzzleView::draw(Ui& ui, const PuzzleWords& words) {
    Canvas& canvas = ui.canvas();
    const BoardLayout layout(canvas.bounds());
    draw_position(ui, layout.board);
    Rect area = layout.panel;
    Rect heading = cut_top(area, button_height, 2);
    canvas.text(words.details, cut_top(area, 22, gap), {14, theme::muted});
    if (play_.phase() != PuzzlePhase::empty) {
        draw_card(canvas, cut_top(area, 256, gap), words);
        draw_buttons(ui, cut_top(area, button_height, 2 * gap), words);
    }
    button_at_right(ui, heading, back_button(context_, ButtonStyle::quiet));
    canvas.text(words.heading, heading, {20, theme::text, true});
    canvas.paragraph(notice_, area, {12, theme::warning});
    return area;
}

void PuzzleView::key(const Key& key) {
    using enum Key::Code;
    if (key.code == escape) {
        context_.going_back = play_.phase() != PuzzlePhase::refuting;
        play_.take_back();
    }
    if (key.code == left || key.code == page_up) play_.step(-1);
    if (key.code == right || key.code == page_down) play_.step(1);
    if (key.code == help) context_.pushed_screen = puzzle_help_screen(context_);
    if (key.is_shortcut('h')) play_.hint();
    if (key.is_shortcut('g')) play_.show_solution();
    if (key.is_shortcut('n')) source_.next();
    if (key.is_shortcut('l') && is_over()) study();
    if (key.is_shortcut('m')) context_.preferences.sound = !context_.preferences.sound;
}

std::string PuzzleView::title(const PuzzleWords& words) const {
    const bool is_asked = play_.phase() == PuzzlePhase::solving;
    return present::dotted({words.heading, play_.message(), play_.hint_message(),
                            is_asked ? present::task_text(play_.attempt().puzzle) : ""});
}

void PuzzleView::study() {
    const puzzles::Attempt& attempt = play_.attempt();
    const review::Position& start = attempt.puzzle.position;
    records::Record record{.size = start.board.size(),
                           .rule = start.rule,
                           .setup = start.stones(),
                           .to_move = start.to_move,
                           .name = present::task_text(attempt.puzzle)};
    records::NodeId node = records::GameTree::root;
    for (const auto points : {std::span<const Point>(attempt.played), play_.whole_line()}) {
        for (const Point point : points)
            node = record.tree.add(node, point, colour_to_move(record, node));
    }
    play_.step(static_cast<int>(play_.whole_line().size()));
    context_.pushed_screen = review_screen(context_, std::move(record));
}

void PuzzleView::draw_position(Ui& ui, Rect area) {
    Canvas& canvas = ui.canvas();
    const Grid grid(area, play_.attempt().puzzle.position.board.size(), canvas.scale());
    BoardScene scene = scene_of(play_.attempt(), play_.line());
    if (const auto& win = play_.punishment(); win && !play_.line().empty())
        scene.rows = rows_of(*win, threat_colour);
    draw_board(canvas, context_.assets, grid, scene);
    if (play_.phase() == PuzzlePhase::empty) return;
    const bool is_refuted = play_.phase() == PuzzlePhase::refuting;
    if (is_refuted && !play_.line().empty())
        draw_sign(canvas, grid, play_.line().front(), review::Flaw::mistake);
    if (play_.phase() == PuzzlePhase::solving) draw_help(ui, grid);
    input_.add(
        ui, grid,
        is_refuted || is_over() ? BoardInput::Keys::none : BoardInput::Keys::names_and_arrows,
        [this](int steps) { play_.step(-steps); });
    ui.set_default_focus(BoardInput::id);
}

void PuzzleView::draw_help(Ui& ui, const Grid& grid) const {
    Canvas& canvas = ui.canvas();
    for (const Point stone : play_.hinted_stones())
        canvas.ring(grid.at(stone), grid.step() * 0.52F, note_colour, grid.step() * 0.09F);
    if (const Move move = play_.hinted_move()) draw_advice(canvas, grid, *move);
    const review::Position position = play_.attempt().position();
    if (const auto point = input_.hovered_point(ui, grid); point && position.is_legal(*point)) {
        context_.assets.stones.draw(canvas, position.to_move, grid.at(*point), stone_diameter(grid),
                                    0.5F);
    }
}

void PuzzleView::draw_card(Canvas& canvas, Rect area, const PuzzleWords& words) const {
    canvas.fill(area, theme::card, theme::corner);
    area = inset(area, 14, 14);
    Rect task = area;
    const Vec icon(cut_left(task, 24, gap).left + 12, task.top + 11);
    canvas.ring(icon, 12, theme::muted, 1);
    context_.assets.stones.draw(canvas, play_.attempt().puzzle.position.to_move, icon, 22);
    canvas.paragraph(words.task, task, {16, theme::text, true});
    cut_top(area, task.top - area.top, 12);
    canvas.paragraph(play_.message(), area, {15, message_colour(play_.outcome()), is_over()});
    if (!play_.message().empty()) cut_top(area, gap);
    canvas.paragraph(is_over() ? words.ending : play_.hint_message(), area, {15});
}

void PuzzleView::draw_buttons(Ui& ui, Rect row, const PuzzleWords& words) {
    const std::function<void()> next = [this] { source_.next(); };
    if (is_over()) {
        ui.set_default_focus("next");
        return button_row(
            ui, row,
            {{"next", words.next, words.go_on ? words.go_on : next, ButtonStyle::primary},
             {"study", tr("Study board"), [this] { study(); }}});
    }
    if (play_.phase() == PuzzlePhase::refuting) {
        ui.set_default_focus("again");
        return button(
            ui, row,
            {"again", tr("Try again"), [this] { play_.take_back(); }, ButtonStyle::primary});
    }
    // None is disabled while an answer is awaited, or it would lose the keyboard's focus.
    const bool offers_move = source_.hints_at_moves() && !play_.hint_message().empty();
    button_row(ui, row,
               {{"hint", offers_move ? tr("Show the move") : tr("Hint"), [this] { play_.hint(); },
                 ButtonStyle::normal, play_.has_more_hints() || play_.hint_message().empty()},
                {"solution", tr("Show the solution"), [this] { play_.show_solution(); },
                 ButtonStyle::normal, source_.offers_solution()},
                {"skip", tr("Skip"), next, ButtonStyle::quiet}},
               4);
}

}  // namespace gomoku::client::window
