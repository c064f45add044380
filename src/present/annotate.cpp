#include "gomoku/present/annotate.hpp"

#include "gomoku/present/names.hpp"
#include "gomoku/present/review_text.hpp"

namespace gomoku::present {

void annotate(records::Record& record, std::span<const records::NodeId> nodes,
              const review::Review& review) {
    records::GameTree& tree = record.tree;
    const auto remark = [&](records::NodeId node, const std::string& text) {
        std::string& comment = tree.edit_notes(node).comment;
        if (comment.find(text) == std::string::npos)
            comment += (comment.empty() ? "" : "\n") + text;
    };
    remark(records::GameTree::root, turning_text(review, record.size));
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        const review::Appraisal& move = review.moves[ply];
        remark(nodes[ply], tr("Black's chances: {}", percent(move.chance_after())));
        if (!move.flaw) continue;
        remark(nodes[ply], tr("{}. {}", label(*move.flaw), flaw_text(move, record.size)));
        auto& annotation = tree.edit_notes(nodes[ply]).annotation;
        if (!annotation)
            annotation = move.flaw == review::Flaw::missed_win ? records::Annotation::doubtful
                                                               : records::Annotation::bad;
        records::NodeId node = tree.parent(nodes[ply]).value();
        Colour colour = move.step.colour;
        for (const Point point : move.better) {
            node = tree.find_or_add(node, point, colour);
            colour = review::opponent_of(colour);
        }
    }
}

}  // namespace gomoku::present
