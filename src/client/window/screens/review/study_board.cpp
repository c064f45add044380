#include "study_board.hpp"

#include "gomoku/client/wording.hpp"

#include "client/window/board/study_view.hpp"

namespace gomoku::client::window {

void StudyBoard::draw(Ui& ui, Rect area) {
    Canvas& canvas = ui.canvas();
    const Grid grid(area, state_.study.record().size, canvas.scale());
    if (state_.preview) {
        draw_preview(canvas, grid);
    } else {
        draw_study_board(canvas, state_.context.assets, grid, state_.study,
                         state_.context.preferences.move_numbers, true, state_.flawed_move());
        draw_findings(canvas, grid);
        if (state_.dialog == StudyDialog::none && state_.tab() != StudyTab::marks)
            draw_hover(ui, grid);
    }
    input_.add(ui, grid, BoardInput::Keys::names, [this](int steps) { state_.step(-steps); });
    ui.set_default_focus(BoardInput::id);
}

void StudyBoard::draw_preview(Canvas& canvas, const Grid& grid) const {
    const LinePreview& line = *state_.preview;
    draw_board(canvas, state_.context.assets, grid, scene_of(state_.study, line));
    canvas.outline(grid.area(), theme::advice, 0, 3);
    // A threat begins with a pass, which has no number.
    const int passes = line.moves.front() ? 0 : 1;
    draw_board_label(canvas, grid, Edge::top,
                     tr("The engine's line: {} of {} · step with the arrows",
                        std::max(0, line.shown - passes), std::ssize(line.moves) - passes),
                     theme::bright_accent);
}

void StudyBoard::draw_findings(Canvas& canvas, const Grid& grid) const {
    draw_candidates(canvas, grid, state_.analyst.candidates());
    const SolverTask* task = state_.solver_here();
    if (!task || task->line().empty()) return;
    if (const Move first = task->line().front()) draw_advice(canvas, grid, *first);
    draw_defences(canvas, grid, task->answer()->found);
}

void StudyBoard::draw_hover(Ui& ui, const Grid& grid) const {
    const Study& study = state_.study;
    const auto point = input_.hovered_point(ui, grid);
    if (!point || !study.position().board.is_free(*point) || study.is_finished()) return;
    if (const auto forbidden = study.check_move(*point))
        return draw_board_label(ui.canvas(), grid, Edge::top, explain(*forbidden), theme::warning);
    state_.context.assets.stones.draw(ui.canvas(), study.position().to_move, grid.at(*point),
                                      stone_diameter(grid), 0.4F);
}

void StudyBoard::pick(Point point) {
    if (state_.preview) return state_.preview.reset();
    if (state_.tab() == StudyTab::marks) return marks_.apply(state_.study, point);
    if (const auto refused = state_.study.play(point)) state_.notify(explain(*refused));
}

}  // namespace gomoku::client::window
