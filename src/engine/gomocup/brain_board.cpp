#include "brain_board.hpp"

#include <algorithm>

#include "gomoku/engine/gomocup.hpp"

namespace gomoku::engine {

BrainBoard::BrainBoard(int width, int height) : width_(width), height_(height) {
    if (std::min(width, height) < Board::min_size || std::max(width, height) > Board::max_size) {
        throw BadCommand("the board size must be from 5 to 22");
    }
}

void BrainBoard::expect_on_board(Point point) const {
    if (point.x < 0 || point.y < 0 || point.x >= width_ || point.y >= height_) {
        throw BadCommand(gomocup::spell(point) + " is off the board");
    }
}

void BrainBoard::place(Point point, Owner owner) {
    expect_on_board(point);
    if (std::ranges::count(stones_, point, &Stone::point) > 0) {
        throw BadCommand(gomocup::spell(point) + " is occupied");
    }
    stones_.push_back({point, owner});
    we_just_moved_ = false;
}

void BrainBoard::play(Point point) {
    place(point, Owner::us);
    we_just_moved_ = true;
}

void BrainBoard::remove(Point point) {
    if (std::erase_if(stones_, [&](const Stone& stone) { return stone.point == point; }) == 0) {
        throw BadCommand("there is no stone at " + gomocup::spell(point));
    }
    we_just_moved_ = false;
}

Setup BrainBoard::setup(Variant variant) const {
    // Stones may come in any order, so their counts decide the colours, unless someone has passed.
    const auto lead = std::ranges::count(stones_, Owner::them, &Stone::owner) -
                      std::ranges::count(stones_, Owner::us, &Stone::owner);
    const bool we_are_black = lead == 0 || (lead != 1 && stones_.front().owner == Owner::us);

    Setup setup{width_, height_, variant};
    setup.to_move = we_are_black ? Colour::black : Colour::white;
    for (const auto& [point, owner] : stones_) {
        if (owner == Owner::nobody) {
            setup.blocked.push_back(point);
        } else {
            const bool is_black = (owner == Owner::us) == we_are_black;
            setup.stones.push_back({point, is_black ? Colour::black : Colour::white});
        }
    }
    return setup;
}

Setup BrainBoard::position(Variant variant) const {
    if (!we_just_moved_) return setup(variant);
    BrainBoard before = *this;
    before.stones_.pop_back();
    Setup after = before.setup(variant);
    after.play(stones_.back().point);
    return after;
}

}  // namespace gomoku::engine
