#include "line_list.hpp"

#include <algorithm>
#include <optional>

#include "gomoku/client/wording.hpp"

namespace gomoku::client::window {
namespace {

constexpr float line_row_height = 22;
constexpr float narrowest_move = 35;

struct LineRow {
    std::size_t line = 0;
    /// Its first move. Nothing for the heading.
    std::optional<int> first;
};

void draw_line_move(Ui& ui, Rect cell, StudyState& state, const LinePreview& line,
                    const std::string& id) {
    const bool is_black =
        (state.study.position().to_move == Colour::black) == (line.shown % 2 == 1);
    const bool is_shown =
        state.preview && state.preview->moves == line.moves && state.preview->shown == line.shown;
    const Rect face = inset(cell, 1, 1.5F);
    Canvas& canvas = ui.canvas();
    canvas.fill(face, is_shown ? theme::advice : is_black ? theme::field : theme::button, 5);
    if (ui.pointer_within(cell)) canvas.outline(face, theme::muted, 5, 1);
    const Move move = line.moves[line.shown - 1];
    canvas.text(move ? move_text(move, state.study.record().size) : "–", cell,
                {12.5F, theme::text, is_shown, Align::centre});
    ui.add({.id = id, .area = cell, .click = [&ui, &state, line](Vec) {
                ui.focus({});
                state.preview = line;
            }});
}

}  // namespace

void LineList::draw(Ui& ui, Rect area, StudyState& state, const std::vector<ListedLine>& lines) {
    const int per_row = static_cast<int>(area.width / narrowest_move);
    std::vector<LineRow> rows;
    int previewed_row = -1;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (!lines[line].heading.empty()) rows.push_back({line});
        if (state.preview && state.preview->moves == lines[line].moves)
            previewed_row = static_cast<int>(rows.size()) + (state.preview->shown - 1) / per_row;
        for (int first = 0; first < std::ssize(lines[line].moves); first += per_row)
            rows.push_back({line, first});
    }
    const std::pair wanted(state.study.node(), previewed_row);
    if (std::exchange(revealed_, wanted) != wanted) scroller_.reveal(previewed_row);
    const auto [top, end] = scroller_.show(ui, {.id = "lines", .area = area},
                                           static_cast<int>(rows.size()), line_row_height);
    for (int index = top; index < end; ++index) {
        const auto [number, first] = rows[index];
        const ListedLine& line = lines[number];
        Rect row = cut_top(area, line_row_height);
        if (!first) {
            ui.canvas().text(line.heading, row,
                             {14, line.loses ? theme::warning : theme::text, true});
            ui.canvas().text(line.details, row, {12, theme::muted, false, Align::right});
            continue;
        }
        const int last = std::min(*first + per_row, static_cast<int>(line.moves.size()));
        for (int shown = *first + 1; shown <= last; ++shown) {
            draw_line_move(ui, cut_left(row, area.width / static_cast<float>(per_row)), state,
                           {state.study.ply(), line.moves, shown},
                           fmt::format("line{}-{}", number, shown));
        }
    }
}

}  // namespace gomoku::client::window
