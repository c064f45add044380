#include <string>

#include "gomoku/i18n/translate.hpp"

#include "client/puzzles/lesson.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/ui/layout.hpp"
#include "learn_screens.hpp"
#include "puzzle_view.hpp"

namespace gomoku::client::window {
namespace {

class LessonScreen final : public Screen {
public:
    explicit LessonScreen(AppContext& context)
        : context_(context), lesson_(context.network, context.preferences.lesson_step) {
        context.preferences.offers_lesson = false;
    }

    bool update(Instant now) override {
        const int step = lesson_.index() + (view_.is_over() ? 1 : 0);
        context_.preferences.lesson_step = step < lesson_.count() ? step : 0;
        return view_.update(now);
    }

    void draw(Ui& ui) override {
        Rect area = view_.draw(ui, words());
        if (!lesson_.attempt()) return draw_ending(ui, area);
        Rect row = cut_bottom(area, 32);
        button(ui, cut_left(row, 32, gap),
               repeating({"previous", "‹", [this] { lesson_.previous(); }, ButtonStyle::quiet,
                          lesson_.index() > 0}));
        const float width = row.width / static_cast<float>(lesson_.count());
        for (int step = 0; step < lesson_.count(); ++step) {
            const sf::Color other = step < lesson_.index() ? theme::accent : theme::button;
            ui.canvas().fill(inset(cut_left(row, width), 2, 13),
                             step == lesson_.index() ? theme::bright_accent : other, 3);
        }
    }

    void key(const Key& key) override { view_.key(key); }
    std::string title() const override { return view_.title(words()); }

private:
    PuzzleWords words() const {
        if (!lesson_.attempt()) return {tr("You are ready to play"), tr("First lesson")};
        const present::LessonStep& step = lesson_.step();
        return {step.title,
                tr("First lesson · step {} of {}", lesson_.index() + 1, lesson_.count()), step.task,
                step.moral, tr("Next step")};
    }

    void draw_ending(Ui& ui, Rect area) {
        ui.canvas().paragraph(tr("Before each move, look for fours and open threes: first your "
                                 "own, and then your opponent's."),
                              area, {16});
        cut_top(area, 2 * gap);
        button(ui, cut_top(area, 44, gap),
               {"computer", tr("Play the easiest computer"), [this] { play_computer(); },
                ButtonStyle::primary});
        button(ui, cut_top(area, 44), {"puzzles", tr("Solve puzzles"), [this] {
                                           context_.next_screen = puzzle_screen(context_);
                                       }});
        ui.set_default_focus("computer");
    }

    void play_computer() {
        // The home screen's next game should not be a harder one unasked.
        context_.preferences.settings.level = 1;
        context_.next_screen = local_game_screen(context_, {.computers = 1, .level = 1});
    }

    AppContext& context_;
    Lesson lesson_;
    PuzzleView view_{context_, lesson_};
};

}  // namespace

std::unique_ptr<Screen> lesson_screen(AppContext& context) {
    return std::make_unique<LessonScreen>(context);
}

}  // namespace gomoku::client::window
