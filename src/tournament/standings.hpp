#pragma once

#include <map>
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
    /// By round: the board, or 0.
    std::vector<int> boards;
};

/// A forfeit counts as a game. A bye has its points, adds nothing to a tie-break, and is no win.
struct Standings {
    explicit Standings(const Tournament& tournament);

    /// The line in the table, from 1.
    int number_of(MemberId member) const { return numbers_.at(member); }

    /// Best first.
    std::vector<Standing> rows;

private:
    std::map<MemberId, int> numbers_;
};

}  // namespace gomoku
