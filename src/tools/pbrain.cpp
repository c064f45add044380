#include <iostream>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/engine/brain.hpp"

namespace gomoku {
namespace {

int think(const cli::Arguments& arguments) {
    if (arguments == cli::Arguments{"bench"}) {
        engine::run_bench(std::cout);
        return 0;
    }
    cli::po::options_description options("Options");
    cli::po::variables_map values;
    const cli::Help help{
        "Usage: pbrain-gomoku [bench]\n"
        "Speaks the Gomocup protocol on standard input and output. 'bench' searches fixed\n"
        "positions instead, and prints the nodes and the speed.",
        "Examples:\n  printf 'START 15\\nINFO timeout_turn 100\\nTURN 7,7\\n' | pbrain-gomoku"};
    if (cli::parse(arguments, options, help, values)) engine::serve_gomocup(std::cin, std::cout);
    return 0;
}

}  // namespace
}  // namespace gomoku

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    return gomoku::cli::run_program("pbrain-gomoku", argc, argv, gomoku::think);
}
