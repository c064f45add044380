#include <limits>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_review.hpp"

#include "chance_graph.hpp"
#include "client/window/board/board_input.hpp"
#include "client/window/board/study_view.hpp"
#include "client/window/screens/screen.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/widgets.hpp"
#include "save_dialog.hpp"
#include "study_moves.hpp"

namespace gomoku::client::window {
namespace {

constexpr int all_moves = std::numeric_limits<int>::max();
constexpr int moves_per_page = 10;

class ReviewScreen final : public Screen {
public:
    ReviewScreen(AppContext& context, records::Record record, bool review_at_once, std::string link)
        : context_(context), study_(std::move(record)), link_(std::move(link)) {
        if (review_at_once && may_review()) start_review();
    }

    bool update(Instant /*now*/) override {
        if (std::exchange(shown_node_, study_.node()) != study_.node()) {
            showing_better_ = awaiting_review_ = false;
            notice_.clear();
        }
        const bool has_notice = !context_.notice.empty();
        if (has_notice) notice_ = std::exchange(context_.notice, {});
        if (!saving_) save_dialog_.reset();
        const bool changed = analyst_.poll() || has_notice;
        if (analyst_.is_reviewing() || !std::exchange(awaiting_review_, false)) return changed;
        if (const auto ply = analyst_.review()->turning_point())
            study_.go_to(analyst_.reviewed_nodes()[*ply]);
        shown_node_ = study_.node();
        notice_ = turning_text(*analyst_.review(), size());
        return true;
    }

    void draw(Ui& ui) override {
        const BoardLayout layout(ui.canvas().bounds());
        draw_position(ui, Grid(layout.board, size(), ui.canvas().scale()));
        const PanelLayout panel(layout.panel);
        Rect body = panel.body;
        draw_heading(ui, body);
        if (!link_.empty())
            link_row(ui, cut_top(body, 26, 6), link_,
                     [this](std::string text) { notice_ = std::move(text); });
        if (study_.has_two_players()) draw_graph(ui, cut_top(body, 76, 6));
        draw_analysis(ui.canvas(), inset(cut_top(body, 80, 4), 2, 0));
        if (study_.has_two_players()) button_row(ui, cut_top(body, 32, 6), engine_buttons(), 4);
        moves_.draw(ui, body);
        button_row(ui, panel.actions, navigation(), 4);
        if (std::exchange(asks_to_leave_, false)) ui.ask("back");
        confirming_leave_ = ui.is_asking("back");
        button_row(ui, panel.tools, tools(), 4);
        if (save_dialog_) save_dialog_->draw(ui);
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) return escape();
        if (saving_) return;
        switch (key.code) {
            case Key::Code::left: return study_.step(-1);
            case Key::Code::right: return study_.step(1);
            case Key::Code::page_up: return study_.step(-moves_per_page);
            case Key::Code::page_down: return study_.step(moves_per_page);
            case Key::Code::home: return study_.step(-all_moves);
            case Key::Code::end: return study_.step(all_moves);
            case Key::Code::up: return study_.switch_variation(-1);
            case Key::Code::down: return study_.switch_variation(1);
            case Key::Code::erase: return remove();
            default: break;
        }
        if (key.is_shortcut('s')) open_save_dialog();
        if (key.is_shortcut('r') && may_review()) start_review();
        if (key.is_shortcut('l')) toggle_live();
        if (key.is_shortcut('n'))
            context_.preferences.move_numbers = !context_.preferences.move_numbers;
    }

    std::string title() const override {
        return dotted({tr("Move {} of {}", study_.ply(), study_.nodes().size()),
                       players_text(study_.record())});
    }

    bool has_unsaved_work() const override { return study_.has_unsaved_moves() || saving_; }

    bool may_close() override {
        asks_to_leave_ = study_.has_unsaved_moves() && !confirming_leave_;
        if (asks_to_leave_) saving_ = false;
        return !asks_to_leave_;
    }

private:
    int size() const { return study_.record().size; }
    bool may_review() const { return study_.has_two_players() && !study_.nodes().empty(); }

    /// The last move's appraisal if it has a flaw; otherwise null.
    const review::Appraisal* flawed_move() const {
        const review::Appraisal* last = analyst_.appraisal(study_.ply() - 1);
        return last && last->flaw ? last : nullptr;
    }

    void start_review() {
        analyst_.start_review();
        awaiting_review_ = true;
    }

    void discard_review() {
        analyst_.forget();
        awaiting_review_ = showing_better_ = false;
    }

    void toggle_live() { analyst_.set_live(study_.has_two_players() && !analyst_.is_live()); }

    void play(Point point) {
        if (std::exchange(showing_better_, false)) return;
        if (const auto refused = study_.play(point)) notice_ = explain(*refused);
    }

    void remove() {
        const auto& reviewed = analyst_.reviewed_nodes();
        if (study_.may_remove() && std::ranges::count(reviewed, study_.node()) > 0)
            discard_review();
        study_.remove();
    }

    void open_save_dialog() {
        saving_ = true;
        save_dialog_.emplace(context_, study_, analyst_, [this](std::string outcome) {
            notice_ = std::move(outcome);
            saving_ = false;
        });
    }

    void escape() {
        if (saving_ || showing_better_) {
            saving_ = showing_better_ = false;
        } else if (!study_.is_on_main_line()) {
            study_.return_to_main_line();
        } else {
            context_.going_back = may_close();
        }
    }

    void draw_position(Ui& ui, const Grid& grid) {
        if (showing_better_ && flawed_move()) {
            draw_better_line(ui.canvas(), context_.assets, grid, study_, *flawed_move());
        } else {
            draw_study(ui.canvas(), context_.assets, grid, study_, analyst_,
                       context_.preferences.move_numbers);
            const auto hovered_point = input_.hovered_point(ui, grid);
            if (hovered_point && !saving_ &&
                board_at(study_.record(), study_.node()).is_free(*hovered_point)) {
                context_.assets.stones.draw(ui.canvas(), study_.line(study_.ply()).to_move_at_end,
                                            grid.at(*hovered_point), stone_diameter(grid), 0.4F);
            }
        }
        input_.add(ui, grid, BoardInput::Keys::names, [this](int steps) { study_.step(-steps); });
        ui.set_default_focus(BoardInput::id);
    }

    void draw_heading(Ui& ui, Rect& body) {
        ui.canvas().text(players_text(study_.record()), cut_top(body, 24), {17, theme::text, true});
        Rect row = cut_top(body, 26, 6);
        const auto next_rule = [this] {
            const auto rules = all_of<Rule>();
            study_.set_rule(rules[(static_cast<std::size_t>(study_.rule()) + 1) % rules.size()]);
            discard_review();
            notice_ = meaning(study_.rule());
        };
        if (study_.has_two_players())
            button_at_right(
                ui, row, repeating({"rule", label(study_.rule()), next_rule, ButtonStyle::quiet}));
        const records::Record& record = study_.record();
        ui.canvas().text(dotted({result_text(record), record.date, record.event}), row, note_style);
    }

    void draw_graph(Ui& ui, Rect area) {
        const review::Review* review = analyst_.review();
        if (!review) {
            ui.canvas().fill(area, theme::card, theme::corner);
            button(ui, inset(area, 60, 18),
                   {"review", tr("Review the game"), [this] { start_review(); },
                    ButtonStyle::primary, may_review()});
            return;
        }
        const std::vector<records::NodeId>& nodes = analyst_.reviewed_nodes();
        const std::size_t ply = study_.ply();
        const bool on_reviewed_line =
            ply == 0 || (ply <= nodes.size() && nodes[ply - 1] == study_.node());
        draw_chance_graph(ui, area, *review, on_reviewed_line ? std::optional(ply) : std::nullopt,
                          [this, &nodes](std::size_t plies) {
                              study_.go_to(plies == 0 ? records::GameTree::root : nodes[plies - 1]);
                          });
    }

    void draw_analysis(Canvas& canvas, Rect area) const {
        if (analyst_.is_reviewing()) {
            const review::Review& review = *analyst_.review();
            canvas.paragraph(tr("Reviewing… {} of {} moves", review.moves.size() - review.pending,
                                review.moves.size()),
                             area, {14, theme::bright_accent});
        }
        canvas.paragraph(notice_, area, {14, theme::bright_accent});
        if (area.height < 18) return;
        if (analyst_.is_live()) return draw_candidates(canvas, area);
        if (const review::Appraisal* move = flawed_move()) {
            const std::string what = fmt::format(
                "{}. {} {}", study_.ply(), move_text(move->step.move, size()), sign(*move->flaw));
            canvas.text(dotted({what, label(*move->flaw)}), cut_top(area, 20),
                        {14, colour_of(*move->flaw), true});
            canvas.paragraph(flaw_text(*move, size()), area, {13});
        } else if (const review::Appraisal* last = analyst_.appraisal(study_.ply() - 1)) {
            canvas.paragraph(tr("Black's chances: {}", percent(last->chance_after())), area, {14});
        } else if (notice_.empty()) {
            canvas.paragraph(
                study_.has_two_players()
                    ? tr("Step with the arrows or the wheel. Click the board to try a move.")
                    : tr("The engine reviews only games for two."),
                area, note_style);
        }
    }

    void draw_candidates(Canvas& canvas, Rect area) const {
        const std::string mover = label(study_.line(study_.ply()).to_move_at_end);
        for (const engine::Analysis& each : analyst_.candidates()) {
            if (area.height < 18) return;
            Rect row = cut_top(area, 20);
            canvas.text(mover + " " + score_text(each.score), cut_left(row, 116, 4),
                        {13, theme::bright_accent, true});
            for (const Point point : each.line) {
                if (row.width >= 28) canvas.text(move_text(point, size()), cut_left(row, 31), {13});
            }
        }
    }

    /// After a flawed move, play resumes from the position before it.
    std::optional<Settings> retry_settings() const {
        return study_.retry_settings(study_.ply() - (flawed_move() ? 1 : 0));
    }

    void retry() {
        analyst_.set_live(false);
        context_.pushed_screen = game_screen(
            context_,
            {Intent::share_screen, {}, context_.preferences.name, {}, retry_settings().value()});
    }

    std::vector<Button> engine_buttons() {
        Button better = toggle("better", tr("Best line"), showing_better_);
        better.enabled = flawed_move() != nullptr;
        if (!showing_better_) better.style = ButtonStyle::normal;
        const auto next = analyst_.next_flaw();
        return {repeating({"next-flaw", tr("Next mistake"), [this, next] { study_.go_to(*next); },
                           ButtonStyle::normal, next.has_value()}),
                better,
                {"retry", flawed_move() ? tr("Retry the move") : tr("Play from here"),
                 [this] { retry(); }, ButtonStyle::normal, retry_settings().has_value()}};
    }

    std::vector<Button> navigation() {
        std::vector<Button> buttons =
            step_buttons(static_cast<int>(study_.ply()), static_cast<int>(study_.nodes().size()),
                         [this](int plies) { study_.step(plies); });
        buttons.push_back({"main-line", tr("Main line"), [this] { study_.return_to_main_line(); },
                           ButtonStyle::normal, !study_.is_on_main_line()});
        buttons.push_back({"remove", tr("Delete"), [this] { remove(); }, ButtonStyle::normal,
                           study_.may_remove()});
        return buttons;
    }

    std::vector<Button> tools() {
        return {
            {"live", tr("Live analysis"), [this] { toggle_live(); },
             analyst_.is_live() ? ButtonStyle::selected : ButtonStyle::quiet,
             study_.has_two_players()},
            toggle("numbers", tr("Numbers"), context_.preferences.move_numbers),
            {"save", tr("Save"), [this] { open_save_dialog(); }, ButtonStyle::quiet},
            {"back", tr("Back"), [this] { context_.going_back = true; }, ButtonStyle::quiet, true,
             study_.has_unsaved_moves() ? tr("Your variations are not saved. Leave?") : "",
             tr("Leave")}};
    }

    AppContext& context_;
    Study study_;
    /// Empty unless the game is on a relay.
    std::string link_;
    Analyst analyst_{context_.network, study_};
    StudyMoves moves_{context_.assets.stones, study_, analyst_};
    BoardInput input_{[this](Point point) { play(point); }};
    /// Reset on the update after `saving_` is cleared, because the dialog's own callback clears it.
    std::optional<SaveDialog> save_dialog_;
    bool saving_ = false;
    records::NodeId shown_node_ = study_.node();
    std::string notice_;
    /// Set until the player navigates. If still set when the review ends, jump to its turning
    /// point.
    bool awaiting_review_ = false;
    bool showing_better_ = false;
    /// Set to open the question about unsaved moves, and while it is open.
    bool asks_to_leave_ = false;
    bool confirming_leave_ = false;
};

}  // namespace

std::unique_ptr<Screen> review_screen(AppContext& context, records::Record record,
                                      bool review_at_once, std::string link) {
    return std::make_unique<ReviewScreen>(context, std::move(record), review_at_once,
                                          std::move(link));
}

}  // namespace gomoku::client::window
