#include <iostream>

#include <unistd.h>

#include "gomoku/cli/language.hpp"
#include "gomoku/present/annotate.hpp"
#include "gomoku/present/names.hpp"
#include "gomoku/present/openings.hpp"
#include "gomoku/present/review_text.hpp"

#include "commands.hpp"
#include "record_files.hpp"

namespace gomoku {
namespace {

namespace po = cli::po;

/// As many as fit 80 columns.
constexpr std::size_t moves_in_a_row = 5;

/// A terminal gets one line that counts up, and a log a line for each quarter.
void show_progress(const review::Review& review) {
    const std::size_t all = review.moves.size();
    const std::size_t done = all - review.pending;
    const std::string text = tr("Reviewing… {} of {} moves", done, all);
    if (isatty(STDERR_FILENO) != 0) {
        std::cerr << "\r\x1b[K" + (done == all ? "" : text);
    } else if (4 * done / all != 4 * (done - 1) / all) {
        std::cerr << text + '\n';
    }
}

/// Chinese characters take two columns.
std::string padded(const std::string& text, std::size_t columns) {
    std::size_t used = 0;
    for (const char32_t character : from_utf8(text)) used += is_ideographic(character) ? 2 : 1;
    return text + std::string(columns - std::min(used, columns - 1), ' ');
}

void print_table(const records::Record& record, const review::Review& review) {
    const auto row = [](const std::string& number, const std::string& colour,
                        const std::string& move, const std::string& chance,
                        const std::string& remark) {
        const std::string line =
            padded(number, 5) + padded(colour, 8) + padded(move, 9) + padded(chance, 17) + remark;
        std::cout << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    };
    const std::vector<records::NodeId> nodes = record.tree.main_line();
    std::cout << present::dotted({present::players_text(record), present::details_text(record)})
              << '\n';
    if (const std::string name = present::opening_name(record, nodes.back()); !name.empty())
        std::cout << tr("Opening: {}", name) << '\n';
    std::cout << '\n';
    row("#", tr("Colour"), tr("Move"), tr("Black's chances"), "");
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        const review::Appraisal& move = review.moves[ply];
        const std::string name = present::move_text(move.step.move, record.size);
        row(std::to_string(ply + 1), present::label(move.step.colour),
            move.flaw ? name + " " + present::sign(*move.flaw) : name,
            present::percent(move.chance_after()),
            move.flaw
                ? tr("{}. Better: {}", present::label(*move.flaw),
                     present::line_text(
                         std::span(move.better).first(std::min(move.better.size(), moves_in_a_row)),
                         record.size))
                : present::decisions_text(record, nodes[ply]));
    }
    std::cout << '\n' << present::turning_text(review, record.size) << '\n';
}

records::Record only_game(std::vector<records::Record> games) {
    if (games.size() > 1)
        throw cli::UsageError(
            fmt::format("the file has {} games: choose one with --game N", games.size()));
    if (games.front().players.size() > 2)
        throw std::runtime_error(tr("The engine reviews only games for two."));
    if (games.front().tree.main_line().empty())
        throw std::runtime_error(tr("The game has no moves to review."));
    return std::move(games.front());
}

}  // namespace

int analyse_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("rule", po::value<std::string>()->value_name("RULE"),
        "freestyle, standard, renju or caro, in place of the file's");
    add("nodes", po::value<int>()->value_name("N")->default_value(review::default_nodes),
        "how far to search each position, from 1000");
    add("lang", po::value<std::string>()->value_name("LANGUAGE"),
        "en or zh_CN; by default, the locale's");
    add_output_options(options, "sgf, in place of the table; or by the output's extension");
    const auto file = add_input_options(options);
    const cli::Help help{
        "Usage: gomoku analyse FILE [options]\n"
        "Reviews a game's main line: winning chances, mistakes, missed wins and better lines.\n"
        "Prints a table, or writes SGF with comments and variations.",
        "Examples:\n  gomoku analyse game.psq\n  gomoku analyse games.rif --game 12 -o "
        "reviewed.sgf\n"
        "  echo h8i9j10 | gomoku analyse - --rule renju"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values, file)) return 0;
    const auto format = output_format(values);
    if (format && format != records::Format::sgf)
        throw cli::UsageError("only SGF can hold a review");
    const int nodes = cli::bounded(values, "nodes", 1000, 1'000'000'000);
    set_language(values.contains("lang") ? cli::language(values["lang"].as<std::string>())
                                         : system_language());

    records::Record record = only_game(read_input(values));
    if (values.contains("rule")) record.rule = cli::named<Rule>(values, "rule");
    const Rule rule = review::likely_rule(record);
    const std::vector<records::NodeId> line = record.tree.main_line();
    const review::Review review =
        review_line(review::line_of(record, line, rule), nodes, {}, show_progress);
    if (format) {
        present::annotate(record, line, review);
        write_output({&record, 1}, *format, values);
    } else {
        record.rule = rule;
        print_table(record, review);
    }
    return 0;
}

}  // namespace gomoku
