#pragma once

#include <optional>
#include <string>

#include "gomoku/client/session.hpp"

#include "client/window/screens/tournament_board.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/ui.hpp"

namespace gomoku::client::window {

/// Says what is happening in a room, and what it asks of us, above the buttons that answer.
class StatusCard {
public:
    StatusCard(const Session& session, const TournamentBoard& tournament)
        : session_(session), tournament_(tournament) {}

    /// Shows the text for a few seconds.
    void notify(std::string text, Instant now, bool is_warning = false);
    void clear_notice() { notice_.reset(); }

    /// With `has_answers` it leaves `layout.answers` free.
    void draw(Ui& ui, const RoomLayout& layout, bool has_answers) const;
    /// The result, in large letters. There must be one.
    void draw_result(Canvas& canvas, Rect& area) const;

private:
    struct Line {
        std::string text;
        bool is_warning = false;
    };

    /// What the opening rule wants stands between the status and the news, and is never cut.
    void draw_opening(Ui& ui, Rect area) const;
    /// The most pressing thing that the status does not say.
    Line second_line(Ui& ui) const;
    std::string question() const;
    std::string advice(Ui& ui) const;
    std::string tournament_advice(Ui& ui) const;

    const Session& session_;
    const TournamentBoard& tournament_;
    std::optional<Line> notice_;
    Instant notice_until_;
};

}  // namespace gomoku::client::window
