#include <iostream>
#include <span>

#include "gomoku/records/read.hpp"
#include "gomoku/records/write.hpp"
#include "gomoku/store/folder.hpp"

#include "commands.hpp"

namespace gomoku {
namespace {

namespace po = cli::po;
using records::Format;

std::string text_option(const po::variables_map& values, const std::string& option) {
    return values.contains(option) ? values[option].as<std::string>() : "";
}

Format target_of(const po::variables_map& values) {
    const std::string to = text_option(values, "to");
    const auto format = to.empty() ? records::format_by_extension(text_option(values, "output"))
                                   : from_name<Format>(lower_case(as_typed(to)));
    if (format && is_writable(*format)) return *format;
    throw cli::UsageError("--to must be one of json, sgf, psq, moves" +
                          (to.empty() ? "" : ", not '" + to + "'"));
}

void deliver(const std::string& text, const std::string& output) {
    if (output.empty() || output == "-") {
        if (std::cout << text << std::flush) return;
        throw std::runtime_error("cannot write to standard output");
    }
    // Replacing a device, a pipe or a link would destroy it.
    if (std::filesystem::is_other(output)) throw cli::UsageError("--output must name a plain file");
    replace_file(std::filesystem::weakly_canonical(std::filesystem::absolute(output)), text);
}

void convert(const std::string& path, const po::variables_map& values) {
    const Format target = target_of(values);
    const records::ReadOptions options{
        text_option(values, "encoding"),
        cli::bounded(values, "size", Board::min_size, Board::max_size)};
    const std::string name = path == "-" ? "standard input" : printable(path);
    const auto warn = [&](const records::Problem& problem) {
        std::cerr << "gomoku: warning: " + name + ": " + describe(problem) + '\n';
    };
    try {
        const records::Reading reading = path == "-" ? records::read_stream(std::cin, options)
                                                     : records::read_file(path, options);
        for (const records::Problem& warning : reading.warnings) warn(warning);
        std::span games = reading.records;
        if (values.contains("game")) {
            const int game = cli::bounded(values, "game", 1, static_cast<int>(games.size()));
            games = games.subspan(game - 1, 1);
        }
        deliver(write(games, target), text_option(values, "output"));
        if (const auto loss = left_out(games, target)) warn(*loss);
    } catch (const records::RecordError& error) {
        throw std::runtime_error(name + ": " + error.what());
    }
}

}  // namespace

int convert_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("to", po::value<std::string>()->value_name("FORMAT"),
        "json, sgf, psq or moves; otherwise by the output's extension");
    add("output,o", po::value<std::string>()->value_name("FILE"),
        "write this, not standard output");
    add("game", po::value<int>()->value_name("N"), "only this game, counting those read from 1");
    add("encoding", po::value<std::string>()->value_name("NAME"),
        "such as gbk or shift-jis, if names come out wrong");
    add("size", po::value<int>()->value_name("N")->default_value(15),
        "the board of a move string, 5 to 22");
    add("file", po::value<std::string>()->value_name("FILE"), "read this; - is standard input");
    const cli::Help help{
        "Usage: gomoku convert FILE --to FORMAT [options]\n"
        "Reads SGF, .psq, .lib, .pos, .rif, PlayOK text, a move string or its own JSON.",
        "Examples:\n  gomoku convert game.psq -o game.sgf\n"
        "  gomoku convert games.rif --game 12 --to moves\n"
        "  echo h8i9j10 | gomoku convert - --to json"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values,
                    po::positional_options_description().add("file", 1))) {
        return 0;
    }
    if (!values.contains("file")) throw cli::UsageError("name a file, or - for standard input");
    convert(values["file"].as<std::string>(), values);
    return 0;
}

}  // namespace gomoku
