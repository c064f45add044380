#include "tree_view.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "gomoku/client/wording.hpp"

#include "client/window/board/study_view.hpp"

namespace gomoku::client::window {
namespace {

constexpr float column_width = 35;
constexpr float tree_row_height = 31;
constexpr float node_radius = 13;

/// The columns and rows that are in view.
struct TreeWindow {
    Rect area;
    int first_column = 0;
    int end_column = 0;
    int first_row = 0;
    int end_row = 0;

    bool shows(const TreeCell& cell) const {
        return cell.column >= first_column && cell.column < end_column && cell.row >= first_row &&
               cell.row < end_row;
    }

    /// A place that is out of view comes to the edge.
    Vec at(int column, int row) const {
        const Vec cells(sf::Vector2i(column - first_column, row - first_row));
        return {area.left + std::clamp((cells.x + 0.5F) * column_width, 0.F, area.width),
                area.top + std::clamp((cells.y + 0.5F) * tree_row_height, 0.F,
                                      tree_row_height * static_cast<float>(end_row - first_row))};
    }
};

void draw_link(Canvas& canvas, const TreeWindow& view, const TreeCell& cell) {
    if (cell.column == 0 || cell.column < view.first_column || cell.column > view.end_column ||
        cell.row < view.first_row || cell.parent_row >= view.end_row) {
        return;
    }
    const sf::Color colour = cell.on_line ? theme::bright_accent : theme::faint;
    const Vec from = view.at(cell.column - 1, cell.parent_row);
    const Vec corner = view.at(cell.column - 1, cell.row);
    if (cell.column > view.first_column)
        canvas.fill({from.x - 1, from.y, 2, corner.y - from.y}, colour);
    if (cell.row < view.end_row)
        canvas.fill({corner.x, corner.y - 1, view.at(cell.column, 0).x - corner.x, 2}, colour);
}

std::optional<review::Flaw> flaw_at(const Analyst& analyst, const TreeCell& cell) {
    const review::Review* review = analyst.review();
    const std::size_t index = cell.column - 1;
    const bool reviewed =
        review && index < review->moves.size() && analyst.reviewed_nodes()[index] == cell.node;
    return reviewed ? review->moves[index].flaw : std::nullopt;
}

void draw_node(Canvas& canvas, Vec centre, const StudyState& state, const TreeCell& cell) {
    const Study& study = state.study;
    if (cell.column == 0) {
        canvas.fill(around(centre, 13, 13), theme::muted, 3);
    } else {
        const Colour colour = study.tree().colour(cell.node);
        const Move move = study.orientation(study.ply()).shown(study.tree().move(cell.node));
        canvas.disc(centre, node_radius + 0.7F, theme::faint);
        state.context.assets.stones.draw(canvas, colour, centre, 2 * node_radius);
        canvas.text(move ? move_text(move, study.record().size) : "–", around(centre, 34, 20),
                    {11, text_colour_on(colour), true, Align::centre});
    }
    if (cell.node == study.node()) {
        canvas.ring(centre, node_radius + 3, theme::bright_accent, 3);
    } else if (const auto flaw = flaw_at(state.analyst, cell)) {
        canvas.ring(centre, node_radius + 2, colour_of(*flaw), 2.5F);
    }
    const records::Notes& notes = study.tree().notes(cell.node);
    if (!notes.comment.empty() || !notes.marks.empty())
        canvas.disc(centre + Vec(11, -11), 3.5F, {90, 165, 255});
    if (cell.folded) {
        canvas.text("+", around(centre + Vec(14, 10), 12, 12),
                    {13, theme::gold, true, Align::centre});
    }
}

}  // namespace

void TreeView::draw(Ui& ui, Rect area, StudyState& state) {
    if (area.height < tree_row_height) return;
    const int columns = static_cast<int>(area.width / column_width);
    follow(state.study, columns, area.height);
    const auto [first_row, end_row] =
        scroller_.show(ui, {.id = "tree", .area = area}, rows_, tree_row_height);
    if (rows_ <= scroller_.rows_in_view()) {
        ui.add({.id = "tree-line", .area = area, .scroll = [&state](int by) { state.step(-by); }});
    }
    const TreeWindow view{area, first_column_, first_column_ + columns, first_row, end_row};
    for (const bool on_line : {false, true}) {
        for (const TreeCell& cell : cells_) {
            if (cell.on_line == on_line) draw_link(ui.canvas(), view, cell);
        }
    }
    for (const TreeCell& cell : cells_) {
        if (!view.shows(cell)) continue;
        const Vec centre = view.at(cell.column, cell.row);
        const Rect target = around(centre, column_width, tree_row_height);
        if (ui.pointer_within(target)) ui.canvas().disc(centre, node_radius + 3, theme::muted);
        draw_node(ui.canvas(), centre, state, cell);
        ui.add({.id = "node" + std::to_string(static_cast<std::size_t>(cell.node)),
                .area = target,
                .click = [&ui, &state, node = cell.node](Vec) {
                    ui.focus({});
                    state.study.visit(node);
                }});
    }
}

void TreeView::follow(const Study& study, int columns, float height) {
    // After a transposition, the line may end under another node than this one.
    records::NodeId end = study.node();
    for (const records::NodeId next : std::span(study.nodes()).subspan(study.ply())) {
        if (study.tree().parent(next) != end) break;
        end = next;
    }
    const std::tuple wanted(study.node(), end, study.revision(), height);
    if (std::exchange(laid_out_for_, wanted) == wanted) return;
    cells_ = lay_out_tree(study.tree(), study.node(), end);
    rows_ = std::ranges::max(cells_, {}, &TreeCell::row).row + 1;
    const TreeCell current = *std::ranges::find(cells_, study.node(), &TreeCell::node);
    int last_row = current.row;
    for (const TreeCell& cell : cells_) {
        if (study.tree().parent(cell.node) == study.node()) last_row = std::max(last_row, cell.row);
    }
    scroller_.reveal(current.row, last_row);
    const int last_column = std::ranges::max(cells_, {}, &TreeCell::column).column;
    first_column_ = std::clamp(first_column_, current.column + 4 - columns, current.column - 2);
    first_column_ = std::max(0, std::min(first_column_, last_column + 1 - columns));
}

}  // namespace gomoku::client::window
