#pragma once

#include <cstdint>
#include <stdexcept>
#include <vector>

#include "gomoku/engine/setup.hpp"

namespace gomoku::engine {

/// Becomes an ERROR reply.
class BadCommand : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The board as a Gomocup manager describes it: stones have owners, not colours. A call that throws
/// `BadCommand` changes nothing.
class BrainBoard {
public:
    enum class Owner : std::uint8_t { us = 1, them = 2, nobody = 3 };

    BrainBoard(int width, int height);

    std::size_t stone_count() const { return stones_.size(); }
    BrainBoard emptied() const { return {width_, height_}; }

    void place(Point point, Owner owner);
    void remove(Point point);

    /// With us to move.
    Setup setup(Variant variant) const;

private:
    struct Stone {
        Point point;
        Owner owner;
    };

    int width_;
    int height_;
    std::vector<Stone> stones_;
};

}  // namespace gomoku::engine
