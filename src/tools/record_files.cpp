#include "record_files.hpp"

#include <cerrno>
#include <functional>
#include <iostream>
#include <system_error>
#include <utility>

#include "gomoku/records/read.hpp"
#include "gomoku/records/write.hpp"
#include "gomoku/store/document.hpp"

#include "flags.hpp"

namespace gomoku {
namespace {

namespace po = cli::po;
using records::Format;

/// Names the file that a problem is about, if there is one.
std::string about(const po::variables_map& values, const records::Problem& problem) {
    const std::string path = text_option(values, "file");
    return (path.empty()  ? ""
            : path == "-" ? "standard input: "
                          : printable(path) + ": ") +
           describe(problem);
}

void warn(const po::variables_map& values, const records::Problem& problem) {
    std::cerr << "gomoku: warning: " + about(values, problem) + '\n';
}

using TakeGame = std::function<void(records::Record)>;

/// Gives every game to `take` as it is read, or at the end the one that was asked for.
void stream_input(const po::variables_map& values, const TakeGame& take) {
    if (!values.contains("file")) throw cli::UsageError("name a file, or - for standard input");
    const std::string path = text_option(values, "file");
    const records::ReadOptions options{
        text_option(values, "encoding"),
        cli::bounded(values, "size", Board::min_size, Board::max_size)};
    const bool picks = values.contains("game");
    int count = 0;
    records::Record picked;
    const TakeGame pick = [&](records::Record game) {
        if (++count == values["game"].as<int>()) picked = std::move(game);
    };
    const records::ReadHandlers handlers{
        picks ? pick : take, [&](const records::Problem& warning) { warn(values, warning); },
        [&](const std::string& encoding) {
            // The command line is in English only, so this is no `phrase`.
            warn(values, {{"The text was read as {}, which is a guess. If names or comments look "
                           "wrong, choose another with --encoding, such as big5, gbk or shift-jis.",
                           {encoding}}});
        }};
    if (path == "-") {
        stream_games(std::cin, options, handlers);
    } else {
        records::stream_games(path, options, handlers);
    }
    if (!picks) return;
    cli::bounded(values, "game", 1, count);
    take(std::move(picked));
}

void read_games(const po::variables_map& values, const TakeGame& take) {
    try {
        stream_input(values, take);
    } catch (const records::RecordError& error) {
        throw std::runtime_error(about(values, error.problem()));
    }
}

void print(std::string_view text) {
    if (!(std::cout << text << std::flush))
        throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

using AddGame = std::function<void(const records::Record&)>;

/// Writes the games that `produce` adds.
void stream_output(Format format, const po::variables_map& values,
                   const std::function<void(const AddGame&)>& produce) {
    std::optional<records::Problem> loss;
    const auto write_to = [&](const AppendText& append) {
        // Also spares a pipe the start of any small conversion that fails.
        constexpr std::size_t buffer_bytes = 1 << 20;
        std::string buffer;
        records::Writer writer(format, [&](std::string_view piece) {
            if (buffer.size() + piece.size() > buffer_bytes) append(std::exchange(buffer, {}));
            if (piece.size() > buffer_bytes) return append(piece);
            buffer += piece;
        });
        produce([&](const records::Record& game) {
            writer.add(game);
            if (!loss) loss = records::left_out({&game, 1}, format);
        });
        writer.finish();
        append(buffer);
    };
    try {
        const std::string output = text_option(values, "output");
        if (output.empty() || output == "-") {
            write_to(print);
        } else {
            stream_document(output, write_to);
        }
    } catch (const records::RecordError& error) {
        throw std::runtime_error(about(values, error.problem()));
    }
    if (loss) warn(values, *loss);
}

}  // namespace

po::positional_options_description add_input_options(po::options_description& options) {
    auto add = options.add_options();
    add("game", po::value<int>()->value_name("N"), "only this game, counting those read from 1");
    add("encoding", po::value<std::string>()->value_name("NAME"),
        "such as gbk, big5 or shift-jis, if names come out wrong");
    add("size", cli::number(15), "the board of a move string, 5 to 22");
    add("file", po::value<std::string>()->value_name("FILE"), "read this; - is standard input");
    return po::positional_options_description().add("file", 1);
}

std::vector<records::Record> read_input(const po::variables_map& values) {
    std::vector<records::Record> games;
    read_games(values, [&](records::Record game) { games.push_back(std::move(game)); });
    return games;
}

records::Record read_one_game(const po::variables_map& values) {
    records::Record first;
    std::size_t count = 0;
    read_games(values, [&](records::Record game) {
        if (++count == 1) first = std::move(game);
    });
    if (count > 1)
        throw cli::UsageError("the file has " + std::to_string(count) +
                              " games: choose one with --game N");
    return first;
}

void add_output_options(po::options_description& options, const char* formats) {
    auto add = options.add_options();
    add("to", po::value<std::string>()->value_name("FORMAT"), formats);
    add("output,o", po::value<std::string>()->value_name("FILE"),
        "write this, not standard output");
}

std::optional<Format> output_format(const po::variables_map& values, bool required) {
    if (!required && !values.contains("to") && !values.contains("output")) return std::nullopt;
    const std::string to = text_option(values, "to");
    const auto format = to.empty() ? records::format_by_extension(text_option(values, "output"))
                                   : from_name<Format>(lower_case(as_typed(to)));
    if (format && is_writable(*format)) return format;
    throw cli::UsageError("--to must be one of json, sgf, psq, moves" +
                          (to.empty() ? "" : ", not '" + to + "'"));
}

void write_output(std::span<const records::Record> games, Format format,
                  const po::variables_map& values) {
    stream_output(format, values, [&](const AddGame& add) {
        for (const records::Record& game : games) add(game);
    });
}

void convert_input(Format format, const po::variables_map& values) {
    stream_output(format, values, [&](const AddGame& add) { stream_input(values, add); });
}

}  // namespace gomoku
