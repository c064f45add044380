#include "move_list.hpp"

#include <algorithm>

#include "gomoku/client/wording.hpp"

#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {

void draw_move_list(Ui& ui, Rect area, Scroller& scroller, Stones& stones, const MoveList& list) {
    constexpr float row_height = 24;
    Canvas& canvas = ui.canvas();
    const auto count = static_cast<int>(list.moves.size());
    if (count == 0) return canvas.text(tr("No moves yet."), area, empty_style);
    const int columns = list.columns;
    const auto [first, end] = scroller.show(ui, {.id = "moves", .area = area},
                                            (count + columns - 1) / columns, row_height);
    for (int line = first; line < end; ++line) {
        Rect row = cut_top(area, row_height);
        for (int ply = line * columns; ply < std::min((line + 1) * columns, count); ++ply) {
            const ListedMove& listed = list.moves[ply];
            const bool current = ply + 1 == list.current;
            Rect cell = cut_left(row, area.width / static_cast<float>(columns));
            if (current || (list.pick && ui.pointer_within(cell)))
                canvas.fill(inset(cell, 2, 1), with_alpha(theme::button, current ? 1 : 0.5F), 5);
            if (list.pick) {
                ui.add({.id = "move" + std::to_string(ply),
                        .area = cell,
                        .click = [pick = list.pick, ply](Vec) { pick(ply + 1); }});
            }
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
    }
}

}  // namespace gomoku::client::window
