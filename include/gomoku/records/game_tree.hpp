#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/core/colour.hpp"
#include "gomoku/core/opening.hpp"
#include "gomoku/core/point.hpp"

namespace gomoku::records {

/// Stays valid while its tree lives, and means the same in a copy of the tree.
enum class NodeId : std::uint32_t {};

enum class Shape : std::uint8_t { label, circle, square, triangle, cross };

struct Mark {
    Point point;
    Shape shape = Shape::label;
    /// Only a label has one.
    std::string text;

    friend bool operator==(const Mark&, const Mark&) = default;
};

/// SGF's BM, DO, IT and TE.
enum class Annotation : std::uint8_t { bad, doubtful, interesting, good };

/// A move's comment and annotation, and the marks on the position after it.
struct Notes {
    /// UTF-8, with `\n` between lines.
    std::string comment;
    std::vector<Mark> marks;
    std::optional<Annotation> annotation;
    /// SGF properties that are preserved but not interpreted: each name with its raw `[values]`.
    std::map<std::string, std::string> properties;
    /// What the players decided after the move, under an opening rule.
    std::vector<OpeningDecision> decisions;

    friend bool operator==(const Notes&, const Notes&) = default;
};

/// Moves and their variations. The root is the starting position, and every other node is a move.
/// The tree does not validate moves: the caller must check that a point is free.
class GameTree {
public:
    static constexpr NodeId root{0};

    /// One more than the highest id. Removed nodes still count.
    std::size_t size() const { return nodes_.size(); }
    void reserve(std::size_t nodes) { nodes_.reserve(nodes); }

    std::optional<NodeId> parent(NodeId node) const { return linked(at(node).parent); }
    /// The first child continues the main line.
    std::optional<NodeId> first_child(NodeId node) const { return linked(at(node).first_child); }
    std::optional<NodeId> next_sibling(NodeId node) const { return linked(at(node).next_sibling); }
    std::vector<NodeId> children(NodeId node) const;

    /// The root has neither a move nor a colour.
    Move move(NodeId node) const;
    Colour colour(NodeId node) const { return at(node).colour; }

    /// Both references last until the next `edit_notes`.
    const Notes& notes(NodeId node) const;
    Notes& edit_notes(NodeId node);

    /// The child with that move, which is added last if there is none.
    NodeId find_or_add(NodeId parent, Move move, Colour colour);
    /// Adds a last child without looking at the others.
    NodeId add(NodeId parent, Move move, Colour colour);
    /// Takes a node out with all that follows it. It must be in the tree, and not be the root.
    void remove(NodeId node);
    /// Puts a removed node back under its parent, with all that followed it: before that sibling,
    /// or else last.
    void restore(NodeId node, std::optional<NodeId> before);

    /// The moves that follow a node by first children, without the node itself.
    std::vector<NodeId> main_line(NodeId from = root) const;
    /// The moves that lead to a node, ending with it. Empty for the root.
    std::vector<NodeId> path_to(NodeId node) const;
    /// The next node in depth-first order, so that a loop from the root visits every node.
    std::optional<NodeId> after(NodeId node) const;

    /// The same moves and notes in the same shape, whatever their ids.
    friend bool operator==(const GameTree& a, const GameTree& b);

private:
    static constexpr NodeId none{std::numeric_limits<std::uint32_t>::max()};
    static constexpr std::uint8_t pass = 0xFF;

    struct Node {
        NodeId parent = none;
        NodeId first_child = none;
        NodeId last_child = none;
        NodeId previous_sibling = none;
        NodeId next_sibling = none;
        /// A 1-based index into `notes_`, or 0: most nodes have no notes.
        std::uint32_t notes = 0;
        std::uint8_t x = pass;
        std::uint8_t y = pass;
        Colour colour = Colour::black;
    };

    static std::optional<NodeId> linked(NodeId node) {
        return node == none ? std::nullopt : std::optional(node);
    }
    const Node& at(NodeId node) const { return nodes_[static_cast<std::size_t>(node)]; }
    Node& at(NodeId node) { return nodes_[static_cast<std::size_t>(node)]; }

    std::vector<Node> nodes_ = std::vector<Node>(1);
    std::vector<Notes> notes_;
};

}  // namespace gomoku::records
