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
    GameButtons(Desk& desk, Session& session, Hint& hint, std::function<void(const Action&)> act)
        : desk_(desk), session_(session), hint_(hint), act_(std::move(act)) {}

    /// For what the room is asking of us: an offer's answer, or a choice.
    std::vector<Button> answers();
    std::vector<Button> actions();
    std::vector<Button> tools();
    /// After a problem. The first is the likeliest.
    std::vector<Button> ways_out();

    /// What `actions` is waiting to have confirmed; null if nothing.
    const std::string* question() const { return doubt_ ? &doubt_->question : nullptr; }
    void drop_question() { doubt_.reset(); }

private:
    struct Doubt {
        std::string question;
        Button confirm;
    };

    const RoomModel& model() const { return session_.model(); }
    const RoomState& state() const { return *model().state(); }

    Button for_action(std::string id, std::string label, const Action& action,
                      Look look = Look::normal);
    Button after_asking(std::string question, Button asked);
    std::vector<Button> actions_in_play();
    std::vector<Button> actions_after_play();
    void leave();

    Desk& desk_;
    Session& session_;
    Hint& hint_;
    std::function<void(const Action&)> act_;
    std::optional<Doubt> doubt_;
};

}  // namespace gomoku::client::window
