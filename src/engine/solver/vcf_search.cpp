#include "vcf_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <span>

#include "engine/board/threats.hpp"
#include "forcing_moves.hpp"

namespace gomoku::engine {
namespace {

/// Past this, broadening by one more costs about as much as a complete search.
constexpr int most_counted_jumps = 2;

/// The fours that are in line with a stone of the side to move.
CellSet fours_through(const Position& position, Cell stone, const CellSet& fours) {
    CellSet found;
    for (int direction = 0; direction < 4; ++direction) {
        position.for_each_along(stone, direction, [&](Cell cell, int) {
            if (fours.contains(cell) && makes_four(position, cell, position.to_move(), direction))
                found.add(cell);
        });
    }
    return found;
}

/// Whether a four does more than use itself up, if this many jumps may follow it.
bool is_promising(const Position& position, Cell four, int jumps) {
    const Side us = position.to_move();
    const Shape least = jumps > 0 ? Shape::open_two : Shape::closed_three;
    int lines = 0;
    for (int direction = 0; direction < 4; ++direction)
        lines += position.shape(four, us, direction) >= least ? 1 : 0;
    if (lines > 1 || position.threat(four, us) == Threat::open_four) return true;
    if (position.variant() != Variant::renju || us == black) return false;
    // Black's block may be a foul, or prepare one.
    const Threat block = position.threat(block_of_four(position, four, us), black);
    return jumps > 0 || block == Threat::foul || block == Threat::likely_foul;
}

}  // namespace

ForcedWin VcfSearch::find(int longest, Effort effort) {
    last_node_ = budget_.nodes() + effort.nodes;
    for (int jumps = 0;; jumps = jumps < most_counted_jumps ? jumps + 1 : any_jumps) {
        skips_ = 0;
        const ForcedWin win = attack({longest, jumps});
        if (win || skips_ == 0 || jumps >= effort.jumps || gave_up()) return win;
    }
}

ForcedWin VcfSearch::attack(Allowance allowance) {
    const Side us = position_.to_move();
    if (allowance.longest < 1) return {};
    if (position_.has(us, Threat::five)) return {position_.cells(us, Threat::five).first(), 1};
    if (allowance.longest < 2) return {};
    const CellSet fours = playable_fours(position_);
    if (fours.empty()) return {};

    if (const VcfEntry* known = table_.find(position_.hash())) {
        if (known->length > 0 && known->length <= allowance.longest)
            return {known->move, known->length};
        if (is_known_to_fail(*known, allowance)) return {};
    }
    const std::uint64_t skips_before = skips_;
    const std::uint64_t nodes_before = budget_.nodes();
    const ForcedWin win = try_fours(fours, allowance);
    if (!win && gave_up()) return {};

    VcfEntry& entry = table_.find_or_add(position_.hash());
    if (win) {
        entry.move = static_cast<std::uint16_t>(win.move);
        entry.length = static_cast<std::uint8_t>(win.length);
    } else {
        entry.longest = static_cast<std::uint8_t>(allowance.longest);
        entry.previous = static_cast<std::uint16_t>(allowance.previous);
        entry.jumps =
            static_cast<std::uint8_t>(skips_ == skips_before ? any_jumps : allowance.jumps);
    }
    entry.work = std::max(
        entry.work, static_cast<std::uint8_t>(std::bit_width(budget_.nodes() - nodes_before)));
    return win;
}

bool VcfSearch::is_known_to_fail(const VcfEntry& entry, Allowance allowance) {
    if (entry.longest < allowance.longest) return false;
    if (entry.jumps == any_jumps) return true;
    // After another four, a move that was in line may cost a jump.
    const int needed = allowance.jumps + (entry.previous == allowance.previous ? 0 : 1);
    if (entry.jumps < needed) return false;
    ++skips_;
    return true;
}

ForcedWin VcfSearch::try_fours(const CellSet& fours, Allowance allowance) {
    const Side us = position_.to_move();
    const bool must_block = position_.has(other(us), Threat::five);
    const bool tries_all = must_block || allowance.jumps == any_jumps;
    const bool is_free = must_block || allowance.previous == no_cell;
    const CellSet in_line = is_free ? fours : fours_through(position_, allowance.previous, fours);

    // Each packs a rank above the cell: the fours in line first, then the greater threats.
    std::array<int, max_points> moves;
    std::size_t count = 0;
    fours.for_each([&](Cell cell) {
        const Threat threat = position_.threat(cell, us);
        const bool is_jump = !in_line.contains(cell) && threat != Threat::open_four;
        const int jumps = allowance.jumps - (is_jump ? 1 : 0);
        if (!tries_all && (jumps < 0 || !is_promising(position_, cell, jumps))) {
            ++skips_;
            return;
        }
        moves[count++] =
            ((is_jump ? 0 : threat_count) + static_cast<int>(threat)) * cell_count + cell;
    });
    std::sort(moves.data(), moves.data() + count, std::greater());

    for (const int packed : std::span(moves).first(count)) {
        const Cell four = packed % cell_count;
        const bool costs_jump = packed / cell_count < threat_count && allowance.jumps != any_jumps;
        const int length = length_after(
            four, {one_shorter(allowance.longest), allowance.jumps - (costs_jump ? 1 : 0), four});
        if (length > 0) return {four, length + 1};
        if (gave_up()) break;
    }
    return {};
}

/// The length of the win that is left after the four and the best block, or 0 if a block holds.
int VcfSearch::length_after(Cell four, Allowance allowance) {
    // In caro one stone may stop two fours.
    if (position_.threat(four, position_.to_move()) == Threat::open_four && !is_caro(position_))
        return 1;
    budget_.count_node();
    position_.play(four);
    int longest = 1;
    legal_blocks(position_).for_each([&](Cell block) {
        if (longest == 0) return;
        budget_.count_node();
        position_.play(block);
        const ForcedWin win = attack(allowance);
        position_.undo();
        longest = win ? std::max(longest, win.length) : 0;
    });
    position_.undo();
    return longest;
}

}  // namespace gomoku::engine
