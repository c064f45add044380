#include "gomoku/core/game.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "gomoku/core/symmetry.hpp"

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

GameAction action_of(const Reply& reply) {
    return std::visit([](auto held) { return GameAction(held); }, reply);
}

std::optional<Reply> reply_of(const GameAction& action) {
    if (const auto* move = std::get_if<Move>(&action)) return Reply(*move);
    const auto* option = std::get_if<Option>(&std::get<OpeningDecision>(action));
    return option ? std::optional<Reply>(*option) : std::nullopt;
}

Game::Game(Rules rules, std::vector<Seat> order) : Game(rules, std::move(order), {}) {}

Game::Game(Rules rules, std::vector<Seat> order, StartingPosition start)
    : rules_(rules),
      board_(board_of(start, rules.size).value()),
      order_(std::move(order)),
      start_(std::move(start)),
      opening_(rules.opening) {
    assert(order_.size() >= 2 && order_.size() <= max_seats);
}

bool Game::finished() const {
    const std::size_t ply = moves_.size();
    const bool two_passes = ply >= 2 && !moves_[ply - 1].move && !moves_[ply - 2].move;
    return !winning_line_.empty() || board_.full() || two_passes;
}

std::optional<Turn> Game::turn() const {
    if (finished()) return std::nullopt;
    const Colour colour = next_colour();
    if (!in_opening()) return Turn{seat_of(colour), colour};
    const RuleStep& step = opening_.steps_left().front();
    return Turn{seat_of(step.by), step.places_stone() ? std::optional(colour) : std::nullopt,
                step.options(), opening_.ask()};
}

std::vector<PlayedDecision> Game::decisions() const {
    std::vector<PlayedDecision> made;
    for (const auto& [ply, player, action] : opening_.history()) {
        if (const auto* decision = std::get_if<OpeningDecision>(&action))
            made.push_back({ply, order_[player], *decision});
    }
    return made;
}

std::optional<NamedOpening> Game::named_opening() const {
    if (order_.size() != 2 || moves_.size() < named_opening_stones || start_ != StartingPosition{})
        return std::nullopt;
    return gomoku::named_opening(std::array{moves_[0].move, moves_[1].move, moves_[2].move},
                                 rules_.size);
}

std::optional<Colour> Game::colour_of(Seat seat) const {
    if (!opening_.colours_settled()) return std::nullopt;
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
    const Turn current = turn().value();
    if (!current.stone) return Illegal::choice_wanted;
    if (!move) return check_pass();
    if (const auto illegal = check_point(*move); illegal || !current.opening) return illegal;
    const OpeningAsk& ask = *current.opening;
    if (ask.zone && !ask.zone->contains(*move, rules_.size)) return Illegal::outside_zone;
    if (ask.step == StepKind::selection && std::ranges::count(ask.proposals, *move) == 0)
        return Illegal::not_offered;
    return std::nullopt;
}

std::optional<Illegal> Game::check_action(const GameAction& action) const {
    const auto* move = std::get_if<Move>(&action);
    return move ? check(*move) : check_decision(std::get<OpeningDecision>(action));
}

void Game::play(Move move) {
    const Turn current = turn().value();
    const Colour colour = current.stone.value();
    moves_.push_back({move, colour, current.seat});
    if (in_opening()) opening_.record(move);
    if (!move) return;
    board_.place(*move, colour);
    winning_line_ = gomoku::winning_line(board_, *move, colour, rules_.rule);
}

void Game::act(const GameAction& action) {
    const auto* move = std::get_if<Move>(&action);
    move ? play(*move) : opening_.record(action);
}

void Game::retire(Seat seat) {
    assert(is_active(seat) && order_.size() - retired_.size() > 2);
    retired_.push_back(seat);
}

std::optional<std::size_t> Game::ply_before_last_move(Seat seat) const {
    const std::size_t settled = opening_.last_decision_ply();
    for (std::size_t ply = moves_.size(); ply > settled; --ply) {
        if (moves_[ply - 1].seat == seat) return ply - 1;
    }
    return std::nullopt;
}

void Game::take_back_to(std::size_t ply) {
    for (; moves_.size() > ply; moves_.pop_back()) {
        if (const Move move = moves_.back().move) board_.lift(*move);
    }
    opening_.take_back_to(ply);
    winning_line_.clear();
}

Seat Game::seat_of(Colour colour) const {
    return order_[opening_.holder_of(colour)];
}

Colour Game::next_colour() const {
    std::size_t place = moves_.empty() ? static_cast<std::size_t>(start_.to_move)
                                       : static_cast<std::size_t>(moves_.back().colour) + 1;
    // Only three-player games have retirements, and their colours never swap.
    while (!is_active(order_[place % order_.size()])) ++place;
    return static_cast<Colour>(place % order_.size());
}

std::optional<Illegal> Game::check_pass() const {
    if (rules_.rule != Rule::renju) return Illegal::no_passing;
    if (start_.stone_count() + moves_.size() < moves_before_passing || in_opening())
        return Illegal::early_pass;
    return std::nullopt;
}

std::optional<Illegal> Game::check_point(Point point) const {
    if (!board_.contains(point)) return Illegal::off_board;
    if (board_.at(point)) return Illegal::occupied;
    if (fouls_apply()) {
        if (const auto foul = foul_at(board_, point)) return as_illegal(*foul);
    }
    return std::nullopt;
}

std::optional<Illegal> Game::check_decision(const OpeningDecision& decision) const {
    const Turn current = turn().value();
    if (const auto* option = std::get_if<Option>(&decision)) {
        if (std::ranges::count(current.options, *option) == 0) return Illegal::not_offered;
    } else if (const auto* declaration = std::get_if<Declaration>(&decision)) {
        if (current.step() != StepKind::number) return Illegal::not_offered;
        if (declaration->count < 1 || declaration->count > current.opening->count)
            return Illegal::wrong_count;
    } else {
        if (current.step() != StepKind::proposals) return Illegal::not_offered;
        return check_proposal(std::get<Proposal>(decision).points);
    }
    return std::nullopt;
}

std::optional<Illegal> Game::check_proposal(std::span<const Point> points) const {
    if (std::ssize(points) != opening_.proposals_due()) return Illegal::wrong_count;
    const Twins twins(board_);
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (const auto illegal = check_point(points[i])) return illegal;
        if (twins.clash(points[i], points.first(i))) return Illegal::symmetric;
    }
    return std::nullopt;
}

bool Game::fouls_apply() const {
    return rules_.rule == Rule::renju && next_colour() == Colour::black;
}

}  // namespace gomoku
