#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "gomoku/records/limits.hpp"
#include "gomoku/records/problem.hpp"

namespace gomoku::records {

/// One game has no more lines than this, so there is no need to look further.
inline constexpr std::size_t surveyed_lines = limits::depth;

/// What ends a game, other than its result.
enum class GameBreaks : std::uint8_t { none, blank_lines, lines };

enum class PointStyle : std::uint8_t {
    /// `h8`
    letters,
    /// `7,7`
    commas,
    /// `7 7`
    spaces,
};

/// How a move list is written, which it does not say itself.
struct MoveLayout {
    PointStyle style = PointStyle::letters;
    /// Whether numbers count from the centre, as in Piskvork's opening files.
    bool offsets = false;
    GameBreaks breaks = GameBreaks::none;
    bool one_move_a_line = false;
    /// What was decided where the text could mean something else.
    std::vector<Phrase> doubts;
};

MoveLayout layout_of(std::string_view text, int size);

}  // namespace gomoku::records
