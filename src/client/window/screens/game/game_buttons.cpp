#include "game_buttons.hpp"

#include "gomoku/client/my_games.hpp"
#include "gomoku/client/problem.hpp"
#include "gomoku/client/wording.hpp"

#include "client/window/screens/screens.hpp"
#include "client/window/screens/settings/rule_pickers.hpp"
#include "client/window/ui/layout.hpp"

namespace gomoku::client::window {

std::vector<Button> GameButtons::replies() {
    std::vector<Button> buttons;
    for (const RoomButton& spec : answer_buttons(model())) {
        // Offline an offer is answered at once, so this would only flash.
        if (spec.id != "withdraw" || !session_.is_offline()) buttons.push_back(button_for(spec));
    }
    return buttons;
}

std::vector<Button> GameButtons::answers() {
    std::vector<Button> buttons = replies();
    if (buttons.empty() && state().status() != Status::playing) {
        for (const RoomButton& spec : action_buttons(model())) buttons.push_back(button_for(spec));
    }
    if (session_.may_sit() || session_.may_sit_as_second_player()) {
        buttons.push_back(
            {"sit", session_.may_sit() ? tr("Take the free seat") : tr("Sit as a second player"),
             [this] { session_.sit(); },
             session_.may_sit() ? ButtonStyle::primary : ButtonStyle::normal});
    }
    if (in_tournament_ && (state().result || model().is_spectator())) {
        buttons.push_back({"tournament", tr("Back to the tournament"), [this] { leaving_.leave(); },
                           state().result ? ButtonStyle::primary : ButtonStyle::normal});
    }
    if (has_finished_game()) buttons.push_back(review_button(tr("Review")));
    return buttons;
}

void GameButtons::draw_answers(Ui& ui, Rect row, const std::vector<Button>& buttons) {
    if (may_change_level()) level_stepper(ui, cut_left(row, 130, 6), next_level_);
    button_row(ui, row, buttons, 6);
}

std::vector<Button> GameButtons::actions() {
    if (!state().game && last_game_) return {review_button(tr("Review the last game"))};
    if (state().status() != Status::playing) return {};
    std::vector<Button> buttons;
    for (const RoomButton& spec : action_buttons(model())) {
        buttons.push_back(spec.id == "draw" && hint_.is_offered()
                              ? Button{"hint", tr("Hint"), [this] { hint_.ask(); },
                                       ButtonStyle::normal, hint_.may_ask()}
                              : button_for(spec));
    }
    return buttons;
}

std::vector<Button> GameButtons::tools() {
    Preferences& preferences = context_.preferences;
    const auto opens = [this](auto screen) {
        return [this, screen] { context_.pushed_screen = screen(context_); };
    };
    return {{"background", tr("Background"), opens(background_screen), ButtonStyle::quiet},
            toggle("numbers", tr("Numbers"), preferences.move_numbers),
            toggle("sound", preferences.sound ? tr("Sound") : tr("Silent"), preferences.sound),
            {"help", " ? ", opens(help_screen), ButtonStyle::quiet},
            leave_button()};
}

std::vector<Button> GameButtons::recovery_actions() {
    const bool seat_is_gone =
        has_code(session_.problem(), ended_while_away) || has_code(session_.problem(), seat_gone);
    std::vector<Button> buttons;
    if (has_finished_game()) buttons.push_back(review_button(tr("Review")));
    if (session_.may_watch_instead())
        buttons.push_back({"watch", tr("Watch"), [this] { session_.watch_instead(); }});
    if (session_.may_retry()) {
        buttons.push_back({"retry", seat_is_gone ? tr("Play again") : tr("Try again"),
                           [this] { session_.retry(); }});
    }
    if (last_game_ && !(model().state() && state().game))
        buttons.push_back(review_button(tr("Review")));
    buttons.push_back({"back", tr("Back"), [this] { leaving_.leave(); }});
    buttons.front().style = ButtonStyle::primary;
    return buttons;
}

void GameButtons::on_result() {
    next_level_ = model().computer_level().value_or(state().settings.level);
    keep_finished_game();
}

void GameButtons::keep_finished_game() {
    if (!has_finished_game()) return;
    const std::vector<Seat>& seats = model().own_seats();
    last_game_ = {record_as_seen(state()), session_.game_link().value_or(""),
                  seats.size() == 1 ? colour_in_record(state(), seats.front()) : std::nullopt};
}

bool GameButtons::may_change_level() const {
    return state().result &&
           !model().objection(command::Offer{.kind = OfferKind::rematch, .level = next_level_});
}

Button GameButtons::button_for(const RoomButton& spec) {
    Button made{spec.id,
                spec.label,
                [this, action = spec.action] { act_(action); },
                spec.primary ? ButtonStyle::primary : ButtonStyle::normal,
                spec.enabled,
                spec.question};
    if (spec.id == "rematch" && may_change_level()) made.press = [this] { rematch(); };
    return made;
}

Button GameButtons::review_button(std::string label) {
    return {"review", std::move(label), [this] {
                // A game that ended while we were away comes with no message.
                keep_finished_game();
                context_.pushed_screen = review_screen(context_, last_game_->record, true,
                                                       last_game_->link, last_game_->own);
            }};
}

Button GameButtons::leave_button() {
    Button leave{"leave", in_tournament_ ? tr("Back") : tr("Leave"), [this] { leaving_.leave(); },
                 ButtonStyle::quiet};
    if (!session_.plan().needs_own_relay() || !session_.inside() ||
        state().status() != Status::playing)
        return leave;
    if (session_.is_offline() && (state().ply() == 0 || !state().settings.start_from.empty()))
        return leave;
    if (!session_.keeps_game()) {
        leave.question = tr("Leaving ends the game for everyone. Leave?");
    } else if (!session_.is_offline()) {
        leave.question = tr("Leaving stops the game until you continue it. Leave?");
    }
    return leave;
}

void GameButtons::rematch() {
    if (next_level_ != model().computer_level()) context_.preferences.settings.level = next_level_;
    act_(command::Offer{.kind = OfferKind::rematch, .level = next_level_});
}

}  // namespace gomoku::client::window
