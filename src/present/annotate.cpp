#include "gomoku/present/annotate.hpp"

#include "gomoku/present/names.hpp"
#include "gomoku/present/review_text.hpp"

namespace gomoku::present {
namespace {

void add_remark(records::GameTree& tree, records::NodeId node, const std::string& text) {
    std::string& comment = tree.edit_notes(node).comment;
    if (comment.find(text) == std::string::npos) comment += (comment.empty() ? "" : "\n") + text;
}

void add_line(records::GameTree& tree, records::NodeId node, std::span<const Point> line,
              Colour colour) {
    for (const Point point : line) {
        node = tree.find_or_add(node, point, colour);
        colour = review::opponent_of(colour);
    }
}

}  // namespace

void annotate(records::Record& record, std::span<const records::NodeId> nodes,
              const review::Review& review) {
    records::GameTree& tree = record.tree;
    add_remark(tree, records::GameTree::root, turning_text(review, record.size));
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        const review::Appraisal& move = review.moves[ply];
        add_remark(tree, nodes[ply], outlook_text(move));
        if (!move.flaw) continue;
        add_remark(tree, nodes[ply], tr("{}. {}", label(*move.flaw), flaw_text(move, record.size)));
        auto& annotation = tree.edit_notes(nodes[ply]).annotation;
        if (!annotation) annotation = records::Annotation::bad;
        add_line(tree, tree.parent(nodes[ply]).value(), move.better, move.step.colour);
    }
}

void add_best_lines(records::Record& record, std::span<const engine::Analysis> best) {
    constexpr records::NodeId root = records::GameTree::root;
    for (const engine::Analysis& each : best) {
        add_line(record.tree, root, each.line, record.to_move);
        add_remark(record.tree, record.tree.find_or_add(root, each.move(), record.to_move),
                   outlook_text({{each.move(), record.to_move}, each.score}));
    }
}

}  // namespace gomoku::present
