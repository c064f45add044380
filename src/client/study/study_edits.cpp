// The changes that a study makes to its record, each of which can be undone.

#include <algorithm>
#include <ranges>
#include <utility>

#include "gomoku/client/study.hpp"
#include "gomoku/core/overloaded.hpp"
#include "gomoku/core/renju.hpp"

namespace gomoku::client {
namespace {

using History = StudyHistory;

bool is_first_child(const records::GameTree& tree, records::NodeId node) {
    return tree.first_child(*tree.parent(node)) == node;
}

std::size_t count_from(const records::GameTree& tree, records::NodeId top) {
    std::size_t count = 0;
    for (std::vector pending{top}; !pending.empty(); ++count) {
        const std::vector<records::NodeId> children = tree.children(pending.back());
        pending.pop_back();
        pending.insert(pending.end(), children.begin(), children.end());
    }
    return count;
}

}  // namespace

std::optional<Refusal> Study::check_move(Point point) const {
    if (!position_.board.is_free(point)) return refusal::occupied();
    if (is_finished_) return refusal::game_over();
    if (rule_ != Rule::renju || position_.to_move != Colour::black) return std::nullopt;
    const auto foul = foul_at(position_.board, point);
    return foul ? std::optional(refusal::forbidden(*foul)) : std::nullopt;
}

std::optional<Refusal> Study::play(Point point) {
    Edit edit{place_};
    auto refused = follow_or_add(edit, point);
    commit(std::move(edit));
    return refused;
}

void Study::add_line(std::span<const Move> moves) {
    Edit edit{place_};
    for (const Move move : moves) {
        if (follow_or_add(edit, move)) break;
    }
    place_.ply = edit.before.ply;
    update_position();
    commit(std::move(edit));
}

/// Returns false if the tree has neither the move nor its position.
bool Study::follow(Move move) {
    const Orientation shown = here().orientation;
    for (const NodeId child : tree().children(node())) {
        if (shown.shown(tree().move(child)) != move) continue;
        advance({child, shown, move});
        return true;
    }
    if (!index_ || (move && check_move(*move))) return false;
    PositionIndex::Query query{position_.board, ply() + 1, position_.to_move};
    if (move) query.board.place(*move, query.mover);
    const std::vector<PositionIndex::Match> matches = index_->find(record_, query, shown);
    if (matches.empty()) return false;
    const auto best = std::ranges::max(matches, {}, [&](const PositionIndex::Match& match) {
        return std::pair(tree().first_child(match.node).has_value(),
                         tree().parent(match.node) == node());
    });
    advance({best.node, best.orientation, move});
    return true;
}

std::optional<Refusal> Study::follow_or_add(Edit& edit, Move move) {
    if (follow(move)) return std::nullopt;
    if (auto refused = move ? check_move(*move) : std::nullopt) return refused;
    Step& parent = place_.steps[ply()];
    parent = continuing_twin(ply());
    if (record_.result && ply() > 0 && !tree().first_child(node()) && !may_promote()) {
        // The game stays as it was played: what might have followed hangs from a copy of its last
        // move.
        const NodeId last = node();
        const NodeId fork = *tree().parent(last);
        const std::vector<NodeId> siblings = tree().children(fork);
        const auto copy = std::ranges::find_if(siblings, [&](NodeId each) {
            return each != last && tree().move(each) == tree().move(last);
        });
        parent.node = copy != siblings.end()
                          ? *copy
                          : add_node(edit, fork, tree().move(last), tree().colour(last));
        if (follow(move)) return std::nullopt;
    }
    const Orientation shown = parent.orientation;
    advance({add_node(edit, parent.node, shown.stored(move), position_.to_move), shown, move});
    return std::nullopt;
}

Study::NodeId Study::add_node(Edit& edit, NodeId parent, Move move, Colour colour) {
    const NodeId added = record_.tree.add(parent, move, colour);
    if (index_) index_->add(record_, added);
    edit.changes.emplace_back(History::Link{added});
    moves_changed_ = true;
    return added;
}

void Study::set_comment(std::string text) {
    if (text == comment()) return;
    Edit edit{.before = place_, .typed_at = commented_};
    if (!history_.is_typing_at(commented_))
        edit.changes.emplace_back(History::Notes{commented_, tree().notes(commented_)});
    record_.tree.edit_notes(commented_).comment = std::move(text);
    ++revision_;
    commit(std::move(edit));
}

void Study::set_mark(const records::Mark& mark) {
    Edit edit{place_};
    erase_marks(edit, mark.point);
    records::Notes notes = tree().notes(node());
    // In the order that reading a file gives them.
    const auto at = std::ranges::upper_bound(notes.marks, mark.shape, {}, &records::Mark::shape);
    notes.marks.insert(at, {here().orientation.stored(mark.point), mark.shape, mark.text});
    make(edit, History::Notes{node(), std::move(notes)});
    commit(std::move(edit));
}

void Study::clear_mark(Point point) {
    Edit edit{place_};
    erase_marks(edit, point);
    commit(std::move(edit));
}

void Study::erase_marks(Edit& edit, Point point) {
    for (const Step& twin : twins_) {
        records::Notes notes = tree().notes(twin.node);
        const auto is_there = [&](const records::Mark& mark) {
            return twin.orientation.shown(mark.point) == point;
        };
        if (std::erase_if(notes.marks, is_there) > 0)
            make(edit, History::Notes{twin.node, std::move(notes)});
    }
}

bool Study::may_promote() const {
    return !std::ranges::all_of(tree().path_to(node()),
                                [&](NodeId each) { return is_first_child(tree(), each); });
}

void Study::promote() {
    Edit edit{place_};
    for (const NodeId each : tree().path_to(node())) {
        if (!is_first_child(tree(), each))
            make(edit, History::Order{each, tree().first_child(*tree().parent(each))});
    }
    commit(std::move(edit));
}

std::size_t Study::delete_variation() {
    if (ply() == 0) return 0;
    const std::size_t count = count_from(tree(), node());
    Edit edit{place_};
    make(edit, History::Link{node()});
    --place_.ply;
    extend_line();
    commit(std::move(edit));
    return count;
}

bool Study::set_position(const review::Position& position) {
    constexpr NodeId root = records::GameTree::root;
    if (tree().first_child(root)) return false;
    Edit edit{place_};
    records::Notes notes = tree().notes(root);
    notes.marks = marks();
    std::erase_if(notes.marks,
                  [&](const records::Mark& mark) { return !position.board.contains(mark.point); });
    make(edit, History::Notes{root, std::move(notes)});
    make(edit,
         History::Start{position.board.size(), position.rule, position.stones(), position.to_move});
    place_ = {{{root, {record_.size}}}};
    update_position();
    commit(std::move(edit));
    return true;
}

void Study::set_rule(Rule rule) {
    if (record_.rule == rule) return;
    Edit edit{place_};
    make(edit, History::Start{record_.size, rule, record_.setup, record_.to_move});
    update_position();
    commit(std::move(edit));
}

bool Study::undo() {
    if (!history_.can_undo()) return false;
    Edit& edit = history_.undo();
    for (History::Change& change : std::views::reverse(edit.changes)) swap_with_record(change);
    place_ = edit.before;
    update_position();
    return true;
}

bool Study::redo() {
    if (!history_.can_redo()) return false;
    Edit& edit = history_.redo();
    for (History::Change& change : edit.changes) swap_with_record(change);
    place_ = edit.after;
    update_position();
    return true;
}

void Study::remove() {
    if (may_remove()) delete_variation();
}

void Study::mark_saved() {
    history_.mark_saved();
    moves_changed_ = false;
}

bool Study::has_unsaved_moves() const {
    if (!moves_changed_ || !has_unsaved_changes()) return false;
    for (auto each = tree().after(records::GameTree::root); each; each = tree().after(*each)) {
        if (static_cast<std::size_t>(*each) >= nodes_read_) return true;
    }
    return false;
}

void Study::make(Edit& edit, History::Change change) {
    swap_with_record(change);
    edit.changes.push_back(std::move(change));
}

void Study::commit(Edit edit) {
    if (edit.changes.empty()) return;
    edit.after = place_;
    history_.push(std::move(edit));
    ++revision_;
}

void Study::swap_with_record(History::Change& change) {
    records::GameTree& tree = record_.tree;
    const auto link = [&](History::Link& other) {
        if (other.in_tree) {
            tree.restore(other.node, other.before);
            if (index_) index_->add(record_, other.node);
        } else {
            other.before = tree.next_sibling(other.node);
            if (index_) index_->remove(record_, other.node);
            tree.remove(other.node);
        }
        other.in_tree = !other.in_tree;
        moves_changed_ = true;
    };
    const auto order = [&](History::Order& other) {
        const auto before = std::exchange(other.before, tree.next_sibling(other.node));
        tree.remove(other.node);
        tree.restore(other.node, before);
    };
    const auto notes = [&](History::Notes& other) {
        std::swap(tree.edit_notes(other.node), other.notes);
    };
    const auto start = [&](History::Start& other) {
        std::swap(record_.size, other.size);
        std::swap(record_.rule, other.rule);
        std::swap(record_.setup, other.setup);
        std::swap(record_.to_move, other.to_move);
        rule_ = review::likely_rule(record_);
    };
    std::visit(Overloaded{link, order, notes, start}, change);
    ++revision_;
}

}  // namespace gomoku::client
