#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/core/point.hpp"

namespace gomoku {

/// People see columns from `a` (with an `i`) and rows from 1 at the bottom.
std::string column_name(int x);
std::string row_name(int y, int size);
std::string point_name(Point point, int size);

class NotationError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    /// `move` counts from 1.
    NotationError(std::size_t move, const std::string& word);

    /// The part that could not be read.
    const std::string& word() const { return word_; }

private:
    std::string word_;
};

/// Reads `h8i7`, `H8 I7`, zero-based `7,7 8,8` or `7 7`, and `pass` or `--`, in any mixture.
/// The points are not checked against the board. Throws `NotationError`, naming the bad part.
std::vector<Move> parse_moves(std::string_view text, int size);

}  // namespace gomoku
