#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/hint.hpp"
#include "gomoku/client/room_buttons.hpp"

#include "client/window/screens/app_context.hpp"
#include "client/window/ui/widgets.hpp"
#include "leave_dialog.hpp"

namespace gomoku::client::window {

/// The game screen's buttons.
class GameButtons {
public:
    GameButtons(AppContext& context, Session& session, Hint& hint, LeaveDialog& leaving,
                bool in_tournament, std::function<void(const RoomAction&)> act)
        : context_(context),
          session_(session),
          hint_(hint),
          leaving_(leaving),
          in_tournament_(in_tournament),
          act_(std::move(act)) {}

    /// For the status card: what the room asks of us, or the next thing to do outside a game.
    std::vector<Button> answers();
    /// Draws those, with a choice of level beside a rematch against computers.
    void draw_answers(Ui& ui, Rect row, const std::vector<Button>& buttons);
    /// For an offer or a claim alone.
    std::vector<Button> replies();
    /// What we may do during a game, and the last game's review before one.
    std::vector<Button> actions();
    std::vector<Button> tools();
    /// Buttons shown after a connection problem. The first is the default.
    std::vector<Button> recovery_actions();

    void on_result();

private:
    struct LastGame {
        records::Record record;
        std::string link;
        std::optional<Colour> own;
    };

    const RoomModel& model() const { return session_.model(); }
    const RoomState& state() const { return *model().state(); }
    bool has_finished_game() const {
        return model().state() && state().result && state().ply() > 0;
    }
    bool may_change_level() const;

    Button button_for(const RoomButton& spec);
    Button review_button(std::string label);
    Button leave_button();
    void rematch();
    /// For review, since the room forgets it when a newcomer sits down.
    void keep_finished_game();

    AppContext& context_;
    Session& session_;
    Hint& hint_;
    LeaveDialog& leaving_;
    bool in_tournament_;
    std::function<void(const RoomAction&)> act_;
    std::optional<LastGame> last_game_;
    int next_level_ = 1;
};

}  // namespace gomoku::client::window
