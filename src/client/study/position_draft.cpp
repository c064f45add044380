#include "position_draft.hpp"

namespace gomoku::client {

PositionDraft::PositionDraft(const review::Position& start)
    : states_{{{}, start.board.size(), start.rule, start.to_move}} {
    State& state = states_.back();
    for (const auto& [point, colour] : start.stones())
        state.stones[point - state.centre()] = colour;
}

review::Position PositionDraft::position() const {
    const State& state = states_.back();
    review::Position position{Board(state.size), state.rule, state.to_move};
    for (const auto& [offset, colour] : state.stones) {
        const Point point = state.centre() + offset;
        if (position.board.contains(point)) position.board.place(point, colour);
    }
    return position;
}

std::size_t PositionDraft::stones_off_board() const {
    return states_.back().stones.size() - position().stones().size();
}

void PositionDraft::paint(Point point, std::optional<Colour> colour) {
    const std::optional<Colour> there = position().board.at(point);
    if (!colour && !there) return;
    State& state = change();
    if (colour && colour != there) {
        state.stones[point - state.centre()] = *colour;
    } else {
        state.stones.erase(point - state.centre());
    }
}

void PositionDraft::clear() {
    if (!states_.back().stones.empty()) change().stones.clear();
}

void PositionDraft::undo() {
    if (states_.size() > 1) states_.pop_back();
}

PositionDraft::State& PositionDraft::change() {
    states_.push_back(states_.back());
    return states_.back();
}

}  // namespace gomoku::client
