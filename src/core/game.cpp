#include "gomoku/core/game.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace gomoku {
namespace {

constexpr std::size_t moves_before_passing = 3;

Illegal as_illegal(Foul foul) {
    switch (foul) {
        case Foul::overline: return Illegal::overline;
        case Foul::double_four: return Illegal::double_four;
        case Foul::double_three: break;
    }
    return Illegal::double_three;
}

}  // namespace

Game::Game(Rules rules, std::vector<Seat> order)
    : rules_(rules), board_(rules.size), order_(std::move(order)) {
    assert(order_.size() >= 2 && order_.size() <= max_seats);
}

bool Game::finished() const {
    const std::size_t ply = moves_.size();
    const bool two_passes = ply >= 2 && !moves_[ply - 1].move && !moves_[ply - 2].move;
    return !winning_line_.empty() || board_.full() || two_passes;
}

std::optional<Turn> Game::turn() const {
    if (finished()) return std::nullopt;
    auto step = opening_step(rules_.opening, moves_.size(), choices_);
    if (!step) {
        const Colour colour = next_colour();
        return Turn{seat_of(colour), colour, {}};
    }
    const Seat seat = order_[step->player];
    if (step->options.empty()) return Turn{seat, next_colour(), {}};
    return Turn{seat, std::nullopt, std::move(step->options)};
}

bool Game::in_opening() const {
    return opening_step(rules_.opening, moves_.size(), choices_).has_value();
}

std::optional<Colour> Game::colour_of(Seat seat) const {
    if (in_opening()) return std::nullopt;
    for (std::size_t i = 0; i < order_.size(); ++i) {
        if (seat_of(static_cast<Colour>(i)) == seat) return static_cast<Colour>(i);
    }
    return std::nullopt;
}

bool Game::is_active(Seat seat) const {
    return std::ranges::count(order_, seat) > 0 && std::ranges::count(retired_, seat) == 0;
}

std::vector<Point> Game::forbidden_points() const {
    if (finished() || !fouls_apply()) return {};
    return gomoku::forbidden_points(board_);
}

std::optional<Illegal> Game::check(Move move) const {
    if (!turn().value().stone) return Illegal::choice_wanted;
    if (!move) return check_pass();
    if (!board_.contains(*move)) return Illegal::off_board;
    if (board_.at(*move)) return Illegal::occupied;
    if (fouls_apply()) {
        if (const auto foul = foul_at(board_, *move)) return as_illegal(*foul);
    }
    return std::nullopt;
}

void Game::play(Move move) {
    const Turn current = turn().value();
    const Colour colour = current.stone.value();
    moves_.push_back({move, colour, current.seat});
    if (!move) return;
    board_.place(*move, colour);
    winning_line_ = gomoku::winning_line(board_, *move, colour, rules_.rule);
}

void Game::choose(Option option) {
    choices_.push_back(option);
    ply_of_last_choice_ = moves_.size();
}

void Game::retire(Seat seat) {
    assert(is_active(seat) && order_.size() - retired_.size() > 2);
    retired_.push_back(seat);
}

std::optional<std::size_t> Game::ply_before_last_move(Seat seat) const {
    for (std::size_t ply = moves_.size(); ply > ply_of_last_choice_; --ply) {
        if (moves_[ply - 1].seat == seat) return ply - 1;
    }
    return std::nullopt;
}

void Game::take_back_to(std::size_t ply) {
    for (; moves_.size() > ply; moves_.pop_back()) {
        if (const Move move = moves_.back().move) board_.lift(*move);
    }
    winning_line_.clear();
}

Seat Game::seat_of(Colour colour) const {
    const auto place = static_cast<std::size_t>(colour);
    return order_[colours_swapped(rules_.opening, choices_) ? 1 - place : place];
}

Colour Game::next_colour() const {
    std::size_t place = moves_.empty() ? 0 : static_cast<std::size_t>(moves_.back().colour) + 1;
    // Only three-player games have retirements, and their colours never swap.
    while (!is_active(order_[place % order_.size()])) ++place;
    return static_cast<Colour>(place % order_.size());
}

std::optional<Illegal> Game::check_pass() const {
    if (rules_.rule != Rule::renju) return Illegal::no_passing;
    if (moves_.size() < moves_before_passing || in_opening()) return Illegal::early_pass;
    return std::nullopt;
}

bool Game::fouls_apply() const {
    return rules_.rule == Rule::renju && next_colour() == Colour::black;
}

}  // namespace gomoku
