#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "gomoku/present/names.hpp"

#include "client/puzzles/homework_puzzles.hpp"
#include "client/window/ui/layout.hpp"
#include "learn_screens.hpp"
#include "puzzle_view.hpp"

namespace gomoku::client::window {
namespace {

class HomeworkScreen final : public Screen {
public:
    HomeworkScreen(AppContext& context, const OwnAssignment& assignment)
        : context_(context),
          title_(assignment.summary.title),
          source_(context.network, assignment.player, assignment.club,
                  assignment.summary.assignment) {}

    bool update(Instant now) override {
        const bool changed = view_.update(now);
        return std::exchange(was_reconnecting_, source_.is_reconnecting()) !=
                   source_.is_reconnecting() ||
               changed;
    }

    void draw(Ui& ui) override {
        Rect area = view_.draw(ui, words());
        Canvas& canvas = ui.canvas();
        if (const auto& step = source_.latest()) {
            draw_numbers(ui, area, *step);
            if (!step->attempt.puzzle.over)
                canvas.paragraph(tr("Your teacher sees your tries and hints. The solution is shown "
                                    "after three wrong tries."),
                                 area, note_style);
        } else if (!source_.problem().empty()) {
            canvas.paragraph(source_.problem(), area, warning_style);
            cut_top(area, gap);
            button(ui, cut_top(area, button_height),
                   {"retry", tr("Try again"), [this] { source_.next(); }});
        }
    }

    void key(const Key& key) override { view_.key(key); }
    std::string title() const override {
        return present::dotted({view_.title(words()), words().details});
    }

private:
    PuzzleWords words() const {
        const std::string outage = source_.is_reconnecting() ? tr("Reconnecting…") : "";
        const auto& step = source_.latest();
        if (!step)
            return {title_,
                    outage.empty() && source_.problem().empty() ? tr("Connecting…") : outage};
        const auto& marks = step->marks;
        const auto left = std::ranges::count_if(marks, &HomeworkMark::is_open);
        const std::string solved =
            tr("{} of {} solved", std::ranges::count_if(marks, &HomeworkMark::is_solved),
               marks.size());
        const std::string place =
            present::dotted({tr("Puzzle {} of {}", step->number, marks.size()),
                             present::label(step->attempt.puzzle.board.rule)});
        PuzzleWords words{
            step->title, outage.empty() ? place : outage, step->attempt.puzzle.task,
            present::dotted({solved, left == 0 ? tr("All done") : tr("{} to do", left)})};
        if (left > 0) return words;
        words.next = tr("Done");
        words.go_on = [&context = context_] { context.going_back = true; };
        return words;
    }

    /// Each puzzle's number, which shows how it went and opens it.
    void draw_numbers(Ui& ui, Rect& area, const answer::HomeworkPuzzle& step) {
        constexpr int in_a_row = 10;
        const auto count = static_cast<int>(step.marks.size());
        const float width = area.width / in_a_row;
        Rect row;
        for (int number = 1; number <= count; ++number) {
            if (number % in_a_row == 1) row = cut_top(area, 24, 2);
            const Rect cell = inset(cut_left(row, width), 1, 0);
            const HomeworkMark& mark = step.marks[number - 1];
            ui.canvas().fill(cell,
                             mark.is_solved() ? theme::accent
                             : mark.is_open() ? theme::button
                                              : theme::card,
                             4);
            const bool is_here = number == step.number;
            if (is_here)
                ui.canvas().fill({cell.left, cell.top + cell.height - 3, cell.width, 3},
                                 theme::text, 1);
            ui.canvas().text(std::to_string(number), cell,
                             {13, mark.is_open() || mark.is_solved() ? theme::text : theme::muted,
                              is_here, Align::centre});
            ui.add({.id = "number-" + std::to_string(number),
                    .area = cell,
                    .click = [this, number](Vec) { source_.open(number); }});
        }
        cut_top(area, gap);
    }

    AppContext& context_;
    std::string title_;
    HomeworkPuzzles source_;
    PuzzleView view_{context_, source_};
    bool was_reconnecting_ = false;
};

}  // namespace

std::unique_ptr<Screen> homework_screen(AppContext& context, const OwnAssignment& assignment) {
    return std::make_unique<HomeworkScreen>(context, assignment);
}

}  // namespace gomoku::client::window
