#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tournament.hpp"

namespace gomoku {

struct Standing {
    MemberId member = 0;
    /// Shared by those whom nothing separates.
    int place = 0;
    double points = 0;
    /// The sum of the opponents' points, and the same weighted by the result against each.
    double buchholz = 0;
    double berger = 0;
    /// Points against the others who are level in those three, if all of them have met.
    double direct_encounter = 0;
    int wins = 0;
};

/// A forfeit counts as a game. A bye has its points, adds nothing to a tie-break, and is no win.
class Standings {
public:
    explicit Standings(const Tournament& tournament);

    /// Takes in a board's new result, at a fraction of the cost of starting again. The board must
    /// have had the same players.
    void update(int round, int board, const Pairing& pairing);

    /// The line in the table, from 1.
    int number_of(MemberId member) const { return numbers_[index_of(member)]; }
    /// 0 for one who was not paired.
    int board_of(MemberId member, int round) const {
        return cells_of(index_of(member))[round - 1].board;
    }

    /// Best first.
    std::vector<Standing> rows;

private:
    /// One player's round.
    struct Cell {
        int board = 0;
        /// Unset for a bye, and until the game is decided.
        std::optional<std::uint32_t> opponent;
        float points = 0;
    };

    /// Throws `std::out_of_range` for one who has not entered.
    std::size_t index_of(MemberId member) const;
    std::span<const Cell> cells_of(std::size_t player) const {
        return std::span(cells_).subspan(player * rounds_, rounds_);
    }
    void record(int round, int board, const Pairing& pairing);
    std::vector<Standing> count_scores() const;
    void order_by_direct_encounter(std::span<std::size_t> tied,
                                   std::vector<Standing>& scores) const;
    void rank();

    std::size_t rounds_;
    /// Sorted. Elsewhere a player is an index into this.
    std::vector<MemberId> members_;
    std::vector<int> seeds_;
    std::vector<int> numbers_;
    /// By player, and then by round.
    std::vector<Cell> cells_;
    /// The players, as in `rows`.
    std::vector<std::size_t> order_;
};

}  // namespace gomoku
