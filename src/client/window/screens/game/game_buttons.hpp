#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/hint.hpp"
#include "gomoku/client/room_buttons.hpp"

#include "client/window/screens/screen.hpp"
#include "client/window/ui/widgets.hpp"
#include "leave_dialog.hpp"

namespace gomoku::client::window {

/// The game screen's buttons. An action that cannot be undone asks for confirmation inline.
class GameButtons {
public:
    GameButtons(AppContext& context, Session& session, Hint& hint, LeaveDialog& leaving,
                std::function<void(const Action&)> act)
        : context_(context),
          session_(session),
          hint_(hint),
          leaving_(leaving),
          act_(std::move(act)) {}

    /// Buttons that answer an offer, make an opening choice, or claim the game.
    std::vector<Button> answers();
    std::vector<Button> actions();
    std::vector<Button> tools();
    /// Buttons shown after a connection problem. The first is the default.
    std::vector<Button> recovery_actions();

    /// The text of the pending confirmation; null if there is none.
    const std::string* question() const { return pending_ ? &pending_->question : nullptr; }
    void cancel_confirmation() { pending_.reset(); }

private:
    struct PendingConfirmation {
        std::string question;
        Button confirm;
    };

    const RoomModel& model() const { return session_.model(); }
    const RoomState& state() const { return *model().state(); }

    Button button_for(const RoomButton& spec);
    Button with_confirmation(std::string question, Button original);
    Button hint_button();
    Button review_button();
    void leave() { leaving_.leave(); }

    AppContext& context_;
    Session& session_;
    Hint& hint_;
    LeaveDialog& leaving_;
    std::function<void(const Action&)> act_;
    std::optional<PendingConfirmation> pending_;
};

}  // namespace gomoku::client::window
