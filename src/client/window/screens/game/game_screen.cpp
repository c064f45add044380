#include <utility>

#include "gomoku/client/change_tracker.hpp"
#include "gomoku/client/paths.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/core/overloaded.hpp"

#include "client/window/board/board_control.hpp"
#include "client/window/screens/screen.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"
#include "game_buttons.hpp"
#include "invitation_view.hpp"
#include "player_cards.hpp"
#include "room_tabs.hpp"

namespace gomoku::client::window {
namespace {

constexpr Millis notice_time{8000};
constexpr Millis double_click_time{400};
constexpr Millis computer_pause{400};
const TextStyle status_style{16, theme::text, true};

SessionOptions session_options(const AppContext& context, const Plan& plan) {
    // A game from a set-up position is not saved, or it would displace the latest unfinished game
    // on the home screen.
    return {.keeps_games_in = plan.settings.start_from.empty() ? unfinished_games_folder() : "",
            .computer_pause = computer_pause,
            .page = context.page,
            .keeps_records_in = my_games_folder(),
            .keeps_keys_in = player_keys_folder()};
}

class GameScreen final : public Screen {
public:
    GameScreen(AppContext& context, const SessionOptions& options, Plan plan)
        : context_(context), session_(context.network, std::move(plan), options) {}

    bool update(Instant now) override {
        now_ = now;
        if (!context_.notice.empty()) notify(std::exchange(context_.notice, {}), true);
        const bool changed =
            session_.poll(now, [this](const Message& message) { handle(message); });
        if (session_.inside()) room_ = state().code;
        if (!hint_.poll()) return changed;
        notify(hint_text(*hint_.advice(), state().settings.rules().size));
        return true;
    }

    void draw(Ui& ui) override {
        const BoardLayout layout(ui.canvas().bounds());
        board_.draw(ui, layout.board, hint_.advice(), context_.preferences.move_numbers);
        ui.set_default_focus(BoardInput::id);
        if (invitation_)
            draw_invitation(ui, layout.board, *invitation_, [this] { invitation_.reset(); });

        const PanelLayout panel(layout.panel);
        Rect body = panel.body;
        if (model().state()) {
            draw_header(ui, body);
            draw_player_cards(ui, body, context_.assets.stones, session_, act_);
        }
        if (session_.inside()) {
            draw_status(ui, body);
            draw_game_link(ui, body);
            tabs_.draw(ui, body);
            button_row(ui, panel.actions, buttons_.actions());
        } else {
            draw_connection_status(ui, body);
        }
        button_row(ui, panel.tools, buttons_.tools(), 4);
        leaving_.draw(ui);
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) {
            buttons_.cancel_confirmation();
            invitation_.reset();
            leaving_.cancel();
        }
        if (leaving_.is_open()) return;
        if (key.is_shortcut('z')) act(model().take_back());
        if (key.is_shortcut('h')) hint_.ask();
        if (key.is_shortcut('n'))
            context_.preferences.move_numbers = !context_.preferences.move_numbers;
        if (key.is_shortcut('m')) context_.preferences.sound = !context_.preferences.sound;
    }

    std::string title() const override {
        if (session_.problem()) return has_result() ? status_text(model()) : tr("Not connected");
        if (session_.reconnecting()) return tr("Reconnecting…");
        return session_.inside() ? status_text(model()) : tr("Connecting…");
    }

    /// Comes to the front when a game starts, so that its clock does not run behind a review.
    bool wants_foreground() override { return std::exchange(game_began_, false); }

    bool shows_room(const Plan& plan) const override {
        return plan.room == room_ && plan.address == session_.plan().address;
    }

    bool may_close() override { return leaving_.may_close(); }

private:
    bool has_result() const { return model().state() && state().result; }
    const RoomModel& model() const { return session_.model(); }
    const RoomState& state() const { return *model().state(); }

    void act(const Action& action) {
        // The board opens under the pointer, so a double click in the list would play a stone.
        const bool from_list = session_.plan().resume_only || !session_.plan().continues.empty();
        if (from_list && std::holds_alternative<command::Place>(action) &&
            now_ - opened_ < double_click_time)
            return;
        buttons_.cancel_confirmation();
        if (const auto refused = session_.act(action)) notify(explain(*refused), true);
    }

    void notify(std::string text, bool is_warning = false) {
        notice_ = std::move(text);
        notice_is_warning_ = is_warning;
        notice_until_ = now_ + notice_time;
    }

    void handle(const Message& message) {
        std::visit(Overloaded{
                       [&](const NumberedEvent& numbered) { handle(numbered.event); },
                       [&](const Snapshot&) { play_turn_sound(std::nullopt); },
                       [&](const ChatLine&) { tabs_.on_chat(); },
                       [&](const Refusal& refused) { notify(explain(refused), true); },
                       [](const auto&) {},
                   },
                   message);
        const ChangeTracker::Changes missed = changes_.update(model(), message);
        if (missed.result) announce_result();
        if (missed.offer) announce_offer();
    }

    void handle(const Event& event) {
        const auto* moved = std::get_if<event::Moved>(&event);
        const bool ends = std::holds_alternative<event::Over>(event);
        if (moved || ends || std::holds_alternative<event::Started>(event)) notice_.clear();
        if (moved || std::holds_alternative<event::Started>(event)) invitation_.reset();
        if (auto news = news_text(model(), event)) notify(std::move(*news));
        // Show the notice for the whole reconnection grace period.
        if (const auto* dropped = std::get_if<event::Disconnected>(&event);
            dropped && !state().settings.days)
            notice_until_ = now_ + dropped->grace;
        if (moved && moved->move) board_.on_stone_played(*moved->move, now_);
        if (moved) tabs_.on_move();
        play_turn_sound(moved ? std::optional(SoundEffect::stone) : std::nullopt);
        if (std::holds_alternative<event::Offered>(event)) announce_offer();
        game_began_ = game_began_ || std::holds_alternative<event::Started>(event);
        if (ends) announce_result();
    }

    void announce_offer() {
        if (!model().must_answer()) return;
        context_.play(SoundEffect::turn);
        // Show the offer on the review screen too, if that is on top.
        if (state().result) context_.notice = offer_text(model());
    }

    void announce_result() {
        buttons_.cancel_confirmation();
        context_.play(SoundEffect::over);
    }

    void play_turn_sound(std::optional<SoundEffect> otherwise) {
        const bool ours = model().our_turn() && !model().shares_screen();
        const auto effect =
            !std::exchange(was_our_turn_, ours) && ours ? SoundEffect::turn : otherwise;
        if (effect) context_.play(*effect);
    }

    void draw_copyable(Ui& ui, Rect row, const std::string& id, const std::string& what,
                       const std::string& value) {
        button_at_right(ui, row, {id, tr("Copy"), [this, value] {
                                      copy_to_clipboard(value);
                                      notify(tr("Copied {}.", value));
                                  }});
        ui.canvas().text(what, cut_left(row, ui.canvas().width_of(what, note_style), gap),
                         note_style);
        ui.canvas().text(value, row, {value.size() > 16 ? 14.F : 20.F, theme::text, true});
    }

    void invite(const std::string& link) {
        copy_to_clipboard(link);
        invitation_.emplace(link);
    }

    void draw_game_link(Ui& ui, Rect& body) {
        const auto link = session_.game_link();
        if (!link) return;
        Rect row = cut_top(body, 30, gap);
        button_at_right(ui, row, {"game-link", tr("Copy the link"), [this, link] {
                                      copy_to_clipboard(*link);
                                      notify(tr("The link is copied."));
                                  }});
        ui.canvas().text(*link, row, note_style);
    }

    void draw_header(Ui& ui, Rect& body) {
        if (!session_.is_offline()) {
            Rect row = cut_top(body, 30, 6);
            if (const auto link = session_.invitation(); link && !session_.problem()) {
                const bool waiting = state().status() == Status::waiting;
                button_at_right(ui, row,
                                {"invite", tr("Invite"), [this, link] { invite(*link); },
                                 waiting ? ButtonStyle::primary : ButtonStyle::normal});
            }
            draw_copyable(ui, row, "copy-code", tr("Room"), state().code);
        }
        if (!session_.hosted_at().empty()) {
            draw_copyable(ui, cut_top(body, 30, 6), "copy-host", tr("Host"),
                          to_string(session_.hosted_at().front()));
        }
        ui.canvas().text(summary(state().settings), cut_top(body, 21), {14, theme::text, true});
        ui.canvas().paragraph(meaning(state().settings.rule), body, note_style);
        cut_top(body, 10);
    }

    /// Has a fixed height, so that the move list below it does not jump.
    void draw_status(Ui& ui, Rect& body) {
        Rect area = inset(cut_top(body, 90, 2), 2, 4);
        TextStyle style = status_style;
        if (model().our_turn()) style.colour = theme::bright_accent;
        const std::string* question = buttons_.question();
        if (question) style.colour = theme::warning;
        ui.canvas().paragraph(question ? *question : status_text(model()), area, style);
        cut_top(area, 2);
        if (question) return;
        if (!notice_.empty() && ui.now() < notice_until_ &&
            (notice_is_warning_ || !state().offer)) {
            ui.canvas().paragraph(notice_, area,
                                  notice_is_warning_ ? warning_style : TextStyle{14, theme::muted});
            ui.redraw_at(notice_until_);
        } else if (state().offer) {
            ui.canvas().paragraph(offer_text(model()), area, warning_style);
        } else if (const auto arrival = arrival_text(session_)) {
            ui.canvas().paragraph(*arrival, area, warning_style);
        } else if (model().is_spectator()) {
            ui.canvas().paragraph(tr("You are watching."), area, note_style);
        } else if (state().status() == Status::waiting && !state().is_full()) {
            ui.canvas().paragraph(session_.invitation()
                                      ? tr("Invite a friend: the link works in any browser.")
                                      : tr("Give a friend the host and the room code."),
                                  area, note_style);
        }
        if (const std::vector<Button> answers = buttons_.answers(); !answers.empty()) {
            button_row(ui, cut_top(body, button_height, gap), answers);
        }
    }

    void draw_connection_status(Ui& ui, Rect& body) {
        cut_top(body, model().state() ? gap : body.height / 3);
        const auto& problem = session_.problem();
        ui.canvas().paragraph(title(), body, has_result() ? status_style : heading_style);
        cut_top(body, gap);
        if (session_.reconnecting()) {
            ui.canvas().paragraph(outage_text(model()), body, warning_style);
        }
        if (!problem) return;
        ui.canvas().paragraph(explain(*problem), body, {15, theme::warning});
        cut_top(body, 2 * gap);
        const std::vector<Button> buttons = buttons_.recovery_actions();
        button_row(ui, cut_top(body, button_height), buttons);
        cut_top(body, gap);
        draw_game_link(ui, body);
        ui.set_default_focus(buttons.front().id);
    }

    AppContext& context_;
    Session session_;
    std::function<void(const Action&)> act_ = [this](const Action& action) { act(action); };
    Hint hint_{context_.network, session_};
    BoardControl board_{context_.assets, session_, act_};
    RoomTabs tabs_{context_, session_, act_};
    LeaveDialog leaving_{context_, session_};
    GameButtons buttons_{context_, session_, hint_, leaving_, act_};
    std::string room_ = session_.plan().room;
    ChangeTracker changes_;
    std::optional<Invitation> invitation_;
    Instant opened_ = std::chrono::steady_clock::now();
    Instant now_;
    std::string notice_;
    Instant notice_until_;
    bool notice_is_warning_ = false;
    bool was_our_turn_ = false;
    bool game_began_ = false;
};

}  // namespace

std::unique_ptr<Screen> game_screen(AppContext& context, Plan plan) {
    const SessionOptions options = session_options(context, plan);
    return std::make_unique<GameScreen>(context, options, std::move(plan));
}

}  // namespace gomoku::client::window
