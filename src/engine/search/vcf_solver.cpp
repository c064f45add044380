#include "vcf_solver.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/board/threats.hpp"

namespace gomoku::engine {
namespace {

constexpr int max_vcf_fours = 24;
/// A crowded board has too many sequences of fours; the main search covers those that are skipped.
constexpr int max_vcf_tries = 200;

bool share_a_line(Cell a, Cell b) {
    const int across = std::abs(a % stride - b % stride);
    const int down = std::abs(a / stride - b / stride);
    return std::max(across, down) <= 4 && (across == 0 || down == 0 || across == down);
}

}  // namespace

int VcfSolver::stones_to_win() {
    tries_left_ = max_vcf_tries;
    return attack(no_cell, max_vcf_fours);
}

int VcfSolver::attack(Cell previous, int fours_left) {
    const Side us = position_.to_move();
    if (const int stones = stones_to_static_win(position_)) return stones;
    // In renju any white four wins if the block is a foul for Black.
    const bool may_trap =
        position_.variant() == Variant::renju && us == white &&
        (position_.has(black, Threat::foul) || position_.has(black, Threat::likely_foul));
    const bool must_block = position_.has(other(us), Threat::five);
    const Threat least = may_trap || must_block ? Threat::four : Threat::four_and_more;
    if (fours_left == 0 || !position_.has_at_least(us, least)) return 0;

    CellSet moves = fours(position_, us);
    if (must_block) moves &= blocks(position_);
    int stones = 0;
    moves.for_each([&](Cell cell) {
        const bool builds = must_block || previous == no_cell || share_a_line(previous, cell);
        if (stones == 0 && builds && position_.threat(cell, us) >= least && tries_left_-- > 0) {
            stones = try_four(cell, fours_left - 1);
        }
    });
    return stones;
}

/// The number of stones to win against the best block, or 0 if a block refutes the four.
int VcfSolver::try_four(Cell cell, int fours_left) {
    budget_.count_node();
    position_.play(cell);
    int longest = 3;
    blocks(position_).for_each([&](Cell block) {
        if (longest == 0 || position_.is_forbidden(block, position_.to_move())) return;
        budget_.count_node();
        position_.play(block);
        const int stones = attack(cell, fours_left);
        position_.undo();
        longest = stones == 0 ? 0 : std::max(longest, stones + 2);
    });
    position_.undo();
    return longest;
}

}  // namespace gomoku::engine
