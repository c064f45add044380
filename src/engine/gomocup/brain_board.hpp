#pragma once

#include <cstdint>
#include <vector>

#include "gomoku/engine/setup.hpp"

#include "brain_command.hpp"

namespace gomoku::engine {

/// The board as a Gomocup manager describes it: stones have owners, not colours. A call that throws
/// `BadCommand` changes nothing.
class BrainBoard {
public:
    enum class Owner : std::uint8_t { us = 1, them = 2, nobody = 3 };

    BrainBoard(int width, int height);

    std::size_t stone_count() const { return stones_.size(); }
    BrainBoard emptied() const { return {width_, height_}; }

    void expect_on_board(Point point) const;
    void place(Point point, Owner owner);
    /// Places our stone, as the move that was due.
    void play(Point point);
    void remove(Point point);

    /// With us to move.
    Setup setup(Variant variant) const;
    /// The same, except that after `play` the opponent is to move.
    Setup position(Variant variant) const;

private:
    struct Stone {
        Point point;
        Owner owner;
    };

    int width_;
    int height_;
    std::vector<Stone> stones_;
    bool we_just_moved_ = false;
};

}  // namespace gomoku::engine
