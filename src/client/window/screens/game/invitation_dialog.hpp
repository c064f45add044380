#pragma once

#include <optional>
#include <string>

#include "gomoku/client/invitation.hpp"

#include "client/window/ui/ui.hpp"

namespace gomoku::client::window {

/// A room's link, for playing or for watching, with its QR code. Whichever is shown is copied.
class InvitationDialog {
public:
    void open(std::string link, bool for_watching);
    void close() { shown_.reset(); }
    bool is_open() const { return shown_.has_value(); }

    /// Covers the board while it is open.
    void draw(Ui& ui, Rect board);

private:
    void show(bool for_watching);

    std::string link_;
    bool for_watching_ = false;
    std::optional<Invitation> shown_;
};

}  // namespace gomoku::client::window
