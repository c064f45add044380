#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "gomoku/core/text.hpp"
#include "gomoku/i18n/translate.hpp"
#include "gomoku/present/names.hpp"
#include "gomoku/present/openings.hpp"
#include "gomoku/present/review_text.hpp"

#include "analysis_output.hpp"

namespace gomoku {
namespace {

/// As many as fit 80 columns.
constexpr std::size_t moves_in_a_row = 5;

std::string padded(const std::string& text, std::size_t columns) {
    return text + std::string(columns - std::min(columns_of(text), columns - 1), ' ');
}

/// The last cell has no width.
std::string table_row(const std::vector<std::size_t>& widths,
                      const std::vector<std::string>& cells) {
    std::string row;
    for (std::size_t i = 0; i < widths.size(); ++i) row += padded(cells[i], widths[i]);
    row += cells.back();
    return row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
}

std::string record_heading(const records::Record& record) {
    return present::dotted({present::players_text(record), present::details_text(record)}) + '\n';
}

std::string flaw_remark(const review::Appraisal& move, int size) {
    const auto shown = std::span(move.better).first(std::min(move.better.size(), moves_in_a_row));
    return tr("{}. Better: {}", present::label(move.flaw.value()), present::line_text(shown, size));
}

/// Whole sentences would not fit the table.
std::string explanations(const review::Review& review, int size) {
    std::string text;
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        const review::Appraisal& move = review.moves[ply];
        if (!move.flaw) continue;
        text += fmt::format("\n{}. {} {}  {}", ply + 1, present::move_text(move.step.move, size),
                            present::sign(*move.flaw), present::flaw_text(move, size));
    }
    return text.empty() ? text : text + '\n';
}

}  // namespace

std::string review_table(const records::Record& record, const review::Review& review) {
    const std::vector<std::size_t> widths{5, 8, 9, 17};
    const std::vector<records::NodeId> nodes = record.tree.main_line();
    std::string text = record_heading(record);
    if (const std::string name = present::opening_name(record, nodes.back()); !name.empty())
        text += tr("Opening: {}", name) + '\n';
    text += '\n' + table_row(widths, {"#", tr("Colour"), tr("Move"), tr("Black's chances"), ""});
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        const review::Appraisal& move = review.moves[ply];
        const std::string name = present::move_text(move.step.move, record.size);
        text += table_row(
            widths, {std::to_string(ply + 1), present::label(move.step.colour),
                     move.flaw ? name + " " + present::sign(*move.flaw) : name,
                     present::forced_win_text(move).value_or(present::percent(move.chance_after())),
                     move.flaw ? flaw_remark(move, record.size)
                               : present::decisions_text(record, nodes[ply])});
    }
    return text + explanations(review, record.size) + '\n' +
           present::turning_text(review, record.size) + '\n';
}

std::string position_table(const records::Record& record, std::span<const engine::Analysis> best) {
    const std::vector<std::size_t> widths{6, 16, 7};
    const std::string mover = present::label(record.to_move);
    std::string text = record_heading(record) + '\n';
    text += table_row(widths, {tr("Move"), tr("For {}", mover), tr("Depth"), tr("Line")});
    for (const engine::Analysis& each : best) {
        text += table_row(
            widths, {present::move_text(each.move(), record.size), present::score_text(each.score),
                     std::to_string(each.depth), present::line_text(each.line, record.size)});
    }
    return text;
}

}  // namespace gomoku
