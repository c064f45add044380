#include <limits>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_review.hpp"

#include "chance_graph.hpp"
#include "client/window/board/board_input.hpp"
#include "client/window/board/study_view.hpp"
#include "client/window/screens/screen.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/widgets.hpp"
#include "save_card.hpp"
#include "study_log.hpp"

namespace gomoku::client::window {
namespace {

constexpr int all_the_way = std::numeric_limits<int>::max();
constexpr int page_of_moves = 10;

class ReviewScreen final : public Screen {
public:
    ReviewScreen(Desk& desk, records::Record record, bool review_at_once)
        : desk_(desk), study_(std::move(record)) {
        if (review_at_once && may_review()) start_review();
    }

    bool update(Instant /*now*/) override {
        if (std::exchange(seen_, study_.node()) != study_.node()) {
            showing_better_ = leaving_ = awaiting_review_ = false;
            notice_.clear();
        }
        const bool remarked = !desk_.remark.empty();
        if (remarked) notice_ = std::exchange(desk_.remark, {});
        if (!saving_) save_card_.reset();
        const bool news = analyst_.poll() || remarked;
        if (analyst_.is_reviewing() || !std::exchange(awaiting_review_, false)) return news;
        if (const auto ply = analyst_.review()->turning_point())
            study_.go_to(analyst_.reviewed_nodes()[*ply]);
        seen_ = study_.node();
        notice_ = turning_text(*analyst_.review(), size());
        return true;
    }

    void draw(Ui& ui) override {
        const Stage stage(ui.canvas().bounds());
        draw_position(ui, Grid(stage.board, size(), ui.canvas().scale()));
        const GamePanel panel(stage.panel);
        Rect body = panel.body;
        draw_heading(ui, body);
        if (study_.has_two_players()) draw_graph(ui, cut_top(body, 76, 6));
        draw_findings(ui.canvas(), inset(cut_top(body, 80, 4), 2, 0));
        if (study_.has_two_players()) button_row(ui, cut_top(body, 32, 6), engine_buttons(), 4);
        log_.draw(ui, body);
        button_row(ui, panel.actions, leaving_ ? leaving_buttons() : step_buttons(), 4);
        button_row(ui, panel.tools, tools(), 4);
        if (save_card_) save_card_->draw(ui);
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) return escape();
        if (saving_) return;
        switch (key.code) {
            case Key::Code::left: return study_.step(-1);
            case Key::Code::right: return study_.step(1);
            case Key::Code::page_up: return study_.step(-page_of_moves);
            case Key::Code::page_down: return study_.step(page_of_moves);
            case Key::Code::home: return study_.step(-all_the_way);
            case Key::Code::end: return study_.step(all_the_way);
            case Key::Code::up: return study_.switch_variation(-1);
            case Key::Code::down: return study_.switch_variation(1);
            case Key::Code::erase: return remove();
            default: break;
        }
        if (key.is_shortcut('s')) open_save_card();
        if (key.is_shortcut('r') && may_review()) start_review();
        if (key.is_shortcut('l')) toggle_live();
        if (key.is_shortcut('n')) desk_.preferences.move_numbers = !desk_.preferences.move_numbers;
    }

    std::string title() const override {
        return dotted({tr("Move {} of {}", study_.ply(), study_.nodes().size()),
                       players_text(study_.record())});
    }

    bool may_close() override {
        return !study_.has_unsaved_moves() || std::exchange(leaving_, true);
    }

private:
    int size() const { return study_.record().size; }
    bool may_review() const { return study_.has_two_players() && !study_.nodes().empty(); }

    /// The last move's appraisal, if it was found wanting.
    const review::Appraisal* flawed() const {
        const review::Appraisal* last = analyst_.appraisal(study_.ply() - 1);
        return last && last->flaw ? last : nullptr;
    }

    void start_review() {
        analyst_.start_review();
        awaiting_review_ = true;
    }

    void forget_review() {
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
        if (study_.may_remove() && std::ranges::count(reviewed, study_.node()) > 0) forget_review();
        study_.remove();
    }

    void open_save_card() {
        saving_ = true;
        leaving_ = false;
        save_card_.emplace(desk_, study_, analyst_, [this](std::string outcome) {
            notice_ = std::move(outcome);
            saving_ = false;
        });
    }

    void escape() {
        if (saving_ || showing_better_ || leaving_) {
            saving_ = showing_better_ = leaving_ = false;
        } else if (!study_.is_on_main_line()) {
            study_.return_to_main_line();
        } else {
            desk_.going_back = may_close();
        }
    }

    void draw_position(Ui& ui, const Grid& grid) {
        if (showing_better_ && flawed()) {
            draw_better_line(ui.canvas(), desk_.assets, grid, study_, *flawed());
        } else {
            draw_study(ui.canvas(), desk_.assets, grid, study_, analyst_,
                       desk_.preferences.move_numbers);
            const auto aim = input_.aim(ui, grid);
            if (aim && !saving_ && board_at(study_.record(), study_.node()).is_free(*aim)) {
                desk_.assets.stones.draw(ui.canvas(), study_.line(study_.ply()).to_move_at_end,
                                         grid.at(*aim), stone_diameter(grid), 0.4F);
            }
        }
        input_.add(ui, grid, [this](int steps) { study_.step(-steps); });
        ui.set_default_focus(BoardInput::id);
    }

    void draw_heading(Ui& ui, Rect& body) {
        ui.canvas().text(players_text(study_.record()), cut_top(body, 24), {17, theme::text, true});
        Rect row = cut_top(body, 26, 6);
        const auto next_rule = [this] {
            const auto rules = all_of<Rule>();
            study_.set_rule(rules[(static_cast<std::size_t>(study_.rule()) + 1) % rules.size()]);
            forget_review();
            notice_ = meaning(study_.rule());
        };
        if (study_.has_two_players())
            button_at_right(ui, row, {"rule", label(study_.rule()), next_rule, Look::quiet});
        const records::Record& record = study_.record();
        ui.canvas().text(dotted({result_text(record), record.date, record.event}), row, note_style);
    }

    void draw_graph(Ui& ui, Rect area) {
        const review::Review* review = analyst_.review();
        if (!review) {
            ui.canvas().fill(area, theme::card, theme::corner);
            button(ui, inset(area, 60, 18),
                   {"review", tr("Review the game"), [this] { start_review(); }, Look::primary,
                    may_review()});
            return;
        }
        const std::vector<records::NodeId>& nodes = analyst_.reviewed_nodes();
        const std::size_t ply = study_.ply();
        const bool on_it = ply == 0 || (ply <= nodes.size() && nodes[ply - 1] == study_.node());
        draw_chance_graph(ui, area, *review, on_it ? std::optional(ply) : std::nullopt,
                          [this, &nodes](std::size_t plies) {
                              study_.go_to(plies == 0 ? records::GameTree::root : nodes[plies - 1]);
                          });
    }

    void draw_findings(Canvas& canvas, Rect area) const {
        if (leaving_)
            return canvas.paragraph(tr("Your variations are not saved. Leave?"), area,
                                    warning_style);
        if (analyst_.is_reviewing()) {
            const review::Review& review = *analyst_.review();
            canvas.paragraph(tr("Reviewing… {} of {} moves", review.moves.size() - review.pending,
                                review.moves.size()),
                             area, {14, theme::bright_accent});
        }
        canvas.paragraph(notice_, area, {14, theme::bright_accent});
        if (area.height < 18) return;
        if (analyst_.is_live()) return draw_candidates(canvas, area);
        if (const review::Appraisal* move = flawed()) {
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

    /// After a flaw, it is that move which is tried again.
    std::optional<Settings> retry_settings() const {
        return study_.retry_settings(study_.ply() - (flawed() ? 1 : 0));
    }

    void retry() {
        analyst_.set_live(false);
        desk_.covering_screen = game_screen(
            desk_,
            {Intent::share_screen, {}, desk_.preferences.name, {}, retry_settings().value()});
    }

    std::vector<Button> engine_buttons() {
        Button better = toggle("better", tr("Best line"), showing_better_);
        better.enabled = flawed() != nullptr;
        if (!showing_better_) better.look = Look::normal;
        const auto next = analyst_.next_flaw();
        return {{"next-flaw", tr("Next mistake"), [this, next] { study_.go_to(*next); },
                 Look::normal, next.has_value()},
                better,
                {"retry", flawed() ? tr("Retry the move") : tr("Play from here"),
                 [this] { retry(); }, Look::normal, retry_settings().has_value()}};
    }

    std::vector<Button> step_buttons() {
        const auto stepper = [this](const char* sign, int plies) {
            const bool can = plies < 0 ? study_.ply() > 0 : study_.ply() < study_.nodes().size();
            return Button{sign, sign, [this, plies] { study_.step(plies); }, Look::normal, can};
        };
        return {stepper("«", -all_the_way),
                stepper("‹", -1),
                stepper("›", 1),
                stepper("»", all_the_way),
                {"main-line", tr("Main line"), [this] { study_.return_to_main_line(); },
                 Look::normal, !study_.is_on_main_line()},
                {"remove", tr("Delete"), [this] { remove(); }, Look::normal, study_.may_remove()}};
    }

    std::vector<Button> leaving_buttons() {
        return {{"discard", tr("Leave"), [this] { desk_.going_back = true; }, Look::danger},
                {"stay", tr("Cancel"), [this] { leaving_ = false; }}};
    }

    std::vector<Button> tools() {
        return {{"live", tr("Live analysis"), [this] { toggle_live(); },
                 analyst_.is_live() ? Look::selected : Look::quiet, study_.has_two_players()},
                toggle("numbers", tr("Numbers"), desk_.preferences.move_numbers),
                {"save", tr("Save"), [this] { open_save_card(); }, Look::quiet},
                {"back", tr("Back"), [this] { desk_.going_back = may_close(); }, Look::quiet,
                 !leaving_}};
    }

    Desk& desk_;
    Study study_;
    Analyst analyst_{desk_.network, study_};
    StudyLog log_{desk_.assets.stones, study_, analyst_};
    BoardInput input_{[this](Point point) { play(point); }, false};
    /// It outlives `saving_` by a moment, since it is the card that ends that.
    std::optional<SaveCard> save_card_;
    bool saving_ = false;
    records::NodeId seen_ = study_.node();
    std::string notice_;
    /// The player has not moved since asking for a review, and is shown where the game turned.
    bool awaiting_review_ = false;
    bool showing_better_ = false;
    bool leaving_ = false;
};

}  // namespace

std::unique_ptr<Screen> review_screen(Desk& desk, records::Record record, bool review_at_once) {
    return std::make_unique<ReviewScreen>(desk, std::move(record), review_at_once);
}

}  // namespace gomoku::client::window
