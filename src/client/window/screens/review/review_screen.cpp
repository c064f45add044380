#include <algorithm>
#include <limits>
#include <utility>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_review.hpp"
#include "gomoku/core/text.hpp"

#include "chance_graph.hpp"
#include "client/window/screens/learn/learn_screens.hpp"
#include "client/window/screens/screens.hpp"
#include "comment_box.hpp"
#include "engine_panes.hpp"
#include "study_board.hpp"
#include "study_dialogs.hpp"
#include "study_layout.hpp"
#include "study_moves.hpp"
#include "study_screens.hpp"

namespace gomoku::client::window {
namespace {

constexpr int all_moves = std::numeric_limits<int>::max();
constexpr int moves_per_page = 10;

/// The names if there are any, and otherwise whatever else the record is known by.
std::string study_name(const StudyState& state) {
    const records::Record& record = state.study.record();
    if (!std::ranges::all_of(record.players, &std::string::empty)) return players_text(record);
    if (!record.name.empty()) return record.name;
    if (!record.event.empty()) return record.event;
    const std::string file = printable(state.file.path.filename().string());
    return file.empty() ? tr("Study board") : file;
}

class ReviewScreen final : public Screen {
public:
    ReviewScreen(AppContext& context, Study study, bool review_at_once, std::string link,
                 std::optional<Colour> own, std::filesystem::path file = {})
        : state_(context, std::move(study), own), link_(std::move(link)) {
        state_.file.path = std::move(file);
        if (review_at_once) activate(commands().review_line, [](const std::string&) {});
    }

    bool update(Instant now) override {
        dialogs_.update();
        return state_.update(now);
    }

    void draw(Ui& ui) override {
        const StudyLayout layout(ui.canvas().bounds());
        const StudyCommands all = commands();
        if (std::exchange(wants_comment_, false)) ui.focus(CommentBox::id);
        board_.draw(ui, layout.board);
        draw_heading(ui, layout.heading, all);
        std::vector<Button> tabs;
        for (const MenuItem& tab : all.tabs) tabs.push_back(button_for(tab, state_.notifier()));
        button_row(ui, layout.tabs, tabs, 4);

        Rect body = layout.body;
        if (state_.tab() != StudyTab::none)
            draw_tab(ui, cut_top(body, tab_height(ui.canvas(), body), 6), all);
        // In a low window, the engine's lines come before the graph.
        if (state_.analyst.review() &&
            body.height > (state_.tab() == StudyTab::review ? 200.F : 250.F))
            draw_graph(ui, cut_top(body, 62, 6));
        const Rect comment = cut_bottom(body, std::clamp(body.height * 0.34F, 54.F, 190.F), 6);
        draw_new_puzzles(ui, body);
        draw_notice(ui.canvas(), body);
        if (body.height >= 32) moves_.draw(ui, body, state_);
        comment_.draw(ui, comment, state_);
        draw_tools(ui, layout.tools, all);
        dialogs_.draw(ui, {layout.tools.left + layout.tools.width, layout.tools.top - 4}, all);
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) return escape();
        if (state_.dialog == StudyDialog::menu && key.control) state_.dialog = StudyDialog::none;
        if (state_.dialog == StudyDialog::leave && key.is_shortcut('s'))
            state_.dialog = StudyDialog::save;
        if (state_.dialog != StudyDialog::none) return;
        switch (key.code) {
            case Key::Code::left: return state_.step(-1);
            case Key::Code::right: return state_.step(1);
            case Key::Code::page_up: return state_.step(-moves_per_page);
            case Key::Code::page_down: return state_.step(moves_per_page);
            case Key::Code::home: return state_.step(-all_moves);
            case Key::Code::end: return state_.step(all_moves);
            case Key::Code::up: return switch_variation(-1);
            case Key::Code::down: return switch_variation(1);
            case Key::Code::erase:
                if (!state_.preview) activate(commands().delete_variation, state_.notifier());
                return;
            case Key::Code::help:
                state_.context.pushed_screen = study_help_screen(state_.context);
                return;
            default: return shortcut(key);
        }
    }

    std::string title() const override {
        const Study& study = state_.study;
        return dotted({tr("Move {} of {}", study.ply(), study.nodes().size()), study_name(state_),
                       study.has_unsaved_changes() ? tr("not saved") : ""});
    }

    bool has_unsaved_work() const override {
        return state_.study.has_unsaved_changes() || state_.dialog == StudyDialog::save;
    }

    bool has_dialog() const override { return state_.dialog != StudyDialog::none; }
    bool may_close() override { return dialogs_.may_leave(StudyDialogs::Exit::quit); }

private:
    StudyCommands commands() { return {state_, link_}; }

    void shortcut(const Key& key) {
        const StudyCommands all = commands();
        const Notify notify = state_.notifier();
        if (key.is_shortcut('k')) wants_comment_ = true;
        if (key.shift && key.is_shortcut('z')) return activate(all.redo, notify);
        if (key.shift && key.is_shortcut('d')) return activate(all.defences.front(), notify);
        for (const MenuItem& item : all.all()) {
            if (key.is_shortcut(item.shortcut)) return activate(item, notify);
        }
    }

    void switch_variation(int direction) {
        if (!state_.preview) state_.study.switch_variation(direction);
    }

    void go_back() { state_.context.going_back = dialogs_.may_leave(StudyDialogs::Exit::back); }

    void escape() {
        if (state_.dialog != StudyDialog::none) {
            state_.dialog = StudyDialog::none;
        } else if (state_.preview) {
            state_.preview.reset();
        } else if (state_.solver && !state_.solver->answer()) {
            state_.solver->stop();
        } else if (state_.tab() == StudyTab::solver || state_.tab() == StudyTab::marks) {
            state_.open(StudyTab::none);
        } else if (!state_.study.is_on_main_line()) {
            state_.study.return_to_main_line();
        } else {
            go_back();
        }
    }

    void draw_heading(Ui& ui, Rect area, const StudyCommands& all) {
        Study& study = state_.study;
        const records::Record& record = study.record();
        const std::string name = study_name(state_);
        Rect row = cut_top(area, 25, 2);
        button_at_right(
            ui, row,
            button_for(all.save, state_.notifier(),
                       study.has_unsaved_changes() ? ButtonStyle::primary : ButtonStyle::quiet));
        ui.canvas().text(name, row, {17, theme::text, true});
        const auto next_rule = [this, &study] {
            const auto rules = all_of<Rule>();
            study.set_rule(rules[(static_cast<std::size_t>(study.rule()) + 1) % rules.size()]);
            state_.notify(meaning(study.rule()));
        };
        if (study.has_two_players()) {
            button(ui, cut_left(area, 84, gap),
                   repeating({"rule", label(study.rule()), next_rule, ButtonStyle::quiet}));
        }
        ui.canvas().text(dotted({result_text(record), record.name == name ? "" : record.name,
                                 record.date, record.event == name ? "" : record.event}),
                         area, note_style);
    }

    float tab_height(Canvas& canvas, Rect body) const {
        switch (state_.tab()) {
            case StudyTab::review: return review_pane_height(canvas, body.width - 20, state_) + 16;
            case StudyTab::marks: return 70;
            default: return std::min(body.height * 0.48F, 290.F);
        }
    }

    void draw_tab(Ui& ui, Rect area, const StudyCommands& all) {
        ui.canvas().fill(area, theme::card, theme::corner);
        area = inset(area, 10, 8);
        switch (state_.tab()) {
            case StudyTab::review: return draw_review_pane(ui, area, state_, all);
            case StudyTab::analysis: return analysis_.draw(ui, area, state_);
            case StudyTab::solver: return solver_.draw(ui, area, state_, all);
            case StudyTab::marks: return marks_.draw(ui, area);
            case StudyTab::none: return;
        }
    }

    void draw_graph(Ui& ui, Rect area) {
        Study& study = state_.study;
        const std::vector<records::NodeId>& nodes = state_.analyst.reviewed_nodes();
        const std::size_t ply = study.ply();
        const bool on_reviewed_line =
            ply == 0 || (ply <= nodes.size() && nodes[ply - 1] == study.node());
        draw_chance_graph(ui, area, *state_.analyst.review(),
                          on_reviewed_line ? std::optional(ply) : std::nullopt,
                          [&study, &nodes](std::size_t plies) {
                              study.visit(nodes.back());
                              study.visit(plies == 0 ? records::GameTree::root : nodes[plies - 1]);
                          });
    }

    void draw_new_puzzles(Ui& ui, Rect& area) {
        const std::size_t count = state_.own_puzzles.added();
        if (count == 0 || has_opened_puzzles_ || state_.tab() != StudyTab::review) return;
        button(ui, cut_bottom(area, 28, 6),
               {"own-puzzles",
                count == 1 ? tr("Solve a puzzle from this game")
                           : tr("Solve {} puzzles from this game", count),
                [this] {
                    has_opened_puzzles_ = true;
                    state_.context.pushed_screen = puzzle_screen(state_.context);
                },
                ButtonStyle::selected});
    }

    /// It takes its room from the bottom of `area`, so that no control moves.
    void draw_notice(Canvas& canvas, Rect& area) const {
        if (state_.notice().empty()) return;
        const TextStyle style{13.5F, theme::gold};
        const float needed = canvas.paragraph_height(state_.notice(), area.width - 20, style) + 10;
        Rect card = cut_bottom(area, std::min(needed, area.height), 6);
        canvas.fill(card, theme::gold_tint, theme::corner);
        card = inset(card, 10, 5);
        canvas.paragraph(state_.notice(), card, style);
    }

    void draw_tools(Ui& ui, Rect row, const StudyCommands& all) {
        const auto& line = state_.preview;
        const auto ply = line ? line->shown : static_cast<int>(state_.study.ply());
        const auto plies = line ? line->moves.size() : state_.study.nodes().size();
        button_row(ui, cut_left(row, row.width * 0.4F, gap),
                   step_buttons(ply, static_cast<int>(plies), [this](int by) { state_.step(by); }),
                   3);
        if (line) {
            return button_row(ui, row,
                              {button_for(all.add_line, state_.notifier(), ButtonStyle::primary),
                               {"close-line", tr("Close"), [this] { state_.preview.reset(); }}},
                              4);
        }
        button_row(ui, row,
                   {button_for(all.set_up, state_.notifier(), ButtonStyle::quiet),
                    {"menu", tr("More"), [this] { state_.dialog = StudyDialog::menu; },
                     ButtonStyle::quiet},
                    {"back", tr("Back"), [this] { go_back(); }, ButtonStyle::quiet}},
                   4);
    }

    StudyState state_;
    /// Empty unless the game is on a relay.
    std::string link_;
    MarkTools marks_;
    StudyBoard board_{state_, marks_};
    AnalysisPane analysis_;
    SolverPane solver_;
    StudyMoves moves_;
    CommentBox comment_;
    StudyDialogs dialogs_{state_};
    bool wants_comment_ = false;
    bool has_opened_puzzles_ = false;
};

}  // namespace

std::unique_ptr<Screen> review_screen(AppContext& context, records::Record record,
                                      bool review_at_once, std::string link,
                                      std::optional<Colour> own) {
    return std::make_unique<ReviewScreen>(context, Study(std::move(record)), review_at_once,
                                          std::move(link), own);
}

std::unique_ptr<Screen> study_screen(AppContext& context, Study study, std::filesystem::path file,
                                     std::optional<Colour> own) {
    return std::make_unique<ReviewScreen>(context, std::move(study), false, "", own,
                                          std::move(file));
}

}  // namespace gomoku::client::window
