#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gomoku/client/position_index.hpp"
#include "gomoku/client/study_history.hpp"
#include "gomoku/protocol/settings.hpp"
#include "gomoku/review/line.hpp"
#include "gomoku/review/position.hpp"

namespace gomoku::client {

/// A record with a place in it, to step through and to edit. All points are as the board shows
/// them, except those in `record` and `tree`.
class Study {
public:
    using NodeId = records::NodeId;

    /// Starts at the end of a game, and at the beginning of a tree of variations.
    explicit Study(records::Record record);

    const records::Record& record() const { return record_; }
    const records::GameTree& tree() const { return record_.tree; }
    /// It grows with every change to the record.
    std::uint64_t revision() const { return revision_; }
    Rule rule() const { return rule_; }
    bool has_two_players() const { return record_.players.size() == 2; }
    /// Whether it had variations when it was opened.
    bool is_library() const { return is_library_; }

    /// While this is on, a move that gives a position of the tree in any orientation or move order
    /// goes to that node. It is off at first.
    void set_follows_positions(bool follows);
    bool follows_positions() const { return index_.has_value(); }

    NodeId node() const { return here().node; }
    std::size_t ply() const { return place_.ply; }
    /// The moves that lead here, and the line on from here.
    const std::vector<NodeId>& nodes() const { return nodes_; }
    /// The first so many of those.
    review::Line line(std::size_t plies) const;
    const review::Position& position() const { return position_; }
    /// Whether somebody has won here, or the board is full.
    bool is_finished() const { return is_finished_; }
    /// From the tree's points to the board's, after so many moves.
    Orientation orientation(std::size_t plies) const { return place_.steps[plies].orientation; }
    /// Whether the tree reaches the position after so many moves by another last move.
    bool transposes_at(std::size_t plies) const;
    bool is_on_main_line() const;
    /// False once the node, or one that leads to it, has been deleted.
    bool contains(NodeId node) const;

    /// The line goes on from there by first children.
    void go_to(NodeId node);
    /// The same along the line. It stops at either end.
    void step(int plies);
    /// Like `step`, but the rest of the line is kept, so that stepping on again retraces it.
    void slide(int plies);
    /// Slides to a node of the line, and goes to any other.
    void visit(NodeId node);
    /// To the next or the previous alternative to the last move.
    void switch_variation(int direction);
    /// To where this variation left the main line.
    void return_to_main_line();

    /// Every move from here that the tree has, or that gives one of its positions.
    std::vector<Point> next_moves() const;
    /// These take in the other nodes that have this position.
    const std::string& comment() const { return tree().notes(commented_).comment; }
    std::vector<std::string> other_comments() const;
    /// At most one a point.
    std::vector<records::Mark> marks() const;

    /// Why no new stone can go there.
    std::optional<Refusal> check_move(Point point) const;
    /// Follows the move, as a new variation if need be. Why not, if it cannot be played.
    std::optional<Refusal> play(Point point);
    /// Plays as many of these as can be played, as one edit. The place stays, and they become the
    /// line on from it.
    void add_line(std::span<const Move> moves);
    void set_comment(std::string text);
    /// It replaces whatever mark its point has.
    void set_mark(const records::Mark& mark);
    void clear_mark(Point point);
    /// Makes the moves that lead here the main line.
    void promote();
    bool may_promote() const;
    /// Deletes the last move with all that follows it, and returns how many moves that was.
    std::size_t delete_variation();
    /// Replaces the starting position. It does nothing, and returns false, if the tree has moves.
    bool set_position(const review::Position& position);
    void set_rule(Rule rule);

    /// These go to where the edit was made. They return false if there was none.
    bool undo();
    bool redo();
    const StudyHistory& history() const { return history_; }
    bool has_unsaved_changes() const { return !history_.is_saved(); }
    void mark_saved();

    /// For a game against the computer from the position after so many moves, if there can be one.
    std::optional<Settings> retry_settings(std::size_t plies) const;

    // Released names, which know only of the moves that were added here.
    bool may_remove() const { return static_cast<std::size_t>(node()) >= nodes_read_; }
    void remove();
    bool has_unsaved_moves() const;

private:
    using Step = StudyPlace::Step;
    using Edit = StudyHistory::Edit;

    const Step& here() const { return place_.steps[place_.ply]; }
    std::size_t plies_on_main_line() const;
    /// That step, and then the others that have its position.
    std::vector<Step> twins_at(std::size_t ply) const;
    Step continuing_twin(std::size_t ply) const;
    void append(NodeId node, Orientation orientation);
    /// Drops the line after the place, and goes on from there by first children.
    void extend_line();
    void update_position();
    /// Goes on by one move, to that node.
    void advance(const Step& step);

    bool follow(Move move);
    std::optional<Refusal> follow_or_add(Edit& edit, Move move);
    NodeId add_node(Edit& edit, NodeId parent, Move move, Colour colour);
    void erase_marks(Edit& edit, Point point);
    void make(Edit& edit, StudyHistory::Change change);
    void commit(Edit edit);
    void swap_with_record(StudyHistory::Change& change);

    records::Record record_;
    Rule rule_;
    std::size_t nodes_read_;
    bool is_library_ = false;
    std::optional<PositionIndex> index_;
    StudyHistory history_;
    std::uint64_t revision_ = 0;
    /// Whether any were added or deleted since it was saved.
    bool moves_changed_ = false;
    StudyPlace place_;

    // These follow from the place.
    std::vector<NodeId> nodes_;
    review::Position position_;
    bool is_finished_ = false;
    std::vector<Step> twins_;
    NodeId commented_ = records::GameTree::root;
};

}  // namespace gomoku::client
