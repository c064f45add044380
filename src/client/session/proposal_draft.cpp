#include "gomoku/client/proposal_draft.hpp"

#include <algorithm>

#include "gomoku/client/wording.hpp"
#include "gomoku/core/symmetry.hpp"

namespace gomoku::client {

void ProposalDraft::follow(const RoomModel& model) {
    // The model has no state for a moment while it reconnects.
    if (!model.state()) return;
    const bool ours = model.our_turn() && model.state()->turn()->step() == StepKind::proposals;
    if (ours && model.state()->game == game_) return;
    game_ = ours ? model.state()->game : std::nullopt;
    clear();
}

std::optional<std::string> ProposalDraft::toggle(Point point) {
    clash_.reset();
    const Board& board = game_->board();
    if (!board.contains(point)) return explain(refusal::off_board());
    if (board.at(point)) return explain(refusal::occupied());
    if (std::erase(points_, point) > 0) return std::nullopt;
    if (wanted() == 1) points_.clear();
    if (const auto twin = Twins(board).clash(point, points_)) {
        clash_ = {point, *twin};
        return tr("{} is symmetric to proposal {} ({}), so they count as the same move.",
                  move_text(point, board.size()),
                  std::ranges::find(points_, *twin) - points_.begin() + 1,
                  move_text(*twin, board.size()));
    }
    if (is_complete()) return tr("All {} are marked. Take one off first, or send them.", wanted());
    points_.push_back(point);
    return std::nullopt;
}

void ProposalDraft::clear() {
    points_.clear();
    clash_.reset();
}

}  // namespace gomoku::client
