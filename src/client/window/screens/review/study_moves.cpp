#include "study_moves.hpp"

#include <array>
#include <string>
#include <utility>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_review.hpp"
#include "gomoku/present/openings.hpp"

#include "client/window/board/study_view.hpp"
#include "client/window/screens/move_list.hpp"

namespace gomoku::client::window {
namespace {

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

std::string opening_of(const Study& study, std::size_t plies) {
    if (plies < named_opening_stones) return {};
    return present::opening_name(study.record(), study.nodes()[named_opening_stones - 1]);
}

/// How the tree's way to this position differs from the board's.
std::string detour_text(const Study& study) {
    const bool goes_on = study.ply() < study.nodes().size();
    if (goes_on && !study.tree().first_child(study.node())) return tr("joins another line");
    for (std::size_t ply = 1; ply <= study.ply(); ++ply) {
        if (study.transposes_at(ply)) return tr("transposed");
    }
    return study.orientation(study.ply()).is_identity() ? "" : tr("turned");
}

std::string place_text(const Study& study) {
    return dotted({study.ply() == 0 ? tr("{} to move", label(study.position().to_move))
                                    : tr("Move {} of {}", study.ply(), study.nodes().size()),
                   present::decisions_text(study.record(), study.node()), detour_text(study),
                   opening_of(study, study.ply())});
}

}  // namespace

void StudyMoves::draw(Ui& ui, Rect area, StudyState& state) {
    ui.canvas().fill(area, theme::card, theme::corner);
    area = inset(area, 10, 4);
    Rect row = cut_top(area, 24, 2);
    row.width += 6;
    button_at_right(ui, row,
                    {"as-list", as_list_ ? tr("Tree") : tr("List"),
                     [this] { as_list_ = !as_list_; }, ButtonStyle::quiet});
    ui.canvas().text(place_text(state.study), row, note_style);
    if (!state.study.tree().first_child(records::GameTree::root)) {
        cut_top(area, 4);
        ui.canvas().paragraph(tr("Click the board to play moves, or set up a position."), area,
                              {14, theme::placeholder});
    } else if (as_list_) {
        draw_list(ui, area, state);
    } else {
        tree_.draw(ui, area, state);
    }
}

void StudyMoves::draw_list(Ui& ui, Rect area, StudyState& state) {
    Study& study = state.study;
    MoveList list{.board_size = study.record().size,
                  .columns = static_cast<int>(study.record().players.size()),
                  .current = static_cast<int>(study.ply()),
                  .reveals_current = std::exchange(revealed_, study.node()) != study.node(),
                  .pick = [&study](int number) { study.visit(study.nodes()[number - 1]); }};
    const review::Line line = study.line(study.nodes().size());
    for (const auto& [move, colour] : line.steps) {
        const records::NodeId node = study.nodes()[list.moves.size()];
        const review::Appraisal* appraisal = state.analyst.appraisal(list.moves.size());
        const auto flaw = appraisal ? appraisal->flaw : std::nullopt;
        list.moves.push_back({move, colour, move_suffix(study.tree(), node, flaw),
                              flaw ? colour_of(*flaw) : theme::muted,
                              present::decisions_text(study.record(), node)});
    }
    draw_move_list(ui, area, list_, state.context.assets.stones, list);
}

}  // namespace gomoku::client::window
