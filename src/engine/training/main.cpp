#include "commands.hpp"

namespace gomoku::engine::training {
namespace {

int dispatch(const cli::Arguments& arguments) {
    if (arguments.empty() || arguments.front().starts_with('-')) return train_command(arguments);
    const cli::Arguments rest(arguments.begin() + 1, arguments.end());
    if (arguments.front() == "play") return play_command(rest);
    if (arguments.front() == "fit") return fit_command(rest);
    if (arguments.front() == "match") return match_command(rest);
    if (arguments.front() == "openings") return openings_command(rest);
    if (arguments.front() == "chances") return chances_command(rest);
    throw cli::UsageError("'" + arguments.front() +
                          "' is no command: there are play, fit, match, openings and chances");
}

}  // namespace
}  // namespace gomoku::engine::training

int main(int argc, char** argv) {
    return gomoku::cli::run_program("gomoku-train", argc, argv, gomoku::engine::training::dispatch);
}
