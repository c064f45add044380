#include "gomoku/client/study.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::client {

Study::Study(records::Record record)
    : record_(std::move(record)),
      rule_(review::likely_rule(record_)),
      nodes_read_(tree().size()),
      nodes_(tree().main_line()) {
    if (nodes_.size() + 1 == nodes_read_ && record_.setup.empty()) ply_ = nodes_.size();
}

void Study::set_rule(Rule rule) {
    record_.rule = rule_ = rule;
}

review::Line Study::line(std::size_t plies) const {
    review::Line line = review::line_of(record_, std::span(nodes_).first(plies), rule_);
    if (plies < nodes_.size()) line.to_move_at_end = tree().colour(nodes_[plies]);
    return line;
}

bool Study::is_on_main_line() const {
    return std::all_of(nodes_.begin(), nodes_.end(), [&](NodeId each) {
        return tree().first_child(*tree().parent(each)) == each;
    });
}

void Study::go_to(NodeId node) {
    nodes_ = tree().path_to(node);
    ply_ = nodes_.size();
    std::ranges::copy(tree().main_line(node), std::back_inserter(nodes_));
}

void Study::step(int plies) {
    ply_ = std::clamp<long>(static_cast<long>(ply_) + plies, 0, std::ssize(nodes_));
    go_to(node());
}

void Study::switch_variation(int direction) {
    if (ply_ == 0) return;
    const std::vector<NodeId> siblings = tree().children(*tree().parent(node()));
    const long index = std::ranges::find(siblings, node()) - siblings.begin();
    go_to(siblings[(index + direction + std::ssize(siblings)) % std::ssize(siblings)]);
}

void Study::return_to_main_line() {
    while (!is_on_main_line()) step(-1);
}

std::optional<Refusal> Study::play(Point point) {
    for (const NodeId child : tree().children(node())) {
        if (tree().move(child) != point) continue;
        go_to(child);
        return std::nullopt;
    }
    const review::Line so_far = line(ply_);
    if (!board_at(record_, node()).is_free(point)) return refusal::occupied();
    if (first_win(so_far)) return refusal::game_over();
    if (record_.result && ply_ > 0 && ply_ == nodes_.size() && is_on_main_line()) {
        // The game stays as it was played: what might have followed hangs from a copy of its last
        // move.
        const NodeId last = node();
        const NodeId parent = *tree().parent(last);
        const std::vector<NodeId> siblings = tree().children(parent);
        const auto copy = std::ranges::find_if(siblings, [&](NodeId each) {
            return each != last && tree().move(each) == tree().move(last);
        });
        go_to(copy != siblings.end()
                  ? *copy
                  : record_.tree.add(parent, tree().move(last), tree().colour(last)));
    }
    go_to(record_.tree.find_or_add(node(), point, so_far.to_move_at_end));
    unsaved_ = true;
    return std::nullopt;
}

void Study::remove() {
    if (!may_remove()) return;
    const NodeId parent = *tree().parent(node());
    record_.tree.remove(node());
    go_to(parent);
    unsaved_ = false;
    for (auto each = tree().after(records::GameTree::root); each && !unsaved_;
         each = tree().after(*each)) {
        unsaved_ = static_cast<std::size_t>(*each) >= nodes_read_;
    }
}

}  // namespace gomoku::client
