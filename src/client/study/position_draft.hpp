#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "gomoku/review/position.hpp"

namespace gomoku::client {

/// A position that is being set up. Every change can be undone.
class PositionDraft {
public:
    explicit PositionDraft(const review::Position& start);

    review::Position position() const;
    /// Stones keep their place from the centre. Those that a smaller board has no room for come
    /// back with a larger one.
    std::size_t stones_off_board() const;

    /// No colour erases, and so does the colour that is there already.
    void paint(Point point, std::optional<Colour> colour);
    void clear();
    void set_to_move(Colour colour) { change().to_move = colour; }
    void set_rule(Rule rule) { change().rule = rule; }
    void set_size(int size) { change().size = size; }
    void undo();

private:
    struct State {
        /// By their offset from the centre.
        std::map<Point, Colour> stones;
        int size = 0;
        Rule rule = Rule::freestyle;
        Colour to_move = Colour::black;

        Point centre() const { return {size / 2, size / 2}; }
    };

    State& change();

    /// The latest last.
    std::vector<State> states_;
};

}  // namespace gomoku::client
