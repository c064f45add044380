#include "views.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gomoku/present/cause_text.hpp"
#include "gomoku/present/review_text.hpp"

namespace gomoku {
namespace {

double in_thousandths(double chance) {
    return std::round(chance * 1000) / 1000;
}

ForbiddenPoint forbidden_view(Point point, Foul foul) {
    return {point, foul, present::label(foul)};
}

CauseView cause_view(const review::Cause& cause) {
    const review::ForcedWin& win = cause.win;
    CauseView view{std::string(name_of(cause.lapse)),
                   std::string(name_of(win.tactic)),
                   win.winner,
                   {},
                   cause.points(),
                   win.line};
    for (const review::Row& row : win.rows) view.rows.push_back(row.stones);
    if (win.forbidden && win.foul) view.forbidden = forbidden_view(*win.forbidden, *win.foul);
    return view;
}

}  // namespace

std::optional<puzzles::Filter> filter_named(std::optional<Rule> rule, const std::string& theme,
                                            const std::string& difficulty) {
    const puzzles::Filter filter{rule, from_name<puzzles::Theme>(theme),
                                 from_name<puzzles::Difficulty>(difficulty)};
    if ((!filter.theme && !theme.empty()) || (!filter.difficulty && !difficulty.empty()))
        return std::nullopt;
    return filter;
}

BoardView board_view(const review::Position& position, Move last) {
    const auto& [board, rule, to_move] = position;
    StartingPosition stones = position_of(board, to_move);
    BoardView view{board.size(), rule, std::move(stones.black), std::move(stones.white),
                   to_move,      last};
    for (const auto& [point, colour] : position.stones()) {
        view.five = winning_line(board, point, colour, rule);
        if (view.five.empty()) continue;
        view.winner = colour;
        return view;
    }
    for (const Point point : position.free_points()) {
        if (const auto foul = position.foul(point))
            view.forbidden.push_back(forbidden_view(point, *foul));
    }
    return view;
}

AppraisalView appraisal_view(const review::Appraisal& move, int size) {
    AppraisalView view{move.step.move,
                       move.step.colour,
                       move.score,
                       in_thousandths(move.chance_after()),
                       present::outlook_text(move),
                       move.better};
    if (!move.flaw) return view;
    FlawView& flaw =
        view.flaw.emplace(FlawView{std::string(name_of(*move.flaw)), present::sign(*move.flaw),
                                   present::label(*move.flaw), present::flaw_text(move, size)});
    for (const review::Cause& cause : move.causes) flaw.causes.push_back(cause_view(cause));
    return view;
}

CandidateView candidate_view(const engine::Analysis& found, Colour mover) {
    const int for_black = mover == Colour::black ? found.score : -found.score;
    return {found.line, found.score, in_thousandths(engine::winning_chance(for_black)),
            present::score_label(found.score), present::score_text(found.score)};
}

std::size_t most_bytes_of(const AppraisalView& move) {
    constexpr std::size_t a_point = std::string_view("[21,21],").size();
    // The names, numbers and short labels of one object.
    constexpr std::size_t an_object = 200;
    std::size_t bytes = an_object + move.outlook.size() + a_point * move.better.size();
    if (!move.flaw) return bytes;
    bytes += an_object + move.flaw->text.size();
    for (const CauseView& cause : move.flaw->causes) {
        bytes += an_object + a_point * (cause.points.size() + cause.line.size());
        for (const std::vector<Point>& row : cause.rows) bytes += a_point * (row.size() + 1);
    }
    return bytes;
}

PuzzleView puzzle_view(const puzzles::Attempt& attempt) {
    const puzzles::Puzzle& puzzle = attempt.puzzle;
    PuzzleView view{.id = puzzle.id(),
                    .board = board_view(attempt.position(), attempt.last_move()),
                    .colour = puzzle.position.to_move,
                    .task = present::task_text(puzzle),
                    .played = attempt.played,
                    .ply = static_cast<int>(attempt.played.size()),
                    .wrong_moves = attempt.wrong_moves,
                    .helped = attempt.helped,
                    .over = attempt.solved};
    if (!attempt.solved) return view;
    view.theme = labelled(puzzle.theme);
    view.difficulty = labelled(puzzle.difficulty());
    view.rating = puzzle.rating;
    return view;
}

RulingView ruling_view(const puzzles::Attempt& attempt, Point move, const puzzles::Ruling& ruling) {
    RulingView view{std::string(name_of(ruling.outcome)), present::ruling_text(attempt, ruling),
                    move, ruling.line};
    if (ruling.punishment) view.cause = cause_view({review::Lapse::allowed, *ruling.punishment});
    return view;
}

HintView find_hint(JobContext& job, const puzzles::Attempt& attempt, HintDepth depth) {
    puzzles::Hint hint = job.checker().hint(attempt, job.stop());
    if (depth == HintDepth::stones) return {present::hint_text(attempt), hint.stones};
    if (depth == HintDepth::move) hint.line.resize(std::min<std::size_t>(hint.line.size(), 1));
    return {present::hint_text(attempt, hint), hint.stones, hint.line};
}

}  // namespace gomoku
