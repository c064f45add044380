#pragma once

#include <optional>
#include <vector>

#include "gomoku/protocol/settings.hpp"
#include "gomoku/review/line.hpp"

namespace gomoku::client {

/// A record with a place in it, to step through and to add variations to.
class Study {
public:
    using NodeId = records::NodeId;

    /// Starts at the end of a game, and at the beginning of a tree of variations.
    explicit Study(records::Record record);

    const records::Record& record() const { return record_; }
    const records::GameTree& tree() const { return record_.tree; }
    Rule rule() const { return rule_; }
    void set_rule(Rule rule);
    bool has_two_players() const { return record_.players.size() == 2; }

    NodeId node() const { return ply_ == 0 ? records::GameTree::root : nodes_[ply_ - 1]; }
    std::size_t ply() const { return ply_; }
    /// The moves that lead here, and the main line on from here.
    const std::vector<NodeId>& nodes() const { return nodes_; }
    /// The first so many of those.
    review::Line line(std::size_t plies) const;
    bool is_on_main_line() const;

    void go_to(NodeId node);
    /// Stops at either end.
    void step(int plies);
    /// To the next or the previous alternative to the last move.
    void switch_variation(int direction);
    /// To where this variation left the main line.
    void return_to_main_line();

    /// Follows the move, as a new variation if need be. Why not, if it cannot be played.
    std::optional<Refusal> play(Point point);
    /// Whether the last move was added here, rather than read from the record.
    bool may_remove() const { return static_cast<std::size_t>(node()) >= nodes_read_; }
    void remove();

    bool has_unsaved_moves() const { return unsaved_; }
    void mark_saved() { unsaved_ = false; }

    /// For a game against the computer from the position after so many moves, if there can be one.
    std::optional<Settings> retry_settings(std::size_t plies) const;

private:
    records::Record record_;
    Rule rule_;
    std::size_t nodes_read_;
    std::vector<NodeId> nodes_;
    std::size_t ply_ = 0;
    bool unsaved_ = false;
};

}  // namespace gomoku::client
