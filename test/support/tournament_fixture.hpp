#pragma once

#include <string>

#include "rng.hpp"
#include "tournament/pairing.hpp"

namespace gomoku::test {

/// With the members 1 to `players`, seeded in that order.
inline Tournament tournament_of(int players, TournamentFormat format = TournamentFormat::swiss) {
    Tournament tournament{{.code = "T", .title = "Test", .format = format, .rounds = 20}};
    for (MemberId id = 1; id <= players; ++id) tournament.entrants[id] = {.member = id, .seed = id};
    return tournament;
}

inline std::optional<Draft> next_draft(const Tournament& tournament) {
    if (tournament.format == TournamentFormat::swiss) return pair_swiss(contestants_of(tournament));
    return pair_round_robin(contestants_of(tournament), tournament.round());
}

/// Plays the draft, with random results.
inline void play_round(Tournament& tournament, const Draft& draft, Rng& rng) {
    tournament.draft = draft;
    Round round = round_from_draft(tournament);
    for (Pairing& pairing : round) {
        const double points = rng.one_in(6) ? 0.5 : rng.below(2);
        if (!pairing.is_decided()) pairing.points = {points, 1 - points};
    }
    tournament.played.push_back(std::move(round));
    tournament.draft.clear();
    ++tournament.revision;
    for (auto& [id, entrant] : tournament.entrants) {
        if (entrant.status == EntryStatus::bye) entrant.status = EntryStatus::playing;
    }
}

}  // namespace gomoku::test
