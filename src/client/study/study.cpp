// A study's place in its record, and what it shows there.

#include "gomoku/client/study.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace gomoku::client {

Study::Study(records::Record record)
    : record_(std::move(record)),
      rule_(review::likely_rule(record_)),
      nodes_read_(tree().size()),
      place_{{{records::GameTree::root, {record_.size}}}} {
    const std::size_t length = tree().main_line().size();
    is_library_ = length + 1 < nodes_read_;
    extend_line();
    if (!is_library_ && record_.setup.empty()) slide(static_cast<int>(length));
}

void Study::set_follows_positions(bool follows) {
    index_.reset();
    if (follows) index_.emplace(record_);
    const NodeId shown = node();
    place_ = {{{records::GameTree::root, {record_.size}}}};
    go_to(shown);
}

review::Line Study::line(std::size_t plies) const {
    review::Line line = review::line_of(record_, std::span(nodes_).first(plies), rule_);
    for (records::Stone& stone : line.setup) stone.point = orientation(0).shown(stone.point);
    for (std::size_t ply = 0; ply < plies; ++ply) line.steps[ply].move = place_.steps[ply + 1].move;
    if (plies < nodes_.size()) line.to_move_at_end = tree().colour(nodes_[plies]);
    return line;
}

bool Study::transposes_at(std::size_t plies) const {
    const Step& step = place_.steps[plies];
    return plies > 0 && step.orientation.shown(tree().move(step.node)) != step.move;
}

std::size_t Study::plies_on_main_line() const {
    const auto leaves = std::ranges::adjacent_find(place_.steps, [&](const Step& a, const Step& b) {
        const auto main = tree().first_child(a.node);
        return main && (main != b.node || a.orientation != b.orientation);
    });
    return std::min<std::size_t>(leaves - place_.steps.begin(), nodes_.size());
}

bool Study::is_on_main_line() const {
    return plies_on_main_line() == nodes_.size();
}

bool Study::contains(NodeId node) const {
    return std::ranges::all_of(tree().path_to(node), [&](NodeId each) {
        return std::ranges::count(tree().children(*tree().parent(each)), each) > 0;
    });
}

void Study::go_to(NodeId node) {
    const std::vector<NodeId> path = tree().path_to(node);
    std::vector<Step>& steps = place_.steps;
    std::size_t shared = std::min(path.size(), steps.size() - 1);
    while (shared > 0 && steps[shared].node != path[shared - 1]) --shared;
    // The player's own order of moves is kept, unless that would turn the board.
    const Orientation shown = here().orientation;
    if (shared < std::min(ply(), path.size()) && steps[shared].orientation != shown) {
        shared = 0;
        steps.front().orientation = shown;
    }
    steps.resize(shared + 1);
    for (const NodeId each : std::span(path).subspan(shared))
        append(each, steps.back().orientation);
    place_.ply = path.size();
    extend_line();
}

void Study::step(int plies) {
    slide(plies);
    extend_line();
}

void Study::slide(int plies) {
    place_.ply = std::clamp<long>(static_cast<long>(ply()) + plies, 0, std::ssize(nodes_));
    update_position();
}

void Study::visit(NodeId node) {
    const auto found = std::ranges::find(place_.steps, node, &Step::node);
    if (found == place_.steps.end()) return go_to(node);
    slide(static_cast<int>(found - place_.steps.begin()) - static_cast<int>(ply()));
}

void Study::switch_variation(int direction) {
    if (ply() == 0) return;
    const std::vector<NodeId> siblings = tree().children(*tree().parent(node()));
    const long index = std::ranges::find(siblings, node()) - siblings.begin();
    go_to(siblings[(index + direction + std::ssize(siblings)) % std::ssize(siblings)]);
}

void Study::return_to_main_line() {
    place_.ply = std::min(ply(), plies_on_main_line());
    extend_line();
}

std::vector<Point> Study::next_moves() const {
    if (index_) return index_->moves_into({position_.board, ply() + 1, position_.to_move});
    std::vector<Point> points;
    for (const NodeId child : tree().children(node())) {
        if (const Move move = tree().move(child)) points.push_back(here().orientation.shown(*move));
    }
    return points;
}

std::vector<std::string> Study::other_comments() const {
    std::vector<std::string> others;
    for (const Step& twin : twins_) {
        const std::string& text = tree().notes(twin.node).comment;
        if (!text.empty() && text != comment() && std::ranges::count(others, text) == 0)
            others.push_back(text);
    }
    return others;
}

std::vector<records::Mark> Study::marks() const {
    std::vector<records::Mark> marks;
    std::set<Point> taken;
    for (const Step& twin : twins_) {
        for (const auto& [point, shape, text] : tree().notes(twin.node).marks) {
            const Point shown = twin.orientation.shown(point);
            if (taken.insert(shown).second) marks.push_back({shown, shape, text});
        }
    }
    return marks;
}

std::vector<Study::Step> Study::twins_at(std::size_t ply) const {
    const Step& own = place_.steps[ply];
    std::vector<Step> twins{own};
    if (!index_ || ply == 0) return twins;
    Board shown(record_.size);
    for (const auto& [point, colour] : review::Position{board_at(record_, own.node)}.stones())
        shown.place(own.orientation.shown(point), colour);
    for (const auto& [node, orientation] :
         index_->find(record_, {shown, ply, tree().colour(own.node)}, own.orientation)) {
        if (node != own.node) twins.push_back({node, orientation, own.move});
    }
    return twins;
}

/// A library often ends one move order where it joins another. A game ends where it ended.
Study::Step Study::continuing_twin(std::size_t ply) const {
    const Step& own = place_.steps[ply];
    if (record_.result || tree().first_child(own.node)) return own;
    for (const Step& twin : twins_at(ply)) {
        if (tree().first_child(twin.node)) return twin;
    }
    return own;
}

void Study::append(NodeId node, Orientation orientation) {
    place_.steps.push_back({node, orientation, orientation.shown(tree().move(node))});
}

void Study::extend_line() {
    place_.steps.resize(ply() + 1);
    for (Step last = continuing_twin(ply()); tree().first_child(last.node);
         last = continuing_twin(place_.steps.size() - 1)) {
        append(*tree().first_child(last.node), last.orientation);
    }
    update_position();
}

void Study::advance(const Step& step) {
    place_.steps.resize(++place_.ply);
    place_.steps.push_back(step);
    extend_line();
}

void Study::update_position() {
    nodes_.clear();
    for (const Step& step : std::span(place_.steps).subspan(1)) nodes_.push_back(step.node);
    const review::Line so_far = line(ply());
    position_ = {board_at_end(so_far), rule_, so_far.to_move_at_end};
    is_finished_ = first_win(so_far) || position_.board.full() || position_.has_five();
    twins_ = twins_at(ply());
    const auto commented = std::ranges::find_if(
        twins_, [&](const Step& twin) { return !tree().notes(twin.node).comment.empty(); });
    commented_ = commented == twins_.end() ? node() : commented->node;
}

}  // namespace gomoku::client
