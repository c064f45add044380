#include "study_moves.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "gomoku/client/wording_review.hpp"
#include "gomoku/present/openings.hpp"

#include "client/window/board/study_view.hpp"
#include "client/window/screens/move_list.hpp"

namespace gomoku::client::window {
namespace {

const TextStyle comment_style{14};

/// The engine's annotation or else the record's, then an ellipsis if there is a comment, and the
/// number of other variations.
std::string move_suffix(const records::GameTree& tree, records::NodeId node,
                        std::optional<review::Flaw> flaw) {
    constexpr std::array<const char*, 4> annotations{"?", "?!", "!?", "!"};
    const records::Notes& notes = tree.notes(node);
    std::string suffix = flaw ? sign(*flaw)
                         : notes.annotation
                             ? annotations[static_cast<std::size_t>(*notes.annotation)]
                             : "";
    if (!flaw && !notes.comment.empty()) suffix += " …";
    const std::size_t others = tree.children(*tree.parent(node)).size() - 1;
    return others == 0 ? suffix : suffix + " +" + std::to_string(others);
}

}  // namespace

void StudyMoves::draw(Ui& ui, Rect area) {
    const bool moved = sync_to_node(ui.canvas(), area.width - 20);
    if (!comment_.empty()) {
        const float needed = comment_style.line_height() * static_cast<float>(comment_.size()) + 13;
        draw_comment(ui, cut_bottom(area, std::min(needed, area.height / 2), 6));
    }
    MoveList list{.board_size = study_.record().size,
                  .columns = static_cast<int>(study_.record().players.size()),
                  .current = static_cast<int>(study_.ply()),
                  .reveals_current = moved,
                  .pick = [this](int number) { study_.go_to(study_.nodes()[number - 1]); }};
    for (const records::NodeId node : study_.nodes()) {
        const review::Appraisal* appraisal = analyst_.appraisal(list.moves.size());
        const auto flaw = appraisal ? appraisal->flaw : std::nullopt;
        list.moves.push_back({study_.tree().move(node), study_.tree().colour(node),
                              move_suffix(study_.tree(), node, flaw),
                              flaw ? colour_of(*flaw) : theme::muted,
                              present::decisions_text(study_.record(), node)});
    }
    if (study_.nodes().size() >= named_opening_stones)
        list.opening =
            present::opening_name(study_.record(), study_.nodes()[named_opening_stones - 1]);
    ui.canvas().fill(area, theme::card, theme::corner);
    draw_move_list(ui, inset(area, 10, 6), moves_, stones_, list);
}

bool StudyMoves::sync_to_node(Canvas& canvas, float width) {
    const std::pair wanted(study_.node(), canvas.scale());
    if (std::exchange(wrapped_for_, wanted) == wanted) return false;
    comment_scroller_ = Scroller();
    comment_.clear();
    std::istringstream text(study_.tree().notes(study_.node()).comment);
    for (std::string line; std::getline(text, line);) {
        std::ranges::move(canvas.wrap(line.empty() ? " " : line, width, comment_style),
                          std::back_inserter(comment_));
    }
    return true;
}

void StudyMoves::draw_comment(Ui& ui, Rect area) {
    ui.canvas().fill(area, theme::card, theme::corner);
    area = inset(area, 10, 6);
    const float height = comment_style.line_height();
    const auto [first, end] = comment_scroller_.show(ui, {.id = "comment", .area = area},
                                                     static_cast<int>(comment_.size()), height);
    for (int row = first; row < end; ++row)
        ui.canvas().text(comment_[row], cut_top(area, height), comment_style);
}

}  // namespace gomoku::client::window
