#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "gomoku/client/wording.hpp"

#include "client/study/position_draft.hpp"
#include "client/window/board/board_input.hpp"
#include "client/window/board/study_view.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/screens/settings/rule_pickers.hpp"
#include "study_layout.hpp"
#include "study_screens.hpp"

namespace gomoku::client::window {
namespace {

/// No colour erases.
constexpr std::array<std::optional<Colour>, 3> brushes{Colour::black, Colour::white, std::nullopt};

class EditorScreen final : public Screen {
public:
    EditorScreen(AppContext& context, const review::Position& start, bool opens_new_study,
                 std::function<void(const review::Position&)> done)
        : context_(context),
          start_(start),
          opens_new_study_(opens_new_study),
          done_(std::move(done)) {}

    void draw(Ui& ui) override {
        const StudyLayout layout(ui.canvas().bounds());
        const review::Position position = draft_.position();
        draw_position(ui, Grid(layout.board, position.board.size(), ui.canvas().scale()), position);
        ui.canvas().text(title(), layout.heading, heading_style);
        draw_brushes(ui, layout.tabs);
        Rect area = layout.body;
        ui.canvas().paragraph(
            tr("Click to put a stone down, and again to lift it. Ctrl+X changes colour."), area,
            note_style);
        cut_top(area, 2 * gap);
        draw_settings(ui, area, position);
        draw_remarks(ui.canvas(), area, position);

        if (std::exchange(asks_to_leave_, false)) ui.ask("cancel-setup");
        quits_ = quits_ && ui.is_asking("cancel-setup");
        button_row(ui, layout.tools,
                   {{"clear", tr("Clear the board"), [this] { draft_.clear(); }},
                    {"cancel-setup", tr("Cancel"), [this] { discard(); }, ButtonStyle::normal, true,
                     has_unsaved_work() ? tr("Throw this position away?") : "", tr("Discard")},
                    {"done", tr("Done"), [this] { finish(); },
                     position.has_five() ? ButtonStyle::unavailable : ButtonStyle::primary}},
                   4);
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) {
            asks_to_leave_ = has_unsaved_work();
            context_.going_back = !asks_to_leave_;
        }
        if (key.code == Key::Code::help) context_.pushed_screen = study_help_screen(context_);
        if (key.is_shortcut('z')) draft_.undo();
        if (key.is_shortcut('x')) brush_ = brush_ == 0 ? 1 : 0;
        if (key.is_shortcut('e') || (key.control && key.code == Key::Code::enter)) finish();
    }

    std::string title() const override { return tr("Set up a position"); }
    bool has_unsaved_work() const override { return !discarded_ && draft_.position() != start_; }

    bool may_close() override {
        quits_ = asks_to_leave_ = has_unsaved_work();
        return !quits_;
    }

private:
    void finish() {
        if (!draft_.position().has_five()) done_(draft_.position());
    }

    void discard() {
        discarded_ = true;
        (quits_ ? context_.quitting : context_.going_back) = true;
    }

    void draw_position(Ui& ui, const Grid& grid, const review::Position& position) {
        draw_board(ui.canvas(), context_.assets, grid, scene_of(position));
        const auto point = input_.hovered_point(ui, grid);
        if (point && brushes[brush_] && position.board.is_free(*point)) {
            context_.assets.stones.draw(ui.canvas(), *brushes[brush_], grid.at(*point),
                                        stone_diameter(grid), 0.4F);
        }
        input_.add(ui, grid, BoardInput::Keys::names_and_arrows, {});
        ui.set_default_focus(BoardInput::id);
    }

    void draw_brushes(Ui& ui, Rect row) {
        const float width = (row.width - gap) / 3;
        for (std::size_t index = 0; index < brushes.size(); ++index) {
            const std::optional<Colour> colour = brushes[index];
            Rect face = cut_left(row, width, gap / 2);
            button(ui, face,
                   {"brush" + std::to_string(index), colour ? label(*colour) : tr("Erase"),
                    [this, index] { brush_ = index; },
                    index == brush_ ? ButtonStyle::selected : ButtonStyle::normal});
            const Vec icon = centre_of(cut_left(face, 36));
            if (colour) {
                ui.canvas().ring(icon, 10, theme::muted, 1);
                context_.assets.stones.draw(ui.canvas(), *colour, icon, 18);
            } else {
                draw_shape(ui.canvas(), records::Shape::cross, icon, 5, theme::muted);
            }
        }
    }

    void draw_settings(Ui& ui, Rect& area, const review::Position& position) {
        caption(ui, area, tr("To move"));
        choice(ui, cut_top(area, 32, gap), "to-move", {label(Colour::black), label(Colour::white)},
               static_cast<std::size_t>(position.to_move),
               [this](std::size_t index) { draft_.set_to_move(static_cast<Colour>(index)); });
        caption(ui, area, tr("Rule"));
        rule_choice(ui, cut_top(area, 32, gap), position.rule,
                    [this](Rule rule) { draft_.set_rule(rule); });
        caption(ui, area, tr("Board"));
        size_stepper(ui, cut_top(area, 32, 2 * gap), position.board.size(),
                     [this](int size) { draft_.set_size(size); });
    }

    void draw_remarks(Canvas& canvas, Rect area, const review::Position& position) const {
        const std::vector<records::Stone> stones = position.stones();
        const auto black = std::ranges::count(stones, Colour::black, &records::Stone::colour);
        canvas.paragraph(tr("Stones: {} black, {} white", black, std::ssize(stones) - black), area,
                         {14});
        cut_top(area, gap);
        if (position.has_five()) {
            canvas.paragraph(tr("There is a five on the board. Lift one of its stones to go on."),
                             area, warning_style);
        }
        if (const std::size_t hidden = draft_.stones_off_board(); hidden > 0) {
            canvas.paragraph(tr("Stones that this size leaves out: {}", hidden), area,
                             warning_style);
        }
        if (opens_new_study_) {
            canvas.paragraph(tr("A changed position opens as a new study. This one keeps its "
                                "moves, and Back returns to it."),
                             area, note_style);
        }
    }

    AppContext& context_;
    review::Position start_;
    bool opens_new_study_;
    std::function<void(const review::Position&)> done_;
    PositionDraft draft_{start_};
    std::size_t brush_ = 0;
    BoardInput input_{[this](Point point) { draft_.paint(point, brushes[brush_]); }};
    bool asks_to_leave_ = false;
    /// Whether it is the window's closing that the open question holds up.
    bool quits_ = false;
    bool discarded_ = false;
};

}  // namespace

std::unique_ptr<Screen> editor_screen(AppContext& context, const review::Position& start,
                                      bool opens_new_study,
                                      std::function<void(const review::Position&)> done) {
    return std::make_unique<EditorScreen>(context, start, opens_new_study, std::move(done));
}

}  // namespace gomoku::client::window
