#pragma once

#include "gomoku/client/change_tracker.hpp"
#include "gomoku/client/proposal_draft.hpp"
#include "gomoku/client/session.hpp"

#include "console.hpp"

namespace gomoku::client::terminal {

/// Prints what happens in a session's room: the welcome, the news, and the board once it is
/// settled.
class RoomPrinter {
public:
    RoomPrinter(Console& console, const Session& session, const ProposalDraft& draft,
                bool in_tournament)
        : console_(console), session_(session), draft_(draft), in_tournament_(in_tournament) {}

    void report(const Message& message);
    /// Call it after each poll of the session.
    void catch_up();
    void show();
    /// With the last position, if the game is over and that has not been seen.
    void print_problem() const;
    void print_invitation() const;
    void print_game_link() const;
    /// For when we enter the room in another way.
    void welcome_again() { welcomed_ = false; }

private:
    const RoomModel& model() const { return session_.model(); }
    void report_event(const Event& event);
    void report_reconnecting();
    void show_if_changed();
    void print_offer() const;
    void print_welcome() const;

    Console& console_;
    const Session& session_;
    const ProposalDraft& draft_;
    bool in_tournament_;
    ChangeTracker changes_;
    bool offer_missed_ = false;
    bool was_reconnecting_ = false;
    bool seat_was_open_ = false;
    bool welcomed_ = false;
    bool changed_ = false;
};

}  // namespace gomoku::client::terminal
