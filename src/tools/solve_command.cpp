#include <chrono>
#include <iostream>

#include "gomoku/core/starting_position.hpp"
#include "gomoku/engine/solver.hpp"
#include "gomoku/i18n/translate.hpp"
#include "gomoku/present/names.hpp"
#include "gomoku/present/review_text.hpp"

#include "analysis_output.hpp"
#include "commands.hpp"
#include "flags.hpp"
#include "record_files.hpp"

namespace gomoku {
namespace {

namespace po = cli::po;
using engine::Attack;
using engine::Solved;

constexpr std::size_t solver_bytes = std::size_t{512} << 20;
constexpr double most_seconds = 1'000'000;

struct Question {
    Attack attack = Attack::threats;
    bool defences = false;
    bool as_json = false;
    double seconds = 0;
    std::optional<Rule> rule;
};

std::string text_of(const engine::Solution& solution, Colour attacker, Attack attack, int size) {
    const std::string who = present::label(attacker);
    if (solution.result == Solved::unknown)
        return tr("Not settled in the time given. Allow more with --seconds.");
    if (solution.result == Solved::none) {
        return attack == Attack::fours ? tr("{} has no win by fours.", who)
                                       : tr("{} has no win by threats.", who);
    }
    const std::string line = present::line_text(solution.line, size);
    const std::string win = solution.by_fours ? tr("{} wins by fours: {}", who, line)
                                              : tr("{} wins by threats: {}", who, line);
    return solution.ends_in_five() ? win : win + '\n' + tr("Black may not block the last four.");
}

std::string text_of(const engine::Defences& found, Colour defender, Attack attack, int size) {
    std::string text = tr("Suppose that {} passes.", present::label(defender)) + '\n' +
                       text_of(found.threat, review::opponent_of(defender), attack, size);
    if (found.threat.result != Solved::win) return text;
    if (!found.points.empty())
        text += '\n' + tr("Defences: {}", present::line_text(found.points, size));
    if (!found.undecided.empty())
        text += '\n' +
                tr("Not settled in the time given: {}", present::line_text(found.undecided, size));
    if (found.points.empty() && found.undecided.empty()) text += '\n' + tr("There is no defence.");
    return text;
}

/// Throws `std::runtime_error` if there is nothing to solve.
engine::Setup last_position(const records::Record& record, std::optional<Rule> rule) {
    if (record.players.size() > 2)
        throw std::runtime_error(tr("The solver takes only games for two."));
    const review::Line line = review::line_of(record, record.tree.main_line(),
                                              rule ? *rule : review::likely_rule(record));
    const auto win = first_win(line);
    if (const auto winner = win ? win->winner : winner_on(board_at_end(line), line.rules.rule))
        throw std::runtime_error(tr("{} has won already.", present::label(*winner)));
    return setup_after(line, line.steps.size());
}

std::string answer(const engine::Setup& setup, const Question& question) {
    engine::Solver solver(solver_bytes);
    const engine::Limits limits{
        .deadline = std::chrono::steady_clock::now() +
                    std::chrono::round<Millis>(std::chrono::duration<double>(question.seconds))};
    const auto worded = [&](const auto& found) {
        return question.as_json ? solver_json(found)
                                : text_of(found, setup.to_move, question.attack, setup.width);
    };
    return question.defences ? worded(solver.defences(setup, question.attack, limits))
                             : worded(solver.solve(setup, question.attack, limits));
}

/// One that cannot be solved is named, and does not stop the others.
int answer_all(const std::vector<records::Record>& problems, const Question& question) {
    int status = 0;
    for (std::size_t index = 0; index < problems.size(); ++index) {
        const records::Record& problem = problems[index];
        if (!question.as_json && problems.size() > 1)
            std::cout << (index == 0 ? "" : "\n")
                      << present::dotted({fmt::format("#{}", index + 1), problem.name}) << '\n';
        try {
            std::cout << answer(last_position(problem, question.rule), question);
        } catch (const std::runtime_error& error) {
            if (problems.size() == 1) throw;
            std::cout << (question.as_json ? error_json(error.what()) : error.what());
            status = 1;
        }
        std::cout << '\n' << std::flush;
    }
    return status;
}

}  // namespace

int solve_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("fours", "only wins by fours (VCF), not by threats (VCT)");
    add("defences", "list the moves that stop the opponent's win");
    add("seconds", po::value<double>()->value_name("N")->default_value(10),
        "for each position; it may be a fraction");
    add("json", "print a line of JSON for each position");
    add_analysis_options(options);
    const auto file = add_input_options(options);
    const cli::Help help{
        "Usage: gomoku solve FILE [options]\n"
        "Proves or refutes a forced win for the side to move, at the end of each game's main line.",
        "Examples:\n  gomoku solve problems.sgf --seconds 5\n"
        "  echo h8 h9 i8 i9 j8 | gomoku solve - --fours --defences"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values, file)) return 0;
    Question question{.attack = values.contains("fours") ? Attack::fours : Attack::threats,
                      .defences = values.contains("defences"),
                      .as_json = values.contains("json"),
                      .seconds = values["seconds"].as<double>()};
    if (!(question.seconds > 0 && question.seconds <= most_seconds))
        throw cli::UsageError("--seconds must be above 0, and at most 1000000");
    question.rule = rule_option(values);
    apply_language_option(values);
    return answer_all(read_input(values), question);
}

}  // namespace gomoku
