#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "records/collector.hpp"

namespace gomoku::records {

struct MoveToken {
    enum class Kind : std::uint8_t {
        /// `h8`
        point,
        /// Two numbers, once `pair_numbers` has joined them.
        pair,
        pass,
        number,
        /// `12.` or `12)`
        move_number,
        /// A time, a date or an unknown score.
        stray,
        result,
    };

    Kind kind = Kind::stray;
    /// Starts at the token, in the file's text.
    std::string_view where;
    Point point;
    int number = 0;
    /// Nothing for `*`.
    std::optional<Result> result;
    bool comma_follows = false;
    /// To the next token, as in `h8i9` or `h8_i9`.
    bool is_joined = false;

    bool is_move() const { return kind <= Kind::pass; }
};

/// One line of a move list.
struct MoveLine {
    std::string_view text;
    bool follows_blank_line = false;
    std::vector<MoveToken> tokens;
    /// Why the tokens stop short.
    std::optional<ParseError> error;
};

/// Takes the next line that is neither blank nor a rule such as `---`. A line break in the middle
/// of a point does not count.
std::optional<MoveLine> take_move_line(std::string_view& text, int size);

/// Joins numbers into points: those with a comma between them, or if `spaced` all of them.
void pair_numbers(MoveLine& line, bool spaced);

}  // namespace gomoku::records
