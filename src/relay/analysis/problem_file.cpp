#include "problem_file.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "gomoku/core/text.hpp"
#include "gomoku/present/names.hpp"
#include "gomoku/present/puzzle_text.hpp"
#include "gomoku/present/review_text.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/records/read.hpp"

#include "records/formats/sgf_values.hpp"

namespace gomoku {
namespace {

constexpr std::size_t most_file_warnings = 10;
constexpr std::size_t longest_file_warning = 300;
constexpr std::size_t most_marks_of_a_file = 200'000;
/// In the winner's moves.
constexpr int longest_win_of_a_game = 12;

std::string shortened(const std::string& text, std::size_t characters) {
    return printable(to_utf8(from_utf8(text).substr(0, characters)));
}

/// Collections often name a problem only by its node, or in its comment.
std::string problem_name(const records::Record& record) {
    if (!record.name.empty()) return record.name;
    const records::Notes& notes = record.tree.notes(records::GameTree::root);
    if (const auto node = notes.properties.find("N"); node != notes.properties.end())
        return records::sgf::unescaped(node->second.substr(1, node->second.size() - 2));
    const std::size_t start =
        std::min(notes.comment.find_first_not_of(" \n"), notes.comment.size());
    return notes.comment.substr(start, notes.comment.find('\n', start) - start);
}

/// Checks the position after that many moves of the line.
CheckedProblem check_after(JobContext& job, const records::Record& record, Rule rule,
                           const std::vector<records::NodeId>& line, std::size_t moves,
                           std::optional<puzzles::Goal> goal) {
    const records::NodeId node = moves == 0 ? records::GameTree::root : line[moves - 1];
    return check_problem(job, {board_at(record, node), rule, colour_to_move(record, node)},
                         moves == 0 ? Move() : record.tree.move(node), goal);
}

/// Whether the game has ended in a five, or is as good as over for the player to move.
bool is_decided_game(const CheckedProblem& end) {
    return end.about.reason == name_of(puzzles::Unsound::has_five) ||
           end.about.reason == name_of(puzzles::Unsound::no_defence);
}

CheckedProblem check_record(JobContext& job, const records::Record& record,
                            const ProblemChoice& choice) {
    if (record.players.size() != 2)
        return {{.reason = "three_players", .text = tr("A puzzle is for two players.")}};
    const Rule rule = record.rule.value_or(choice.rule);
    const std::vector<records::NodeId> line = record.tree.main_line();
    if (!record.setup.empty() || line.empty())
        return check_after(job, record, rule, line, 0, choice.goal);

    CheckedProblem found = check_after(job, record, rule, line, line.size(), choice.goal);
    if (found.puzzle || choice.goal == puzzles::Goal::defend) return found;
    if (!is_decided_game(
            choice.goal ? check_after(job, record, rule, line, line.size(), std::nullopt) : found))
        return found;
    for (std::ptrdiff_t moves = std::ssize(line) - 1, taken = 0;
         moves >= 0 && taken < longest_win_of_a_game; moves -= 2, ++taken) {
        const CheckedProblem earlier =
            check_after(job, record, rule, line, moves, puzzles::Goal::win);
        found.examined.push_back(earlier.examined.front());
        if (!earlier.puzzle) break;
        found.about = {};
        found.puzzle = earlier.puzzle;
    }
    return found;
}

}  // namespace

CheckedProblem check_problem(JobContext& job, const review::Position& position, Move last,
                             std::optional<puzzles::Goal> goal) {
    const auto found = job.checker().examine(position, last, goal, job.stop());
    if (const auto* puzzle = std::get_if<puzzles::Puzzle>(&found))
        return {{}, *puzzle, {position.board}};
    const puzzles::Unsound why = std::get<puzzles::Unsound>(found);
    // A file that does not say who plays may have meant the other.
    const std::string turn =
        why == puzzles::Unsound::has_five ? "" : tr("{} to move", present::label(position.to_move));
    return {{.reason = std::string(name_of(why)),
             .text = present::dotted({turn, present::unsound_text(why)})},
            std::nullopt,
            {position.board}};
}

CheckedFile check_problem_file(JobContext& job, std::string_view bytes, const ProblemChoice& choice,
                               const std::function<void(int, int)>& progress) {
    CheckedFile file;
    // Unset for one that cannot be read, which keeps its number.
    std::vector<std::optional<records::Record>> wanted;
    const auto warn = [&](const records::Problem& problem) {
        if (file.warnings.size() < most_file_warnings)
            file.warnings.push_back(shortened(present::explain(problem), longest_file_warning));
    };
    const auto next_is_wanted = [&] {
        return ++file.problems >= choice.first && std::ssize(wanted) < choice.count;
    };
    const auto take = [&](records::Record record) {
        if (next_is_wanted()) wanted.emplace_back(std::move(record));
    };
    const auto take_unreadable = [&] {
        if (next_is_wanted()) wanted.emplace_back();
    };
    try {
        std::istringstream input{std::string(bytes)};
        records::stream_games(input, {.most_marks = most_marks_of_a_file},
                              {take, warn, {}, take_unreadable});
    } catch (const records::RecordError& error) {
        if (std::ranges::none_of(wanted, [](const auto& each) { return each.has_value(); }))
            return {Refusal{"bad_file",
                            shortened(present::explain(error.problem()), longest_file_warning)}};
        warn(error.problem());
    }
    if (wanted.empty()) return {refusal::no_such_problem()};
    for (const std::optional<records::Record>& record : wanted) {
        if (job.stop().stop_requested()) break;
        const auto index = static_cast<int>(file.checked.size());
        progress(index, static_cast<int>(wanted.size()));
        const CheckedProblem unreadable{{.reason = "unreadable", .text = tr("It cannot be read.")}};
        RejectedProblem& about =
            file.checked.emplace_back(record ? check_record(job, *record, choice) : unreadable)
                .about;
        about.number = choice.first + index;
        if (record) about.name = shortened(problem_name(*record), max_title_length);
    }
    return file;
}

}  // namespace gomoku
