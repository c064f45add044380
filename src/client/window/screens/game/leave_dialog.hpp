#pragma once

#include <cstdint>
#include <optional>

#include "gomoku/client/session.hpp"

#include "client/window/screens/app_context.hpp"

namespace gomoku::client::window {

/// Asks what is to become of our seat on a relay elsewhere. Keeping it is the default.
class LeaveDialog {
public:
    LeaveDialog(AppContext& context, Session& session) : context_(context), session_(session) {}

    /// Goes back, after asking if there is anything to ask.
    void leave();
    /// For closing the window: asks the first time, and keeps the seat the second.
    bool may_close();
    void cancel() { asking_.reset(); }
    bool is_open() const { return asking_.has_value(); }
    void draw(Ui& ui);

private:
    enum class Exit : std::uint8_t { home, window };

    bool is_in_play() const;
    bool is_waiting_over_days() const;
    bool has_lasting_seat() const;
    void keep();
    void give_up();
    void go();

    AppContext& context_;
    Session& session_;
    std::optional<Exit> asking_;
    bool settled_ = false;
};

}  // namespace gomoku::client::window
