#include "gomoku/records/game_tree.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace gomoku::records {

std::vector<NodeId> GameTree::children(NodeId node) const {
    std::vector<NodeId> found;
    for (auto child = first_child(node); child; child = next_sibling(*child)) {
        found.push_back(*child);
    }
    return found;
}

Move GameTree::move(NodeId node) const {
    if (at(node).x == pass) return std::nullopt;
    return Point{at(node).x, at(node).y};
}

const Notes& GameTree::notes(NodeId node) const {
    static const Notes blank;
    return at(node).notes == 0 ? blank : notes_[at(node).notes - 1];
}

Notes& GameTree::edit_notes(NodeId node) {
    if (at(node).notes == 0) {
        notes_.emplace_back();
        at(node).notes = static_cast<std::uint32_t>(notes_.size());
    }
    return notes_[at(node).notes - 1];
}

NodeId GameTree::find_or_add(NodeId parent, Move move, Colour colour) {
    for (auto child = first_child(parent); child; child = next_sibling(*child)) {
        if (this->move(*child) == move && this->colour(*child) == colour) return *child;
    }
    return add(parent, move, colour);
}

NodeId GameTree::add(NodeId parent, Move move, Colour colour) {
    const auto node = static_cast<NodeId>(nodes_.size());
    nodes_.push_back({.parent = parent,
                      .x = move ? static_cast<std::uint8_t>(move->x) : pass,
                      .y = move ? static_cast<std::uint8_t>(move->y) : pass,
                      .colour = colour});
    restore(node, std::nullopt);
    return node;
}

void GameTree::remove(NodeId node) {
    assert(node != root);
    const NodeId previous = at(node).previous_sibling;
    const NodeId next = at(node).next_sibling;
    Node& above = at(at(node).parent);
    (previous == none ? above.first_child : at(previous).next_sibling) = next;
    (next == none ? above.last_child : at(next).previous_sibling) = previous;
}

void GameTree::restore(NodeId node, std::optional<NodeId> before) {
    Node& above = at(at(node).parent);
    const NodeId previous =
        std::exchange(before ? at(*before).previous_sibling : above.last_child, node);
    (previous == none ? above.first_child : at(previous).next_sibling) = node;
    at(node).previous_sibling = previous;
    at(node).next_sibling = before.value_or(none);
}

std::vector<NodeId> GameTree::main_line(NodeId from) const {
    std::vector<NodeId> line;
    for (auto node = first_child(from); node; node = first_child(*node)) line.push_back(*node);
    return line;
}

std::vector<NodeId> GameTree::path_to(NodeId node) const {
    std::vector<NodeId> path;
    for (; node != root; node = at(node).parent) path.push_back(node);
    std::ranges::reverse(path);
    return path;
}

std::optional<NodeId> GameTree::after(NodeId node) const {
    if (const auto child = first_child(node)) return child;
    while (node != root && !next_sibling(node)) node = at(node).parent;
    return next_sibling(node);
}

bool operator==(const GameTree& a, const GameTree& b) {
    std::optional<NodeId> in_a = GameTree::root;
    std::optional<NodeId> in_b = GameTree::root;
    for (; in_a && in_b; in_a = a.after(*in_a), in_b = b.after(*in_b)) {
        const bool alike = a.move(*in_a) == b.move(*in_b) && a.colour(*in_a) == b.colour(*in_b) &&
                           a.notes(*in_a) == b.notes(*in_b) &&
                           !a.first_child(*in_a) == !b.first_child(*in_b) &&
                           !a.next_sibling(*in_a) == !b.next_sibling(*in_b);
        if (!alike) return false;
    }
    return true;
}

}  // namespace gomoku::records
