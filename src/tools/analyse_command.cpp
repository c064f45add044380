#include <iostream>

#include <unistd.h>

#include "gomoku/core/starting_position.hpp"
#include "gomoku/i18n/translate.hpp"
#include "gomoku/present/annotate.hpp"
#include "gomoku/present/names.hpp"

#include "analysis_output.hpp"
#include "commands.hpp"
#include "flags.hpp"
#include "record_files.hpp"

namespace gomoku {
namespace {

namespace po = cli::po;

constexpr std::size_t best_moves_shown = 3;
constexpr std::size_t position_table_bytes = std::size_t{32} << 20;

/// A terminal gets one line that counts up, and a log a line for each quarter.
void show_progress(const review::Review& review) {
    const std::size_t all = review.moves.size();
    if (all == 1) return;
    const std::size_t done = all - review.pending;
    const std::string text = tr("Reviewing… {} of {} moves", done, all);
    if (isatty(STDERR_FILENO) != 0) {
        std::cerr << "\r\x1b[K" + (done == all ? "" : text);
    } else if (4 * done / all != 4 * (done - 1) / all) {
        std::cerr << text + '\n';
    }
}

void analyse_position(records::Record record, Rule rule, int nodes,
                      const po::variables_map& values) {
    engine::Engine engine(position_table_bytes);
    const std::vector<engine::Analysis> best = review::best_moves(
        engine, setup_after(review::line_of(record, {}, rule), 0), best_moves_shown, nodes);
    if (best.empty())
        throw std::runtime_error(tr("{} has no point to play.", present::label(record.to_move)));
    if (const auto format = output_format(values)) {
        present::add_best_lines(record, best);
        return write_output({&record, 1}, *format, values);
    }
    record.rule = rule;
    std::cout << (values.contains("json") ? position_json(record, best)
                                          : position_table(record, best));
}

void analyse_game(records::Record record, Rule rule, int nodes, const po::variables_map& values) {
    const std::vector<records::NodeId> played = record.tree.main_line();
    const review::Line line = review::line_of(record, played, rule);
    const review::Review review = review_line(line, nodes, {}, show_progress);
    if (const auto win = first_win(line); win && win->ply < played.size()) {
        std::cerr << "gomoku: "
                  << tr("{} won at move {}, so the review leaves out {}.",
                        present::label(win->winner), win->ply,
                        present::moves_text(played.size() - win->ply))
                  << '\n';
    }
    if (const auto format = output_format(values)) {
        present::annotate(record, played, review);
        return write_output({&record, 1}, *format, values);
    }
    record.rule = rule;
    std::cout << (values.contains("json") ? review_json(record, review)
                                          : review_table(record, review));
}

}  // namespace

int analyse_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    add_analysis_options(options);
    auto add = options.add_options();
    add("nodes", cli::number(review::default_nodes), "how far to search each position, from 1000");
    add("json", "print JSON in place of the table");
    add_output_options(options, "sgf, in place of the table; or by the output's extension");
    const auto file = add_input_options(options);
    const cli::Help help{
        "Usage: gomoku analyse FILE [options]\n"
        "Reviews a game's main line: winning chances, mistakes, missed wins and better lines.\n"
        "For a position with no moves, finds the best moves and their lines.\n"
        "Prints a table, or writes SGF with comments and variations.",
        "Examples:\n  gomoku analyse game.psq\n  gomoku analyse games.rif --game 12 -o "
        "reviewed.sgf\n"
        "  echo h8i9j10 | gomoku analyse - --rule renju"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values, file)) return 0;
    const auto format = output_format(values);
    if (format && format != records::Format::sgf)
        throw cli::UsageError("only SGF can hold a review");
    if (format && values.contains("json"))
        throw cli::UsageError("--json goes with neither --to nor --output");
    const int nodes = cli::bounded(values, "nodes", 1000, 1'000'000'000);
    apply_language_option(values);

    records::Record record = read_one_game(values);
    if (record.players.size() > 2)
        throw std::runtime_error(tr("The engine reviews only games for two."));
    if (const auto chosen = rule_option(values)) record.rule = chosen;
    const Rule rule = review::likely_rule(record);
    if (const auto winner = winner_on(board_at(record, records::GameTree::root), rule))
        throw std::runtime_error(tr("{} has won before the first move.", present::label(*winner)));
    const auto analyse = record.tree.main_line().empty() ? analyse_position : analyse_game;
    analyse(std::move(record), rule, nodes, values);
    return 0;
}

}  // namespace gomoku
