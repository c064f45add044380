#pragma once

// What an opening rule puts on the board besides stones.

#include <cstddef>
#include <optional>
#include <vector>

#include "gomoku/client/proposal_draft.hpp"
#include "gomoku/core/opening.hpp"

#include "client/window/ui/canvas.hpp"
#include "grid.hpp"

namespace gomoku::client::window {

struct OpeningScene {
    /// Where the next stone must go.
    std::optional<Zone> zone;
    /// In the order of their numbers.
    std::vector<Point> proposals;
    /// The move that followed them, which makes the others rejected.
    Move kept;
    std::optional<ProposalDraft::Clash> clash;

    /// Shows a proposal that followed move `ply`, in the position that it left and in the next.
    /// `last` is the last of the `shown` moves.
    void add(const OpeningDecision& decision, std::size_t ply, std::size_t shown, Move last);
};

void draw_zone(Canvas& canvas, const Grid& grid, Zone zone);
/// Where a click would put a proposal.
void draw_ghost_proposal(Canvas& canvas, const Grid& grid, Point point);
/// The numbered proposals, and the clash between two.
void draw_proposals(Canvas& canvas, const Grid& grid, const OpeningScene& scene);

}  // namespace gomoku::client::window
