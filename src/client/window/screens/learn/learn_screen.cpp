#include <string>
#include <utility>
#include <vector>

#include "gomoku/present/names.hpp"
#include "gomoku/present/puzzle_text.hpp"

#include "client/window/screens/common_widgets.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/ui/layout.hpp"
#include "learn_screens.hpp"
#include "puzzle_view.hpp"

namespace gomoku::client::window {
namespace {

void draw_learn_entry(Ui& ui, Rect& area, const Button& entry, const std::string& note) {
    button(ui, cut_top(area, 44, 4), entry);
    ui.canvas().text(note, cut_top(area, 20, 18), {13, theme::muted, false, Align::centre});
}

class LearnScreen final : public Screen {
public:
    explicit LearnScreen(AppContext& context) : context_(context) {}

    bool update(Instant now) override {
        const bool has_news = has_loaded_ && homework_.poll(now);
        const bool has_notice = context_.take_notice(notice_);
        const puzzles::Day today = local_day();
        return std::exchange(today_, today) != today || has_notice || has_news;
    }

    void draw(Ui& ui) override {
        if (!std::exchange(has_loaded_, true)) {
            context_.puzzle_store.reload();
            homework_ = {context_.network, context_.keys.all()};
        }
        Canvas& canvas = ui.canvas();
        const BoardLayout layout(canvas.bounds());
        const puzzles::Puzzle& daily = puzzles::puzzle_of_the_day(today_);
        const std::string daily_label = present::label(puzzles::Source::daily);
        const auto open_daily = [this] { open(puzzle_screen(context_, FirstPuzzle::daily)); };
        const Grid grid(layout.board, daily.position.board.size(), canvas.scale());
        draw_board(canvas, context_.assets, grid, scene_of(puzzles::Attempt{daily}));
        draw_board_label(canvas, grid, Edge::top, daily_label, theme::text);
        ui.add({.id = "daily-board", .area = layout.board, .click = [=](Vec) { open_daily(); }});

        Rect area = layout.panel;
        Rect heading = cut_top(area, button_height, 3 * gap);
        const puzzles::Progress& progress = context_.puzzle_store.progress();
        const std::size_t due = progress.due_count(today_);
        const bool is_new = context_.preferences.offers_lesson && progress.solved == 0 && due == 0;
        draw_learn_entry(ui, area,
                         {"puzzles", due == 0 ? tr("Puzzles") : tr("Puzzles · {} due", due),
                          [this] { open(puzzle_screen(context_)); },
                          is_new ? ButtonStyle::normal : ButtonStyle::primary},
                         present::dotted({tr("Your rating: {}", progress.rating),
                                          tr("{} solved", progress.solved)}));
        draw_learn_entry(ui, area, {"daily", daily_label, open_daily},
                         progress.daily_solved == today_ ? tr("Solved. Another comes tomorrow.")
                                                         : present::task_text(daily));
        const int step = context_.preferences.lesson_step;
        draw_learn_entry(
            ui, area,
            {"lesson", tr("First lesson"), [this] { open(lesson_screen(context_)); },
             is_new ? ButtonStyle::primary : ButtonStyle::normal},
            step > 0 ? tr("Go on from step {}.", step + 1) : tr("Learn the game in five minutes."));
        draw_learn_entry(
            ui, area, {"study", tr("Study board"), [this] { open(empty_study_screen(context_)); }},
            tr("Set up, analyse and solve any position."));
        draw_homework(ui, area);
        canvas.paragraph(notice_, area, warning_style);
        button_at_right(ui, heading, back_button(context_, ButtonStyle::quiet));
        canvas.text(tr("Learn"), heading, heading_style);
        ui.set_default_focus(is_new ? "lesson" : "puzzles");
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) context_.going_back = true;
        if (key.code == Key::Code::help) open(puzzle_help_screen(context_));
    }

    std::string title() const override {
        return present::dotted(
            {tr("Learn"), homework_.assignments().empty() ? "" : tr("Homework")});
    }

private:
    void open(std::unique_ptr<Screen> screen) {
        context_.pushed_screen = std::move(screen);
        has_loaded_ = false;
    }

    /// It comes last, since it appears only once a relay has answered.
    void draw_homework(Ui& ui, Rect& area) {
        const std::vector<OwnAssignment> all = homework_.assignments();
        if (all.empty()) return;
        int left = 0;
        for (const OwnAssignment& each : all) left += each.summary.left;
        draw_learn_entry(
            ui, area,
            {"homework", present::dotted({tr("Homework"), left > 0 ? tr("{} to do", left) : ""}),
             [this] { open(homework_list_screen(context_, context_.keys.all())); },
             left > 0 ? ButtonStyle::selected : ButtonStyle::normal},
            left > 0 ? present::dotted({all.front().club_title, all.front().summary.title})
                     : tr("All done"));
    }

    AppContext& context_;
    puzzles::Day today_ = local_day();
    bool has_loaded_ = false;
    MyHomework homework_{context_.network, {}};
    std::string notice_;
};

}  // namespace

std::unique_ptr<Screen> learn_screen(AppContext& context) {
    return std::make_unique<LearnScreen>(context);
}

}  // namespace gomoku::client::window
