#include "brain_command.hpp"

#include <algorithm>
#include <initializer_list>
#include <istream>
#include <utility>

#include "gomoku/engine/gomocup.hpp"

#include "engine/board/cell.hpp"

namespace gomoku::engine {
namespace {

constexpr std::size_t max_command_length = 4096;

bool is_among(std::string_view verb, std::initializer_list<std::string_view> verbs) {
    return std::ranges::count(verbs, verb) > 0;
}

bool is_followed_by_file_name(std::string_view verb) {
    return is_among(
        verb, {"YXHASHDUMP", "YXHASHLOAD", "YXSETDATABASE", "YXDBTOPOS", "YXDBTOTXT", "YXTXTTODB"});
}

bool is_followed_by_points(std::string_view verb) {
    if (verb.starts_with("YXSOOSORVSTEP")) return verb != "YXSOOSORVSTEP1";
    if (verb.starts_with("YX") && verb.find("DATABASE") != std::string_view::npos)
        return !is_among(verb, {"YXSETDATABASE", "YXSAVEDATABASE"});
    return is_among(verb, {"BOARD", "SWAP2BOARD", "YXBOARD", "YXBLOCK", "YXBLOCKUNDO",
                           "YXBLOCKPATH", "YXBLOCKPATHUNDO"});
}

/// Skips blank lines, and truncates long ones.
std::optional<gomocup::Words> next_words(std::istream& input) {
    std::string line;
    for (char next = 0; input.get(next);) {
        if (next != '\n' && next != '\r') {
            if (line.size() < max_command_length) line += next;
        } else if (auto words = gomocup::split(std::exchange(line, {})); !words.verb.empty()) {
            return words;
        }
    }
    auto words = gomocup::split(line);
    return words.verb.empty() ? std::nullopt : std::optional(words);
}

std::optional<std::vector<std::string>> lines_until_done(std::istream& input) {
    constexpr std::size_t max_lines = max_points + 1;
    std::vector<std::string> lines;
    while (const auto words = next_words(input)) {
        if (words->verb == "DONE") return lines;
        if (lines.size() < max_lines)
            lines.push_back(words->verb + (words->rest.empty() ? "" : " ") + words->rest);
    }
    return std::nullopt;
}

}  // namespace

const std::vector<std::string>& BrainCommand::lines() const {
    if (!body) throw BadCommand("the input ended before DONE");
    return *body;
}

std::vector<Point> BrainCommand::points() const {
    std::vector<Point> all;
    for (const std::string& line : lines()) all.push_back(expect_point(line));
    return all;
}

bool BrainCommand::asks_for_search() const {
    return is_among(verb, {"BEGIN", "TURN", "BOARD", "SWAP2BOARD", "YXNBEST", "YXSEARCHDEFEND"}) ||
           verb.starts_with("YXSWAP2STEP") || verb.starts_with("YXSOOSORVSTEP");
}

std::optional<BrainCommand> read_brain_command(std::istream& input) {
    const auto words = next_words(input);
    if (!words) return std::nullopt;
    BrainCommand command{words->verb, words->rest, std::vector<std::string>()};
    if (is_followed_by_points(command.verb)) command.body = lines_until_done(input);
    if (is_followed_by_file_name(command.verb)) next_words(input);
    return command;
}

std::vector<int> expect_numbers(std::string_view text, std::size_t count, const char* example) {
    const auto numbers = gomocup::numbers_in(text);
    if (numbers && numbers->size() == count) return *numbers;
    throw BadCommand("expected " + std::string(example) + ", not '" + std::string(text) + "'");
}

Point expect_point(std::string_view text) {
    const std::vector<int> numbers = expect_numbers(text, 2, "x,y");
    return {numbers[0], numbers[1]};
}

}  // namespace gomoku::engine
