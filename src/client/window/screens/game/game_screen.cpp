#include <utility>

#include "gomoku/client/change_tracker.hpp"
#include "gomoku/client/paths.hpp"
#include "gomoku/client/problem.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/core/overloaded.hpp"

#include "client/window/board/board_control.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/widgets.hpp"
#include "game_buttons.hpp"
#include "opening_input.hpp"
#include "player_cards.hpp"
#include "room_header.hpp"
#include "room_tabs.hpp"
#include "status_card.hpp"

namespace gomoku::client::window {
namespace {

constexpr Millis computer_pause{400};

SessionOptions session_options(const AppContext& context, const Plan& plan) {
    // A retry of another game's move is not saved, or `--continue` would take it for the latest
    // unfinished game.
    return {.keeps_games_in = plan.settings.start_from.empty() ? unfinished_games_folder() : "",
            .computer_pause = computer_pause,
            .page = context.page,
            .keeps_records_in = my_games_folder(),
            .keeps_keys_in = player_keys_folder()};
}

class GameScreen final : public Screen {
public:
    GameScreen(AppContext& context, const SessionOptions& options, Plan plan,
               TournamentBoard tournament)
        : context_(context),
          tournament_(std::move(tournament)),
          session_(context.network, std::move(plan), options) {}

    bool update(Instant now) override {
        now_ = now;
        if (std::string notice; context_.take_notice(notice)) warn(std::move(notice));
        const bool changed =
            session_.poll(now, [this](const Message& message) { handle(message); });
        if (session_.inside()) room_ = state().code;
        if (changed) return_to_form_if_code_is_taken();
        opening_.sync();
        if (!hint_.poll()) return changed;
        opening_.take_hint(*hint_.action());
        playback_.go_live();
        status_.notify(advice_text(*hint_.action(), state().settings.rules().size), now_);
        return true;
    }

    void draw(Ui& ui) override {
        // Only the top screen is drawn, so this closes no other.
        if (is_closed_board()) context_.going_back = true;
        const BoardLayout layout(ui.canvas().bounds());
        board_.draw(ui, layout.board, hint_.action(), context_.preferences.move_numbers);
        ui.set_default_focus(BoardInput::id);
        invitation_.draw(ui, layout.board);

        const PanelLayout panel(layout.panel);
        if (model().state()) {
            draw_room(ui, panel);
        } else {
            draw_connection_status(ui, inset(panel.body, 0, panel.body.height / 4));
        }
        button_row(ui, panel.tools, buttons_.tools(), 4);
        leaving_.draw(ui);
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) return escape();
        if (leaving_.is_open() || opening_.key(key)) return;
        step_by_key(key.code);
        if (key.is_text()) tabs_.type(key.text);
        if (key.code == Key::Code::help) context_.pushed_screen = help_screen(context_);
        if (key.is_shortcut('z')) act(model().take_back());
        if (key.is_shortcut('h')) hint_.ask();
        if (key.is_shortcut('n'))
            context_.preferences.move_numbers = !context_.preferences.move_numbers;
        if (key.is_shortcut('m')) context_.preferences.sound = !context_.preferences.sound;
    }

    std::string title() const override {
        if (session_.problem()) return has_result() ? status_text(model()) : tr("Not connected");
        if (session_.reconnecting()) return tr("Reconnecting…");
        if (!session_.inside()) return tr("Connecting…");
        return dotted(
            {playback_.is_live() ? "" : tr("Move {} of {}", playback_.ply(), playback_.plies()),
             status_text(model())});
    }

    /// Comes to the front when a game starts, so that its clock does not run behind a review.
    bool wants_foreground() override { return std::exchange(wants_foreground_, false); }
    /// A tournament's board gives way to our next one.
    bool has_unsaved_work() const override { return !tournament_; }

    std::optional<Banner> banner() override {
        if (!session_.inside() || session_.is_offline()) return std::nullopt;
        if (model().must_answer() && model().objection(command::Claim{}))
            return Banner{offer_text(model()), buttons_.replies()};
        if (!model().our_turn()) return std::nullopt;
        return Banner{status_text(model()),
                      {{"raise", tr("Back to the game"), [this] { wants_foreground_ = true; },
                        ButtonStyle::primary}}};
    }

    bool shows_room(const Plan& plan) const override {
        return plan.room == room_ && plan.address == session_.plan().address;
    }

    bool may_close() override { return leaving_.may_close(); }

private:
    bool has_result() const { return model().state() && state().result; }
    const RoomModel& model() const { return session_.model(); }
    const RoomState& state() const { return *model().state(); }

    /// With no result to look at, the tournament says best what has happened.
    bool is_closed_board() const {
        return tournament_ && !has_result() &&
               (is_refusal(session_.problem(), {refusal::board_closed, refusal::no_such_room}) ||
                has_code(session_.problem(), seat_gone));
    }

    void act(const RoomAction& action) {
        if (!std::holds_alternative<command::Chat>(action)) playback_.go_live();
        if (const auto refused = session_.act(action)) warn(explain(*refused));
    }

    void warn(std::string text) { status_.notify(std::move(text), now_, true); }

    void mark(Point point) {
        status_.clear_notice();
        if (auto refused = opening_.mark(point)) warn(std::move(*refused));
    }

    /// One thing at a time: if the chat closed unasked, its next words would go to the board.
    void escape() {
        if (leaving_.is_open()) return leaving_.cancel();
        if (invitation_.is_open()) return invitation_.close();
        if (!playback_.is_live()) return playback_.go_live();
        if (tournament_ && !tabs_.shows_chat() && (has_result() || model().is_spectator()))
            return leaving_.leave();
        tabs_.show_moves();
    }

    /// The arrows get here only when the board has no cursor for them to move.
    void step_by_key(Key::Code code) {
        using enum Key::Code;
        if (code == left || code == page_up) playback_.step(-1);
        if (code == right || code == page_down) playback_.step(1);
        if (code == home) playback_.go_to(0);
        if (code == end) playback_.go_live();
    }

    void return_to_form_if_code_is_taken() {
        const auto& problem = session_.problem();
        if (!is_refusal(problem, {refusal::room_exists})) return;
        context_.next_screen = new_game_screen(context_, session_.plan(), explain(*problem));
    }

    void handle(const Message& message) {
        playback_.sync();
        std::visit(Overloaded{
                       [&](const NumberedEvent& numbered) { handle(numbered.event); },
                       [&](const Snapshot&) {
                           if (has_result()) buttons_.on_result();
                           play_turn_sound(std::nullopt);
                       },
                       [&](const ChatLine&) { tabs_.on_chat(); },
                       [&](const Refusal& refused) { warn(explain(refused)); },
                       [](const auto&) {},
                   },
                   message);
        const ChangeTracker::Changes missed = changes_.update(model(), message);
        if (missed.result) context_.play(SoundEffect::over);
        if (missed.offer) announce_offer();
    }

    void handle(const Event& event) {
        const auto* moved = std::get_if<event::Moved>(&event);
        const bool starts = std::holds_alternative<event::Started>(event);
        const bool ends = std::holds_alternative<event::Over>(event);
        if (moved || starts || ends) status_.clear_notice();
        if (moved || starts) invitation_.close();
        // The status card counts a grace period down by itself.
        if (auto news = news_text(model(), event);
            news && !std::holds_alternative<event::Disconnected>(event))
            status_.notify(std::move(*news), now_);
        if (moved && moved->move) board_.on_stone_played(*moved->move, now_);
        play_turn_sound(moved ? std::optional(SoundEffect::stone) : std::nullopt);
        if (std::holds_alternative<event::Offered>(event)) announce_offer();
        wants_foreground_ = wants_foreground_ || starts;
        if (!ends) return;
        buttons_.on_result();
        context_.play(SoundEffect::over);
    }

    void announce_offer() {
        if (model().must_answer()) context_.play(SoundEffect::turn);
    }

    void play_turn_sound(std::optional<SoundEffect> otherwise) {
        const bool ours = model().our_turn() && !model().shares_screen();
        const auto effect =
            !std::exchange(was_our_turn_, ours) && ours ? SoundEffect::turn : otherwise;
        if (effect) context_.play(*effect);
    }

    void draw_room(Ui& ui, const PanelLayout& panel) {
        const auto turn = state().turn();
        const RoomLayout layout(panel.body, header_.rows(), state().settings.seats,
                                turn && turn->opening);
        header_.draw(ui, layout);
        draw_player_cards(ui, layout, context_.assets.stones, session_, act_);
        if (session_.inside()) {
            draw_status(ui, layout);
            tabs_.draw(ui, layout.tabs);
            button_row(ui, panel.actions, buttons_.actions(), 6);
        } else {
            Rect area = layout.status;
            area.height += layout.tabs.height;
            draw_connection_status(ui, inset(area, 0, gap));
        }
        header_.draw_game_link(ui, panel.actions);
    }

    void draw_status(Ui& ui, const RoomLayout& layout) {
        if (opening_.has_controls()) {
            status_.draw(ui, layout, true);
            return opening_.draw(ui, layout.answers);
        }
        const std::vector<Button> answers = buttons_.answers();
        status_.draw(ui, layout, !answers.empty());
        buttons_.draw_answers(ui, layout.answers, answers);
    }

    void draw_connection_status(Ui& ui, Rect area) {
        Canvas& canvas = ui.canvas();
        const auto& problem = session_.problem();
        if (problem && has_result()) {
            status_.draw_result(canvas, area);
        } else {
            canvas.paragraph(title(), area, {24, theme::text, true, Align::centre});
        }
        cut_top(area, gap);
        const TextStyle cause{15, theme::warning, false, Align::centre};
        if (session_.reconnecting()) canvas.paragraph(outage_text(model()), area, cause);
        if (!problem) return;
        canvas.paragraph(explain(*problem), area, cause);
        cut_top(area, 2 * gap);
        const std::vector<Button> buttons = buttons_.recovery_actions();
        button_row(ui, cut_top(area, button_height), buttons);
        ui.set_default_focus(buttons.front().id);
    }

    AppContext& context_;
    TournamentBoard tournament_;
    Session session_;
    Instant now_;
    std::function<void(const RoomAction&)> act_ = [this](const RoomAction& action) { act(action); };
    Hint hint_{context_.network, session_};
    Playback playback_{session_.model()};
    StatusCard status_{session_, tournament_};
    InvitationDialog invitation_;
    RoomHeader header_{session_, tournament_, invitation_,
                       [this](std::string text) { status_.notify(std::move(text), now_); }};
    RoomTabs tabs_{context_, session_, playback_, act_};
    OpeningInput opening_{session_, act_};
    BoardControl board_{context_.assets,
                        session_,
                        playback_,
                        opening_.draft(),
                        act_,
                        [this](Point point) { mark(point); },
                        [this](const std::string& words) { return tabs_.type(words); }};
    LeaveDialog leaving_{context_, session_};
    GameButtons buttons_{context_, session_, hint_, leaving_, static_cast<bool>(tournament_), act_};
    std::string room_ = session_.plan().room;
    ChangeTracker changes_;
    bool was_our_turn_ = false;
    bool wants_foreground_ = false;
};

}  // namespace

std::unique_ptr<Screen> game_screen(AppContext& context, Plan plan, TournamentBoard tournament) {
    SessionOptions options = session_options(context, plan);
    if (tournament) options.reconnects_for = board_reconnects_for;
    return std::make_unique<GameScreen>(context, options, std::move(plan), std::move(tournament));
}

}  // namespace gomoku::client::window
