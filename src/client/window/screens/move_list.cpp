#include "move_list.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/client/wording.hpp"

#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

const TextStyle decision_style{12, theme::muted};
constexpr float decision_indent = 10;

/// A move of each player, or a line of what was decided after one of those.
struct MoveRow {
    /// Counts the rows of moves. A line of decisions has that of the moves above it.
    int round = 0;
    std::string decisions;
};

std::vector<MoveRow> move_rows(Canvas& canvas, const MoveList& list, float width) {
    std::vector<MoveRow> rows;
    for (int ply = 0; ply < std::ssize(list.moves); ++ply) {
        const int round = ply / list.columns;
        if (ply % list.columns == 0) rows.push_back({round});
        if (list.moves[ply].decisions.empty()) continue;
        const std::string text = tr("After move {}: {}", ply + 1, list.moves[ply].decisions);
        for (std::string& line : canvas.wrap(text, width - decision_indent, decision_style))
            rows.push_back({round, std::move(line)});
    }
    return rows;
}

void draw_listed_move(Ui& ui, Rect cell, Stones& stones, const MoveList& list, int ply) {
    Canvas& canvas = ui.canvas();
    const ListedMove& listed = list.moves[ply];
    const bool current = ply + 1 == list.current;
    if (current || ui.pointer_within(cell))
        canvas.fill(inset(cell, 2, 1), with_alpha(theme::button, current ? 1 : 0.5F), 5);
    ui.add({.id = "move" + std::to_string(ply),
            .area = cell,
            .click = [pick = list.pick, ply](Vec) { pick(ply + 1); }});
    canvas.text(std::to_string(ply + 1), cut_left(cell, 30, 8),
                {12, theme::muted, false, Align::right});
    const Vec stone = centre_of(cut_left(cell, 14, 7));
    canvas.ring(stone, 7.5F, theme::faint, 1);
    stones.draw(canvas, listed.colour, stone, 13);
    const TextStyle style{14, theme::text, current};
    const std::string name = move_text(listed.move, list.board_size);
    canvas.text(name, cut_left(cell, canvas.width_of(name, style), 5), style);
    canvas.text(listed.suffix, cell, {13, listed.suffix_colour, true});
}

}  // namespace

void draw_move_list(Ui& ui, Rect area, Scroller& scroller, Stones& stones, const MoveList& list) {
    constexpr float row_height = 24;
    Canvas& canvas = ui.canvas();
    const auto count = static_cast<int>(list.moves.size());
    if (count == 0) return canvas.text(tr("No moves yet."), area, empty_style);
    if (!list.opening.empty()) {
        canvas.text(tr("Opening: {}", list.opening), inset(cut_top(area, 20), decision_indent, 0),
                    {13, theme::gold, true});
    }
    if (area.height < row_height - 6) return;
    const int columns = list.columns;
    const std::vector<MoveRow> rows = move_rows(canvas, list, area.width);
    if (list.reveals_current) {
        const auto round = std::ranges::equal_range(rows, std::max(0, list.current - 1) / columns,
                                                    {}, &MoveRow::round);
        scroller.reveal(static_cast<int>(round.begin() - rows.begin()),
                        static_cast<int>(round.end() - rows.begin()) - 1);
    }
    const auto [first, end] =
        scroller.show(ui, {.id = "moves", .area = area}, static_cast<int>(rows.size()), row_height);
    for (int index = first; index < end; ++index) {
        const auto& [round, decisions] = rows[index];
        Rect row = cut_top(area, row_height);
        if (!decisions.empty()) {
            cut_left(row, decision_indent);
            canvas.text(decisions, row, decision_style);
            continue;
        }
        for (int ply = round * columns; ply < std::min((round + 1) * columns, count); ++ply)
            draw_listed_move(ui, cut_left(row, area.width / static_cast<float>(columns)), stones,
                             list, ply);
    }
}

}  // namespace gomoku::client::window
