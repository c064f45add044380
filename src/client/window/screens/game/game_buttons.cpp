#include "game_buttons.hpp"

#include "gomoku/client/my_games.hpp"
#include "gomoku/client/wording.hpp"

namespace gomoku::client::window {

std::vector<Button> GameButtons::answers() {
    std::vector<Button> buttons;
    for (const RoomButton& spec : answer_buttons(model())) {
        // Offline an offer is answered at once, so this would only flash.
        if (spec.id != "withdraw" || !session_.is_offline()) buttons.push_back(button_for(spec));
    }
    return buttons;
}

std::vector<Button> GameButtons::actions() {
    // Cancel takes Resign's position, so that a double click cannot confirm.
    if (pending_)
        return {pending_->confirm, {"cancel", tr("Cancel"), [this] { cancel_confirmation(); }}};
    std::vector<Button> buttons;
    for (const RoomButton& spec : action_buttons(model())) {
        buttons.push_back(spec.id == "draw" && hint_.is_offered() ? hint_button()
                                                                  : button_for(spec));
    }
    if (session_.may_sit() || session_.may_sit_as_second_player()) {
        buttons.push_back({"sit",
                           session_.may_sit() ? tr("Take the seat") : tr("Sit as a second player"),
                           [this] { session_.sit(); },
                           session_.may_sit() ? ButtonStyle::primary : ButtonStyle::normal});
    }
    if (state().status() == Status::over) buttons.push_back(review_button());
    return buttons;
}

Button GameButtons::hint_button() {
    return {"hint", tr("Hint"), [this] { hint_.ask(); }, ButtonStyle::normal, hint_.may_ask()};
}

Button GameButtons::review_button() {
    return {"review", tr("Review the game"),
            [this] {
                context_.pushed_screen = review_screen(context_, record_as_seen(state()), true,
                                                       session_.game_link().value_or(""));
            },
            ButtonStyle::normal, state().ply() > 0};
}

std::vector<Button> GameButtons::tools() {
    Button exit{"leave", tr("Leave"), [this] { leave(); }, ButtonStyle::quiet};
    if (session_.plan().needs_own_relay() && session_.inside() &&
        state().status() == Status::playing &&
        !(session_.is_offline() && (state().ply() == 0 || !state().settings.start_from.empty()))) {
        if (session_.keeps_game()) {
            if (!session_.is_offline())
                exit = with_confirmation(tr("Leaving stops the game until you continue it. Leave?"),
                                         exit);
        } else {
            exit = with_confirmation(tr("Leaving ends the game for everyone. Leave?"), exit);
        }
    }
    Preferences& preferences = context_.preferences;
    return {{"background", tr("Background"), [this] { context_.next_background(); },
             ButtonStyle::quiet},
            toggle("numbers", tr("Numbers"), preferences.move_numbers),
            toggle("sound", preferences.sound ? tr("Sound") : tr("Silent"), preferences.sound),
            exit};
}

std::vector<Button> GameButtons::recovery_actions() {
    const auto* refused = std::get_if<Refusal>(&session_.problem().value());
    const bool seat_is_gone =
        refused && (refused->code == ended_while_away || refused->code == seat_gone);
    std::vector<Button> buttons;
    if (model().state() && state().result && state().ply() > 0) buttons.push_back(review_button());
    if (session_.may_watch_instead())
        buttons.push_back({"watch", tr("Watch"), [this] { session_.watch_instead(); }});
    if (session_.may_retry()) {
        buttons.push_back({"retry", seat_is_gone ? tr("Play again") : tr("Try again"),
                           [this] { session_.retry(); }});
    }
    buttons.push_back({"back", tr("Back"), [this] { leave(); }});
    buttons.front().style = ButtonStyle::primary;
    return buttons;
}

Button GameButtons::button_for(const RoomButton& spec) {
    const Button made{spec.id, spec.label, [this, action = spec.action] { act_(action); },
                      spec.primary ? ButtonStyle::primary : ButtonStyle::normal, spec.enabled};
    return spec.question.empty() ? made : with_confirmation(spec.question, made);
}

Button GameButtons::with_confirmation(std::string question, Button original) {
    Button confirm = original;
    confirm.id = "confirm";
    confirm.style = ButtonStyle::danger;
    original.press = [this, pending = PendingConfirmation{
                                std::move(question), std::move(confirm)}] { pending_ = pending; };
    return original;
}

}  // namespace gomoku::client::window
