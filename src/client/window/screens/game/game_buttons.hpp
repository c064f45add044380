#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/hint.hpp"

#include "client/window/screens/screen.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {

/// Which buttons a room shows now. A step that cannot be undone asks first, in place.
class GameButtons {
public:
    GameButtons(AppContext& context, Session& session, Hint& hint,
                std::function<void(const Action&)> act)
        : context_(context), session_(session), hint_(hint), act_(std::move(act)) {}

    /// For what the room is asking of us: an offer's answer, or a choice.
    std::vector<Button> answers();
    std::vector<Button> actions();
    std::vector<Button> tools();
    /// After a problem. The first is the likeliest.
    std::vector<Button> recovery_actions();

    /// What `actions` is waiting to have confirmed; null if nothing.
    const std::string* question() const { return pending_ ? &pending_->question : nullptr; }
    void cancel_confirmation() { pending_.reset(); }

private:
    struct PendingConfirmation {
        std::string question;
        Button confirm;
    };

    const RoomModel& model() const { return session_.model(); }
    const RoomState& state() const { return *model().state(); }

    Button for_action(std::string id, std::string label, const Action& action,
                      ButtonStyle style = ButtonStyle::normal);
    Button with_confirmation(std::string question, Button original);
    std::vector<Button> actions_in_play();
    std::vector<Button> actions_after_play();
    void leave();

    AppContext& context_;
    Session& session_;
    Hint& hint_;
    std::function<void(const Action&)> act_;
    std::optional<PendingConfirmation> pending_;
};

}  // namespace gomoku::client::window
