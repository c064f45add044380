#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <limits>
#include <system_error>

#include "gomoku/core/notation.hpp"
#include "gomoku/core/verdict.hpp"
#include "gomoku/protocol/schema.hpp"

#include "commands.hpp"

namespace gomoku {

template <>
inline constexpr auto json::schema<Verdict> = fields(
    json::required("winner", &Verdict::winner), json::required("forbidden", &Verdict::forbidden));

namespace {

namespace po = cli::po;

constexpr std::size_t longest_line = 65536;

/// Reads up to an LF, CRLF or lone CR, keeping no more than shows that the line is too long.
class LineSource {
public:
    explicit LineSource(std::istream& input) : input_(*input.rdbuf()) {}

    std::optional<std::string> next() {
        constexpr int end = std::char_traits<char>::eof();
        int byte = input_.sbumpc();
        if (after_return_ && byte == '\n') byte = input_.sbumpc();
        if (byte == end) return std::nullopt;
        std::string line;
        for (; byte != end && byte != '\n' && byte != '\r'; byte = input_.sbumpc()) {
            if (line.size() <= longest_line) line += static_cast<char>(byte);
        }
        after_return_ = byte == '\r';
        return line;
    }

private:
    std::streambuf& input_;
    bool after_return_ = false;
};

/// Throws `std::runtime_error`, naming what is wrong with the line.
Verdict judge_line(const std::string& line, int size, Rule rule) {
    if (line.size() > longest_line) throw PositionError("the line is longer than 65,536 bytes");
    if (line.find('\0') != std::string::npos) {
        throw PositionError("the line holds NUL bytes: save the file as UTF-8, not UTF-16");
    }
    return judge(parse_moves(line, size), size, rule);
}

int judge_all(std::istream& input, int size, Rule rule) {
    int status = 0;
    LineSource source(input);
    while (const auto line = source.next()) {
        try {
            std::cout << json::text_of(judge_line(*line, size, rule));
        } catch (const std::runtime_error& error) {
            std::cout << serialize(json::object{{"error", error.what()}});
            status = 1;
        }
        // Flushed, so that another program can ask one position at a time.
        std::cout << '\n' << std::flush;
    }
    return status;
}

}  // namespace

int judge_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("rule", po::value<std::string>()->value_name("RULE")->default_value("freestyle"),
        "freestyle, standard, renju or caro");
    add("size", cli::number(15), "the board size, 5 to 22");
    add("file", po::value<std::string>()->value_name("FILE"), "read this, not standard input");
    const cli::Help help{
        "Usage: gomoku judge [options] [FILE]\n"
        "Reads a position a line, Black first, and prints its winner and forbidden points as JSON.",
        "Examples:\n  echo h8 h9 i8 i9 j8 j9 k8 k9 l8 | gomoku judge\n"
        "  echo 7,7 0,0 8,7 0,2 6,8 0,4 6,9 0,6 | gomoku judge --rule renju"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values,
                    po::positional_options_description().add("file", 1))) {
        return 0;
    }
    const auto rule = cli::named<Rule>(values, "rule");
    const int size = cli::bounded(values, "size", Board::min_size, Board::max_size);
    const std::string path = values.contains("file") ? values["file"].as<std::string>() : "-";
    if (path == "-") return judge_all(std::cin, size, rule);

    std::ifstream file(path, std::ios::binary);
    if (!file || std::filesystem::is_directory(path)) {
        throw std::system_error(file ? EISDIR : errno, std::generic_category(), path);
    }
    return judge_all(file, size, rule);
}

}  // namespace gomoku
