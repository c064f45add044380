#include "game_buttons.hpp"

#include "gomoku/client/my_games.hpp"
#include "gomoku/client/wording.hpp"

namespace gomoku::client::window {

std::vector<Button> GameButtons::answers() {
    const auto& offer = state().offer;
    if (!model().objection(command::Claim{})) {
        const bool three = state().seats_playing().size() == 3;
        return {for_action("claim", three ? tr("Let a computer play on") : tr("Claim the game"),
                           command::Claim{}, ButtonStyle::primary)};
    }
    if (model().must_answer()) {
        return {for_action("accept", tr("Accept"), command::Accept{offer->kind, state().ply()},
                           ButtonStyle::primary),
                for_action("decline", tr("Decline"), command::Decline{offer->kind})};
    }
    std::vector<Button> buttons;
    const Turn turn = model().our_turn() ? *state().turn() : Turn{};
    buttons.reserve(turn.options.size());
    for (const Option option : turn.options) {
        buttons.push_back(for_action(std::string(name_of(option)), label(option),
                                     command::Choose{option}, ButtonStyle::primary));
    }
    if (buttons.empty() && offer && !session_.is_offline() &&
        !model().objection(command::Decline{offer->kind})) {
        buttons.push_back(for_action("withdraw", tr("Withdraw"), command::Decline{offer->kind}));
    }
    return buttons;
}

std::vector<Button> GameButtons::actions() {
    // Cancel takes Resign's position, so that a double click cannot confirm.
    if (pending_)
        return {pending_->confirm, {"cancel", tr("Cancel"), [this] { cancel_confirmation(); }}};
    if (state().status() == Status::over) return actions_after_play();
    if (model().is_spectator()) return {};
    if (state().status() == Status::playing) return actions_in_play();
    if (state().players.size() == 2 || !model().owns(state().creator)) return {};
    return {for_action("start", tr("Start with two"), command::Start{}, ButtonStyle::primary)};
}

std::vector<Button> GameButtons::actions_in_play() {
    std::vector<Button> buttons{for_action("undo", tr("Take back"), model().take_back())};
    if (state().settings.rule == Rule::renju) {
        buttons.push_back(for_action("pass", tr("Pass"), command::Pass{state().ply()}));
    }
    const Button draw = for_action("draw", tr("Draw"), command::Offer{OfferKind::draw});
    if (hint_.is_offered()) {
        buttons.push_back(
            {"hint", tr("Hint"), [this] { hint_.ask(); }, ButtonStyle::normal, hint_.may_ask()});
    } else {
        buttons.push_back(model().shares_screen()
                              ? with_confirmation(tr("End the game in a draw?"), draw)
                              : draw);
    }
    buttons.push_back(with_confirmation(tr("Give this game up?"),
                                        for_action("resign", tr("Resign"), command::Resign{})));
    return buttons;
}

std::vector<Button> GameButtons::actions_after_play() {
    const Button review{
        "review", tr("Review the game"),
        [this] { context_.pushed_screen = review_screen(context_, record_as_seen(state()), true); },
        ButtonStyle::normal, state().ply() > 0};
    if (model().is_spectator()) return {review};
    return {for_action("rematch", tr("Rematch"), command::Offer{OfferKind::rematch},
                       ButtonStyle::primary),
            review};
}

std::vector<Button> GameButtons::tools() {
    Button exit{"leave", tr("Leave"), [this] { leave(); }, ButtonStyle::quiet};
    if (session_.inside() && state().status() == Status::playing &&
        !(session_.is_offline() && (state().ply() == 0 || !state().settings.start_from.empty()))) {
        if (session_.keeps_game()) {
            if (!session_.is_offline())
                exit = with_confirmation(tr("Leaving stops the game until you continue it. Leave?"),
                                         exit);
        } else if (session_.plan().needs_own_relay()) {
            exit = with_confirmation(tr("Leaving ends the game for everyone. Leave?"), exit);
        } else if (!model().objection(command::Resign{})) {
            exit = with_confirmation(tr("Leaving gives this game up. Leave?"), exit);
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
    std::vector<Button> buttons{{"retry", tr("Try again"), [this] { session_.retry(); }},
                                {"back", tr("Back"), [this] { leave(); }}};
    if (session_.may_watch_instead()) {
        buttons.insert(buttons.begin(),
                       {"watch", tr("Watch"), [this] { session_.watch_instead(); }});
    }
    buttons.front().style = ButtonStyle::primary;
    return buttons;
}

Button GameButtons::for_action(std::string id, std::string label, const Action& action,
                               ButtonStyle style) {
    return {std::move(id), std::move(label), [this, action] { act_(action); }, style,
            !model().objection(action)};
}

Button GameButtons::with_confirmation(std::string question, Button original) {
    Button confirm = original;
    confirm.id = "confirm";
    confirm.style = ButtonStyle::danger;
    original.press = [this, pending = PendingConfirmation{
                                std::move(question), std::move(confirm)}] { pending_ = pending; };
    return original;
}

void GameButtons::leave() {
    context_.going_back = true;
}

}  // namespace gomoku::client::window
