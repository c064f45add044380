#pragma once

#include <cstddef>

/// Limits on input. Within them, time and memory are linear in the file's size.
namespace gomoku::records::limits {

inline constexpr std::size_t file_bytes = 256'000'000;
inline constexpr std::size_t games = 2'000'000;
/// In one game or library, over all its variations.
inline constexpr std::size_t moves = 5'000'000;
/// Moves in one line of play, and SGF variations within one another.
inline constexpr std::size_t depth = 2'000;
/// SGF's setup stones and marks in one file, where seven bytes can name a whole board.
inline constexpr std::size_t marks = 10'000'000;
/// In one SGF node. With more, its game or variation is skipped.
inline constexpr std::size_t properties = 100'000;
/// One name, label, link or SGF value other than a comment, and one game of a .rif, JSON or C5
/// file.
inline constexpr std::size_t text_bytes = 1'000'000;
/// Further warnings are only counted.
inline constexpr std::size_t warnings = 1'000;

}  // namespace gomoku::records::limits
