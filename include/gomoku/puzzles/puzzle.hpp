#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "gomoku/review/position.hpp"

namespace gomoku::puzzles {

enum class Goal : std::uint8_t { win, defend };

constexpr auto spellings(Goal) {
    return spelled("win", "defend");
}

/// In the order in which they are taught.
enum class Theme : std::uint8_t {
    five,
    block_four,
    open_four,
    block_three,
    double_four,
    four_three,
    double_three,
    trap,
    defence,
    fours,
    threats,
};

constexpr auto spellings(Theme) {
    return spelled("five", "block_four", "open_four", "block_three", "double_four", "four_three",
                   "double_three", "trap", "defence", "fours", "threats");
}

constexpr Goal goal_of(Theme theme) {
    return theme == Theme::block_four || theme == Theme::block_three || theme == Theme::defence
               ? Goal::defend
               : Goal::win;
}

/// Bands of 400 rating points: below 800, and so on up to 2000 and over.
enum class Difficulty : std::uint8_t { beginner, easy, medium, hard, expert };

constexpr auto spellings(Difficulty) {
    return spelled("beginner", "easy", "medium", "hard", "expert");
}

/// A position in which the player to move is proved to have a forced win, or a defence against one.
struct Puzzle {
    review::Position position;
    /// The opponent's latest stone, if it is known.
    Move last;
    Theme theme = Theme::five;
    /// A player of this rating should solve half of such puzzles.
    int rating = 0;

    Goal goal() const { return goal_of(theme); }
    Difficulty difficulty() const;
    /// Eight letters and digits, which a rotated or mirrored position shares.
    std::string id() const;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// One line, the form in which puzzles are shipped and stored: the rule, the size, the theme, the
/// rating, who is to move, Black's stones, White's, and the last move, with `-` for none.
std::string to_text(const Puzzle& puzzle);
/// Nothing if it is malformed.
std::optional<Puzzle> from_text(std::string_view text);

}  // namespace gomoku::puzzles
