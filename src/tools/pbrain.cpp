// Uses only the standard library, so that a bare cross compiler can build it.

#include <exception>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "gomoku/core/text.hpp"
#include "gomoku/engine/brain.hpp"

namespace gomoku {
namespace {

constexpr std::string_view help = R"(Usage: pbrain-gomoku [bench]
Speaks the Gomocup protocol on standard input and output. 'bench' searches fixed
positions instead, and prints the nodes and the speed.

Options:
  -h [ --help ]         show this help
  --version             show the version

Examples:
  printf 'START 15\nINFO timeout_turn 100\nTURN 7,7\n' | pbrain-gomoku
)";

int usage_error(const std::string& cause) {
    std::cerr << "pbrain-gomoku: " << printable(cause) << " (see --help)\n";
    return 2;
}

int run(const std::vector<std::string>& arguments) {
    if (arguments.size() == 1 && arguments.front() == "bench") {
        engine::run_bench(std::cout);
        return 0;
    }
    bool wants_help = false;
    bool wants_version = false;
    for (const std::string& argument : arguments) {
        if (argument == "--help" || argument == "-h") {
            wants_help = true;
        } else if (argument == "--version") {
            wants_version = true;
        } else if (argument == "-" || !argument.starts_with('-')) {
            return usage_error("unexpected argument: each value needs its --flag");
        } else if (argument != "--") {
            return usage_error("unrecognised option '" + argument + "'");
        }
    }
    if (wants_help) {
        std::cout << help;
    } else if (wants_version) {
        std::cout << "Gomoku " GOMOKU_VERSION "\n";
    } else {
        engine::serve_gomocup(std::cin, std::cout);
    }
    return 0;
}

}  // namespace
}  // namespace gomoku

int main(int argc, char** argv) {
#ifdef _WIN32
    // In text mode, a read that ends in CR waits to see whether LF follows.
    _setmode(0, _O_BINARY);
#endif
    std::ios::sync_with_stdio(false);
    try {
        return gomoku::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "pbrain-gomoku: " << gomoku::printable(error.what()) << '\n';
        return 1;
    }
}
