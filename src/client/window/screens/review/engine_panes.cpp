#include "engine_panes.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_review.hpp"

#include "client/window/board/study_view.hpp"

namespace gomoku::client::window {
namespace {

const TextStyle appraisal_style{14};
constexpr float appraisal_heading = 26;
constexpr float review_buttons = 30;

void draw_appraisal(Ui& ui, Rect area, StudyState& state, const StudyCommands& commands,
                    const review::Appraisal& move) {
    Canvas& canvas = ui.canvas();
    if (!move.flaw) return canvas.paragraph(outlook_text(move), area, appraisal_style);
    const int size = state.study.record().size;
    const std::string what = fmt::format("{}. {} {}", state.study.ply(),
                                         move_text(move.step.move, size), sign(*move.flaw));
    Rect heading = cut_top(area, appraisal_heading - 2, 2);
    if (commands.show_refutation.why_not.empty())
        button_at_right(ui, heading, button_for(commands.show_refutation, state.notifier()));
    canvas.text(dotted({what, label(*move.flaw)}), heading, {15, colour_of(*move.flaw), true});
    canvas.paragraph(flaw_text(move, size), area, appraisal_style);
}

std::string analysis_status(const StudyState& state) {
    const Analyst& analyst = state.analyst;
    if (state.study.is_finished()) return tr("The game is over in this position.");
    if (analyst.candidates().empty())
        return analyst.is_analysing() ? tr("Thinking…") : tr("There is no move to play.");
    return dotted({analyst.is_analysing() ? tr("Thinking…") : tr("Finished"),
                   tr("{} kN/s", analyst.nodes_per_second() / 1000)});
}

void draw_questions(Ui& ui, Rect row, StudyState& state, const std::string& goal,
                    const std::vector<MenuItem>& items) {
    ui.canvas().text(goal, cut_left(row, 98, 4), note_style);
    std::vector<Button> buttons;
    buttons.reserve(items.size());
    for (const MenuItem& item : items) buttons.push_back(button_for(item, state.notifier()));
    button_row(ui, row, buttons, 4);
}

}  // namespace

float review_pane_height(Canvas& canvas, float width, const StudyState& state) {
    std::size_t lines = 2;
    const auto make_room = [&](const review::Appraisal& move) {
        if (!move.flaw) return;
        const std::string text = flaw_text(move, state.study.record().size);
        lines = std::max(lines, canvas.wrap(text, width, appraisal_style).size());
    };
    if (const review::Review* found = state.analyst.review())
        std::ranges::for_each(found->moves, make_room);
    // On a mirrored board its points have other names, which may be longer.
    if (const auto shown = state.flawed_move()) make_room(*shown);
    if (state.analyst.is_reviewing()) ++lines;
    return appraisal_heading + appraisal_style.line_height() * static_cast<float>(lines) +
           review_buttons + 6;
}

void draw_review_pane(Ui& ui, Rect area, StudyState& state, const StudyCommands& commands) {
    const Analyst& analyst = state.analyst;
    const Notify notify = state.notifier();
    const Rect buttons = cut_bottom(area, review_buttons, 4);
    const auto last = analyst.last_appraisal();
    if (!state.is_line_reviewed() && !last) {
        ui.canvas().paragraph(tr("This line has not been reviewed."), area, {14, theme::muted});
        return button(ui, buttons, button_for(commands.review_line, notify, ButtonStyle::primary));
    }
    if (analyst.is_reviewing()) {
        const review::Review& review = *analyst.review();
        ui.canvas().paragraph(tr("Reviewing… {} of {} moves", review.moves.size() - review.pending,
                                 review.moves.size()),
                              area, {14, theme::bright_accent});
    }
    if (last) {
        draw_appraisal(ui, area, state, commands, *last);
    } else if (state.study.ply() == 0 && !analyst.is_reviewing()) {
        ui.canvas().paragraph(turning_text(*analyst.review(), state.study.record().size), area,
                              {14});
    }
    button_row(ui, buttons,
               {repeating(button_for(commands.next_flaw, notify)),
                button_for(commands.show_line, notify), button_for(commands.play, notify)},
               4);
}

void AnalysisPane::draw(Ui& ui, Rect area, StudyState& state) {
    if (!state.preview) {
        lines_.clear();
        const std::string mover = label(state.study.position().to_move);
        for (const engine::Analysis& each : state.analyst.candidates()) {
            lines_.push_back({mover + " " + score_text(each.score),
                              each.depth > 0 ? tr("depth {}", each.depth) : "",
                              {each.line.begin(), each.line.end()},
                              engine::is_loss(each.score)});
        }
    }
    const Rect status = cut_bottom(area, 16, 2);
    ui.canvas().text(analysis_status(state), status, {12, theme::muted});
    if (!lines_.empty()) {
        ui.canvas().text(tr("Click a move to see it"), status,
                         {12, theme::placeholder, false, Align::right});
    }
    list_.draw(ui, area, state, lines_);
}

void SolverPane::draw(Ui& ui, Rect area, StudyState& state, const StudyCommands& commands) {
    const std::string mover = label(state.study.position().to_move);
    draw_questions(ui, cut_top(area, 28, 4), state, tr("{} wins by", mover), commands.wins);
    draw_questions(ui, cut_top(area, 28, 6), state, tr("{} stops", mover), commands.defences);
    const SolverTask* task = state.solver_here();
    if (!task) {
        return ui.canvas().paragraph(
            tr("Look for a forced win, or for every defence against the opponent's."), area,
            note_style);
    }
    if (!task->answer()) {
        const Millis taken = elapsed(task->began(), ui.now());
        Rect row = cut_top(area, 28);
        button_at_right(ui, row, {"stop-solving", tr("Stop"), [&state] { state.solver->stop(); }});
        ui.canvas().text(tr("Solving… {} s", taken.count() / 1000), row, {14});
        return ui.redraw_at(ui.now() + Millis{1000} - taken % Millis{1000});
    }
    const std::vector<Move> line = task->line();
    Rect words = area;
    if (!line.empty()) cut_bottom(words, 24);
    ui.canvas().paragraph(task->text(), words,
                          {14, line.empty() ? theme::text : theme::bright_accent});
    cut_top(area, words.top - area.top, 2);
    list_.draw(ui, area, state, {{"", "", line}});
}

}  // namespace gomoku::client::window
