#include "commands.hpp"
#include "record_files.hpp"

namespace gomoku {

int convert_command(const cli::Arguments& arguments) {
    cli::po::options_description options("Options", 100);
    add_output_options(options);
    const auto file = add_input_options(options);
    const cli::Help help{
        "Usage: gomoku convert FILE --to FORMAT [options]\n"
        "Reads SGF, .psq, .rec, .lib, .pos, .rif, C5, PlayOK text, moves, links or its own JSON.",
        "Examples:\n  gomoku convert game.psq -o game.sgf\n"
        "  gomoku convert games.rif --game 12 --to moves\n"
        "  echo h8i9j10 | gomoku convert - --to json"};
    cli::po::variables_map values;
    if (!cli::parse(arguments, options, help, values, file)) return 0;
    const records::Format format = output_format(values, true).value();
    convert_input(format, values);
    return 0;
}

}  // namespace gomoku
