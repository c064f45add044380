#include "record_files.hpp"

#include <iostream>

#include "gomoku/records/read.hpp"
#include "gomoku/records/write.hpp"
#include "gomoku/store/folder.hpp"

namespace gomoku {
namespace {

namespace po = cli::po;
using records::Format;

std::string text_option(const po::variables_map& values, const std::string& option) {
    return values.contains(option) ? values[option].as<std::string>() : "";
}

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

void deliver(const std::string& text, const std::string& output) {
    if (output.empty() || output == "-") {
        std::cout << text << std::flush;
    } else {
        save_document(output, text);
    }
}

}  // namespace

po::positional_options_description add_input_options(po::options_description& options) {
    auto add = options.add_options();
    add("game", po::value<int>()->value_name("N"), "only this game, counting those read from 1");
    add("encoding", po::value<std::string>()->value_name("NAME"),
        "such as gbk or shift-jis, if names come out wrong");
    add("size", po::value<int>()->value_name("N")->default_value(15),
        "the board of a move string, 5 to 22");
    add("file", po::value<std::string>()->value_name("FILE"), "read this; - is standard input");
    return po::positional_options_description().add("file", 1);
}

std::vector<records::Record> read_input(const po::variables_map& values) {
    if (!values.contains("file")) throw cli::UsageError("name a file, or - for standard input");
    const std::string path = text_option(values, "file");
    const records::ReadOptions options{
        text_option(values, "encoding"),
        cli::bounded(values, "size", Board::min_size, Board::max_size)};
    try {
        records::Reading reading = path == "-" ? records::read_stream(std::cin, options)
                                               : records::read_file(path, options);
        for (const records::Problem& warning : reading.warnings) warn(values, warning);
        if (!values.contains("game")) return std::move(reading.records);
        return {reading.records[cli::bounded(values, "game", 1,
                                             static_cast<int>(reading.records.size())) -
                                1]};
    } catch (const records::RecordError& error) {
        throw std::runtime_error(about(values, error.problem()));
    }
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
    try {
        deliver(write(games, format), text_option(values, "output"));
    } catch (const records::RecordError& error) {
        throw std::runtime_error(about(values, error.problem()));
    }
    if (const auto loss = left_out(games, format)) warn(values, *loss);
}

}  // namespace gomoku
