#include "leave_dialog.hpp"

#include "gomoku/client/wording.hpp"

#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

/// The window stands still for this long at most.
constexpr Millis resignation_wait{1500};

std::string consequences(const RoomModel& model) {
    if (model.may_claim_win())
        return tr("Your opponent did not come back, so you can claim the win before you go.");
    if (!model.state()->policy.tournament.empty() && !model.state()->settings.days) {
        return tr(
            "You can come back from the tournament. But a clock keeps running, and if you stay "
            "away for long, you may lose the game.");
    }
    if (model.state()->settings.days)
        return tr("Your seat can wait: the game is on the home screen whenever you come back.");
    return tr(
        "You can come back from the home screen. But a clock keeps running, and if you "
        "stay away for long, the others may claim the game.");
}

}  // namespace

bool LeaveDialog::is_in_play() const {
    return !session_.plan().needs_own_relay() && (session_.inside() || session_.reconnecting()) &&
           !session_.model().objection(command::Resign{});
}

bool LeaveDialog::is_waiting_over_days() const {
    const RoomModel& model = session_.model();
    return session_.inside() && !model.is_spectator() && model.state()->settings.days &&
           !model.state()->game;
}

/// Outside a game, a player's seat costs nobody anything, unless it waits for a stranger.
bool LeaveDialog::has_lasting_seat() const {
    const RoomModel& model = session_.model();
    if (is_in_play() || !session_.inside() || model.is_spectator()) return false;
    const Plan& plan = session_.plan();
    const bool pairing = plan.intent == Intent::play && plan.room.empty() && !model.state()->game;
    const Player* player = model.state()->player(model.own_seats().front());
    return !pairing && player && player->has_key;
}

void LeaveDialog::leave() {
    asking_ = Exit::home;
    if (!is_in_play() && !is_waiting_over_days()) go();
}

bool LeaveDialog::may_close() {
    if (!settled_ && has_lasting_seat()) session_.keep_seat();
    if (settled_ || !is_in_play()) return true;
    if (std::exchange(asking_, Exit::window) != Exit::window) return false;
    session_.keep_seat();
    return true;
}

void LeaveDialog::draw(Ui& ui) {
    if (!is_in_play() && !is_waiting_over_days()) cancel();
    if (!asking_) return;
    const bool claims = session_.model().may_claim_win();
    message_dialog(
        ui, {480, 200}, asking_ == Exit::window ? tr("Close the window?") : tr("Leave the room?"),
        consequences(session_.model()),
        {{"keep-seat", tr("Keep my seat"), [this] { keep(); },
          claims ? ButtonStyle::normal : ButtonStyle::primary},
         // Two ids, so that a click meant for Claim cannot resign if the opponent returns.
         {claims ? "claim" : "give-up",
          claims         ? tr("Claim the game")
          : is_in_play() ? tr("Resign")
                         : tr("Give the seat up"),
          [this] { give_up(); }, claims ? ButtonStyle::primary : ButtonStyle::danger,
          session_.inside()},
         {"stay", tr("Cancel"), [this] { cancel(); }}},
        [this] { cancel(); });
    ui.set_default_focus(claims ? "claim" : "keep-seat");
}

void LeaveDialog::keep() {
    session_.keep_seat();
    go();
}

void LeaveDialog::give_up() {
    if (!session_.give_up(resignation_wait))
        context_.notice = tr("The relay could not be reached, so your seat is kept.");
    go();
}

void LeaveDialog::go() {
    settled_ = true;
    (asking_ == Exit::window ? context_.quitting : context_.going_back) = true;
    cancel();
}

}  // namespace gomoku::client::window
