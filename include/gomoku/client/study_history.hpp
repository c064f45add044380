#pragma once

#include <cstddef>
#include <optional>
#include <variant>
#include <vector>

#include "gomoku/client/orientation.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku::client {

/// A line of play as it is shown, and how far along it the board is.
struct StudyPlace {
    struct Step {
        /// It has this step's position. After a transposition, it is no child of the step before.
        records::NodeId node{};
        Orientation orientation;
        /// As shown.
        Move move;
    };

    /// Indexed by ply, so the first is the root.
    std::vector<Step> steps;
    std::size_t ply = 0;
};

/// A study's edits, for undo and redo.
class StudyHistory {
public:
    // Each change holds the state that the record is not in. Swapping the two does or undoes it.
    struct Link {
        records::NodeId node{};
        bool in_tree = false;
        std::optional<records::NodeId> before;
    };
    struct Order {
        records::NodeId node{};
        std::optional<records::NodeId> before;
    };
    struct Notes {
        records::NodeId node{};
        records::Notes notes;
    };
    struct Start {
        int size = 0;
        std::optional<Rule> rule;
        std::vector<records::Stone> setup;
        Colour to_move = Colour::black;
    };
    using Change = std::variant<Link, Order, Notes, Start>;

    struct Edit {
        StudyPlace before;
        StudyPlace after;
        std::vector<Change> changes;
        /// The node whose comment was typed. More typing there is part of the same edit.
        std::optional<records::NodeId> typed_at;
    };

    /// What could be redone is dropped.
    void push(Edit edit);
    bool can_undo() const { return done_ > 0; }
    bool can_redo() const { return done_ < edits_.size(); }
    /// These return the edit whose changes the caller must swap.
    Edit& undo() { return edits_[--done_]; }
    Edit& redo() { return edits_[done_++]; }
    bool is_typing_at(records::NodeId node) const;

    bool is_saved() const { return saved_at_ == done_; }
    void mark_saved() { saved_at_ = done_; }

private:
    std::vector<Edit> edits_;
    std::size_t done_ = 0;
    std::optional<std::size_t> saved_at_ = 0;
};

}  // namespace gomoku::client
