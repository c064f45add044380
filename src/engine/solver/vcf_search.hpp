#pragma once

#include <cstdint>
#include <limits>

#include "engine/board/position.hpp"
#include "engine/search/budget.hpp"
#include "hash_table.hpp"

namespace gomoku::engine {

/// A win's length is the number of the attacker's stones, the five included.
inline constexpr int any_length = std::numeric_limits<std::uint8_t>::max();

inline constexpr std::uint64_t any_nodes = std::numeric_limits<std::uint64_t>::max() / 2;

/// The length that is left of a limit after one more stone.
constexpr int one_shorter(int length) {
    return length == any_length ? length : length - 1;
}

/// A proved win's first move and its length, which is 0 if there is no win.
struct ForcedWin {
    Cell move = no_cell;
    int length = 0;

    explicit operator bool() const { return length > 0; }
};

struct VcfEntry {
    std::uint64_t hash = 0;
    /// A win, if `length` is not 0.
    std::uint16_t move = no_cell;
    std::uint8_t length = 0;
    /// A failure: with these arguments the search found nothing.
    std::uint8_t longest = 0;
    std::uint16_t previous = no_cell;
    std::uint8_t jumps = 0;
    std::uint8_t work = 0;
};

using VcfTable = HashTable<VcfEntry>;

/// A complete depth-first search for a win by continuous fours (VCF) for the side to move.
///
/// Most wins build each four on the one before, and most of the tree is unrelated fours in every
/// order. So it broadens iteratively: it allows no jump to an unrelated four, then one, and so on.
class VcfSearch {
public:
    static constexpr int any_jumps = std::numeric_limits<std::uint8_t>::max();

    /// The default is a complete search.
    struct Effort {
        int jumps = any_jumps;
        std::uint64_t nodes = any_nodes;
    };

    VcfSearch(Position& position, VcfTable& table, Budget& budget)
        : position_(position), table_(table), budget_(budget) {}

    /// A win of at most this length. Finding none is a proof only if the search is complete and the
    /// budget has not run out.
    ForcedWin find(int longest, Effort effort);

private:
    /// What a node may still do.
    struct Allowance {
        int longest = any_length;
        int jumps = 0;
        /// The attacker's last four.
        Cell previous = no_cell;
    };

    ForcedWin attack(Allowance allowance);
    ForcedWin try_fours(const CellSet& fours, Allowance allowance);
    int length_after(Cell four, Allowance allowance);
    bool is_known_to_fail(const VcfEntry& entry, Allowance allowance);
    bool gave_up() const { return budget_.exhausted() || budget_.nodes() > last_node_; }

    Position& position_;
    VcfTable& table_;
    Budget& budget_;
    std::uint64_t last_node_ = 0;
    /// Counts the times that a four was left out.
    std::uint64_t skips_ = 0;
};

}  // namespace gomoku::engine
