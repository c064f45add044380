#include <algorithm>
#include <array>
#include <utility>

#include "gomoku/client/wording.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/protocol/room_code.hpp"

#include "client/window/board/board_view.hpp"
#include "client/window/screens/common_widgets.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/screens/settings/rule_pickers.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

constexpr std::array minute_steps{0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120};
constexpr std::array second_steps{0, 1, 2, 3, 5, 10, 15, 20, 30, 60};

/// The next of `steps` above or below `value`, which need not be one of them.
template <class Steps>
Millis stepped(Millis value, int direction, const Steps& steps, Millis unit) {
    Millis below = steps.front() * unit;
    for (const int step : steps) {
        if (direction > 0 && step * unit > value) return step * unit;
        if (step * unit < value) below = step * unit;
    }
    return direction > 0 ? value : below;
}

class NewGameScreen final : public Screen {
public:
    NewGameScreen(AppContext& context, Plan plan, std::string refusal)
        : context_(context),
          plan_(std::move(plan)),
          settings_(refusal.empty() ? context.preferences.settings : plan_.settings),
          room_(max_code_length, plan_.room),
          refusal_(std::move(refusal)) {
        if (plan_.needs_own_relay()) settings_.days.reset();
        // A computer from some earlier game must not take the seat that a friend is invited to.
        if (plan_.intent != Intent::share_screen) settings_.computers = plan_.settings.computers;
        if (settings_.computers > 0) settings_.days.reset();
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        const BoardLayout layout(canvas.bounds());
        draw_board(canvas, context_.assets,
                   Grid(layout.board, settings_.rules().size, canvas.scale()), {});

        Rect area = layout.panel;
        row_pitch_ = std::clamp((area.height - 216) / 13, 28.F, 36.F);
        const Rect buttons = cut_bottom(area, 44, 4);
        canvas.text(heading(), cut_top(area, 32, 6), heading_style);
        if (plan_.intent == Intent::host) {
            button(ui, cut_top(area, row_pitch_ - 4, 4),
                   {"tournament", tr("Host a tournament instead"),
                    [this] { context_.next_screen = hosting_screen(context_); }});
        }
        draw_rules(ui, area);
        if (!plan_.needs_own_relay()) draw_days(ui, area);
        // These go with no game over days, and stand below it so that nothing above moves.
        if (!settings_.days) draw_clock(ui, area);
        if (!settings_.days) draw_computers(ui, area);
        if (has_opponent()) draw_opener(ui, area);
        if (plan_.intent != Intent::share_screen) draw_room(ui, area);

        const auto error = validation_error();
        const bool refused = !refusal_.empty() && room_.text() == plan_.room;
        canvas.paragraph(error ? explain(*error) : refused ? refusal_ : "", area, warning_style);
        button_row(
            ui, buttons,
            {back_button(context_),
             {"start",
              plan_.intent == Intent::share_screen ? tr("Start the game") : tr("Open the room"),
              [this] { start(); }, ButtonStyle::primary, !error}});
        ui.set_default_focus(refusal_.empty() ? "start" : "room");
        if (picking_opening_) draw_opening_dialog(ui);
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape && !std::exchange(picking_opening_, false))
            context_.going_back = true;
    }

    std::string title() const override { return dotted({heading(), refusal_}); }

private:
    std::string heading() const {
        if (plan_.intent == Intent::share_screen) return tr("Share this screen");
        return plan_.intent == Intent::host ? tr("Host for my network") : tr("New room");
    }

    /// Among people at one screen, nobody is "me".
    bool has_opponent() const {
        return plan_.intent != Intent::share_screen || settings_.computers > 0;
    }

    Rect labelled(Ui& ui, Rect& area, const std::string& label) const {
        Rect row = cut_top(area, row_pitch_ - 4, 4);
        ui.canvas().text(label, cut_left(row, 108), {14, theme::muted});
        return row;
    }

    void draw_rules(Ui& ui, Rect& area) {
        preset_choice(ui, cut_top(area, 38, 4), settings_,
                      [this](const Preset& preset) { preset.apply_to(settings_); });
        rule_choice(ui, cut_top(area, row_pitch_ - 4, 2), settings_.rule,
                    [this](Rule rule) { set_rule(settings_, rule); });
        ui.canvas().text(meaning(settings_.rule), cut_top(area, 20, 4), note_style);
        button(ui, labelled(ui, area, tr("Opening")),
               {"opening", label(settings_.opening) + " …", [this] { picking_opening_ = true; }});
        // Always two lines, so that nothing below moves.
        Rect note = cut_top(area, 2 * note_style.line_height(), 2);
        ui.canvas().paragraph(meaning(settings_.opening), note, note_style);

        size_stepper(ui, labelled(ui, area, tr("Board")), settings_.rules().size,
                     [this](int size) { set_size(settings_, size); });
        choice(ui, labelled(ui, area, tr("Players")), "seats", {"2", "3"}, settings_.seats - 2,
               [this](std::size_t index) { set_seats(settings_, static_cast<int>(index) + 2); });
    }

    void draw_opening_dialog(Ui& ui) {
        opening_dialog(ui, settings_, [this, &ui](Opening opening) {
            set_opening(settings_, opening);
            picking_opening_ = false;
            // Not to the default, where one Enter too many would start the game.
            if (ui.is_keyboard_in_use()) ui.focus("opening");
        });
    }

    void draw_computers(Ui& ui, Rect& area) {
        std::vector<std::string> counts{tr("None"), "1", "2"};
        counts.resize(settings_.seats);
        choice(ui, labelled(ui, area, tr("Computers")), "computers", counts, settings_.computers,
               [this](std::size_t index) { settings_.computers = static_cast<int>(index); });
        if (settings_.computers > 0)
            level_stepper(ui, labelled(ui, area, tr("Strength")), settings_.level);
    }

    void draw_opener(Ui& ui, Rect& area) {
        choice(ui, labelled(ui, area, tr("Who starts")), "opener",
               {tr("Me"), tr("My opponent"), tr("Random")},
               static_cast<std::size_t>(settings_.opener.value_or(Opener::creator)),
               [this](std::size_t index) { settings_.opener = all_of<Opener>()[index]; });
    }

    void draw_clock(Ui& ui, Rect& area) {
        using namespace std::chrono_literals;
        const TimeControl clock = settings_.clock.value_or(TimeControl{});
        stepper(ui, labelled(ui, area, tr("Time each")), "minutes",
                settings_.clock ? clock_text(clock.initial) : tr("No clock"),
                [this, clock](int step) {
                    const Millis initial = stepped(clock.initial, step, minute_steps, 1min);
                    settings_.clock = TimeControl{initial, clock.increment};
                    if (initial == 0ms) settings_.clock.reset();
                });
        if (!settings_.clock) return;
        stepper(ui, labelled(ui, area, tr("Added a move")), "seconds",
                "+" + clock_text(clock.increment), [this, clock](int step) {
                    settings_.clock = TimeControl{clock.initial,
                                                  stepped(clock.increment, step, second_steps, 1s)};
                });
    }

    void draw_days(Ui& ui, Rect& area) {
        stepper(ui, labelled(ui, area, tr("Over days")), "days",
                settings_.days ? present::days_text(*settings_.days) : tr("Off"), [this](int step) {
                    const int days = std::min(settings_.days.value_or(0) + step, max_days);
                    settings_.days = days > 0 ? std::optional(days) : std::nullopt;
                    if (!settings_.days) return;
                    settings_.computers = 0;
                    settings_.clock.reset();
                });
    }

    void draw_room(Ui& ui, Rect& area) {
        text_field(ui, labelled(ui, area, tr("Room code")), "room", room_, tr("Make one up for me"),
                   [this] { start(); });
        choice(ui, labelled(ui, area, tr("Lobby")), "listed", {tr("Private"), tr("Public")},
               settings_.listed ? 1 : 0,
               [this](std::size_t index) { settings_.listed = index == 1; });
        choice(ui, labelled(ui, area, tr("Chat")), "chat", {tr("On"), tr("Off")},
               settings_.chat ? 0 : 1, [this](std::size_t index) { settings_.chat = index == 0; });
    }

    std::optional<Refusal> validation_error() const {
        const std::string typed = as_typed(room_.text());
        if (!typed.empty() && !canonical_room_code(typed)) return refusal::bad_code();
        return check(settings_);
    }

    void start() {
        if (validation_error()) return;
        context_.preferences.settings = plan_.settings = settings_;
        if (!has_opponent()) plan_.settings.opener.reset();
        plan_.room = canonical_room_code(room_.text()).value_or("");
        context_.next_screen = game_screen(context_, plan_);
    }

    AppContext& context_;
    Plan plan_;
    Settings settings_;
    TextEdit room_;
    std::string refusal_;
    float row_pitch_ = 0;
    bool picking_opening_ = false;
};

}  // namespace

std::unique_ptr<Screen> new_game_screen(AppContext& context, Plan plan, std::string refusal) {
    return std::make_unique<NewGameScreen>(context, std::move(plan), std::move(refusal));
}

}  // namespace gomoku::client::window
