#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/room_model.hpp"

namespace gomoku::client {

/// The fifth moves that a player has marked, and may change until they are sent.
class ProposalDraft {
public:
    /// A point that could not be marked, and the marked one that it is symmetric to.
    struct Clash {
        Point point;
        Point twin;
    };

    /// Call it whenever the model has changed. The marks last as long as their turn does.
    void follow(const RoomModel& model);

    /// Whether we are to propose.
    bool is_open() const { return game_.has_value(); }
    /// In the order of their numbers.
    const std::vector<Point>& points() const { return points_; }
    /// Of the last `toggle`.
    const std::optional<Clash>& clash() const { return clash_; }

    /// The rest need it to be open.
    int wanted() const { return game_->opening().proposals_due(); }
    bool is_complete() const { return std::ssize(points_) == wanted(); }
    RoomAction command() const { return command_for(Proposal{points_}, *game_); }

    /// Marks the point, or takes its mark off. If it cannot, says why in the current language.
    std::optional<std::string> toggle(Point point);
    void clear();

private:
    std::optional<Game> game_;
    std::vector<Point> points_;
    std::optional<Clash> clash_;
};

}  // namespace gomoku::client
