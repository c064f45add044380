#pragma once

#include <optional>
#include <vector>

#include "tournament.hpp"

namespace gomoku {

/// What pairing needs to know of a player.
struct Contestant {
    MemberId member = 0;
    int half_points = 0;
    std::vector<MemberId> opponents;
    /// For each of those games.
    std::vector<bool> opened;
    /// One that scored.
    bool had_bye = false;
    bool won_by_forfeit = false;
    bool is_out = false;
    /// Has asked to sit out this round.
    bool rests = false;
};

/// In order of seed, without those who withdrew before their first game.
std::vector<Contestant> contestants_of(const Tournament& tournament);

/// Nobody meets twice or has a second bye; if that cannot be, there is no pairing. Then, in order:
/// nobody opens three more or fewer than half their games or three alike running; the bye goes to
/// the lowest score; scores are close; openings alternate; a group's top half meets its bottom
/// half.
std::optional<Draft> pair_swiss(std::vector<Contestant> contestants);

/// By Berger's tables, where `round` counts from 0. Once a late entry or a rest has put those out
/// of step, it pairs as many as it can. Those who are out are paired too, and so forfeit.
std::optional<Draft> pair_round_robin(std::vector<Contestant> contestants, int round);

/// The least that it will take for all to meet.
int round_robin_rounds_left(const std::vector<Contestant>& contestants);

}  // namespace gomoku
