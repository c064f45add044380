#pragma once

#include <iosfwd>

namespace gomoku::engine {

/// Plays as a Gomocup brain until END or the end of the input.
void serve_gomocup(std::istream& input, std::ostream& output);

/// Searches fixed positions to a fixed depth, and prints the node count and the speed.
void run_bench(std::ostream& output);

}  // namespace gomoku::engine
