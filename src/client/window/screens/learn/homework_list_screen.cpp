#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "gomoku/client/wording.hpp"
#include "gomoku/present/names.hpp"

#include "client/window/screens/common_widgets.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/list_view.hpp"
#include "learn_screens.hpp"

namespace gomoku::client::window {
namespace {

ListRow assignment_row(const OwnAssignment& assignment) {
    const AssignmentSummary& summary = assignment.summary;
    return {summary.title,
            present::dotted({assignment.club_title,
                             summary.due.empty() ? "" : tr("Due {}", summary.due),
                             tr("{} of {} solved", summary.solved, summary.puzzles)}),
            summary.left > 0 ? tr("{} to do", summary.left) : tr("All done"), summary.left > 0};
}

class HomeworkListScreen final : public Screen {
public:
    HomeworkListScreen(AppContext& context, std::vector<PlayerKey> players)
        : context_(context), players_(std::move(players)) {}

    bool update(Instant now) override { return !is_covered_ && homework_.poll(now); }

    void draw(Ui& ui) override {
        if (is_covered_ && !context_.pushed_screen) {
            homework_ = {context_.network, players_};
            is_covered_ = false;
        }
        Rect area = list_page(ui.canvas().bounds());
        Rect header = cut_top(area, button_height, gap);
        button_at_right(ui, header, back_button(context_));
        ui.canvas().text(tr("Homework"), header, heading_style);
        if (const auto problem = homework_.problem())
            ui.canvas().paragraph(explain(*problem), area, warning_style);
        cut_top(area, gap);
        // A copy, so that a click opens the row that was drawn even if the list has just changed.
        const auto shown = std::make_shared<std::vector<OwnAssignment>>(homework_.assignments());
        const auto open = [this, shown](int index) {
            context_.pushed_screen = homework_screen(context_, (*shown)[index]);
            is_covered_ = true;
        };
        ui.set_default_focus(ListView::id);
        list_.draw(ui, area,
                   {static_cast<int>(shown->size()),
                    [shown](int index) { return assignment_row((*shown)[index]); }, open,
                    homework_.is_loading() ? tr("Connecting…") : tr("No homework yet.")});
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) context_.going_back = true;
    }

    std::string title() const override {
        const std::vector<OwnAssignment> all = homework_.assignments();
        return present::dotted(
            {tr("Homework"), all.empty() ? "" : assignment_row(all.front()).right_text});
    }

private:
    AppContext& context_;
    std::vector<PlayerKey> players_;
    MyHomework homework_{context_.network, players_};
    ListView list_;
    bool is_covered_ = false;
};

}  // namespace

std::unique_ptr<Screen> homework_list_screen(AppContext& context, std::vector<PlayerKey> players) {
    return std::make_unique<HomeworkListScreen>(context, std::move(players));
}

}  // namespace gomoku::client::window
