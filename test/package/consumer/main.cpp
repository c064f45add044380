// Says who won the game on standard input, with the installed libraries alone.

#include <iostream>

#include "gomoku/core/verdict.hpp"
#include "gomoku/records/read.hpp"

int main() try {
    const gomoku::records::Record game = gomoku::records::read_stream(std::cin).records.front();
    const gomoku::Verdict verdict =
        judge(main_moves(game), game.size, game.rule.value_or(gomoku::Rule::freestyle));
    std::cout << (verdict.winner ? name_of(*verdict.winner) : "nobody") << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
