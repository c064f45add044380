#include <algorithm>
#include <cstdlib>
#include <functional>
#include <ranges>
#include <set>

#include "support/catch.hpp"
#include "support/tournament_fixture.hpp"

namespace gomoku::test {
namespace {

bool have_played(const Contestant& one, const Contestant& other) {
    return std::ranges::count(one.opponents, other.member) > 0;
}

bool breaks_balance(const Contestant& player, bool opens) {
    std::vector<bool> all = player.opened;
    all.push_back(opens);
    const auto alike = std::ranges::count(all, opens);
    const bool three_running =
        all.size() >= 3 &&
        std::all_of(all.end() - 3, all.end(), [&](bool each) { return each == opens; });
    return three_running || 2 * alike - std::ssize(all) > 2;
}

/// In order of weight: boards whose openings are out of balance, the bye's score, and the squared
/// differences in score.
using Faults = std::array<int, 3>;

Faults with_board(Faults faults, const Contestant& opener, const Contestant* other) {
    if (!other) {
        faults[1] += opener.half_points;
    } else {
        faults[0] += int{breaks_balance(opener, true)} + int{breaks_balance(*other, false)};
        faults[2] +=
            (opener.half_points - other->half_points) * (opener.half_points - other->half_points);
    }
    return faults;
}

/// Tries every pairing.
std::optional<Faults> fewest_faults(std::vector<const Contestant*> left, Faults so_far = {}) {
    if (left.empty()) return so_far;
    const Contestant& first = *left.back();
    left.pop_back();
    std::optional<Faults> best;
    const auto consider = [&](std::optional<Faults> found) {
        if (found && (!best || *found < *best)) best = found;
    };
    if (left.size() % 2 == 0 && !first.had_bye)
        consider(fewest_faults(left, with_board(so_far, first, nullptr)));
    for (const Contestant* other : left) {
        if (have_played(first, *other)) continue;
        std::vector<const Contestant*> rest = left;
        std::erase(rest, other);
        consider(fewest_faults(
            rest, std::min(with_board(so_far, first, other), with_board(so_far, *other, &first))));
    }
    return best;
}

/// Also checks that it is a pairing of just those players, with no second meeting or bye.
Faults faults_of(const Draft& draft, const std::vector<const Contestant*>& players) {
    std::set<MemberId> placed;
    const auto take = [&](MemberId id) {
        REQUIRE(placed.insert(id).second);
        const auto found = std::ranges::find(players, id, &Contestant::member);
        REQUIRE(found != players.end());
        return *found;
    };
    Faults faults{};
    for (const std::vector<MemberId>& board : draft) {
        const Contestant* opener = take(board[0]);
        const Contestant* other = board.size() == 2 ? take(board[1]) : nullptr;
        REQUIRE_FALSE((other ? have_played(*opener, *other) : opener->had_bye));
        faults = with_board(faults, *opener, other);
    }
    REQUIRE(placed.size() == players.size());
    REQUIRE(draft.size() == (players.size() + 1) / 2);
    return faults;
}

/// Late entries, withdrawals, returns and rests.
void make_untidy(Tournament& tournament, Rng& rng, int most_players) {
    const int count = static_cast<int>(tournament.entrants.size());
    if (count < most_players && rng.one_in(4))
        tournament.entrants[count + 1] = {.member = count + 1, .seed = count + 1};
    if (rng.one_in(3))
        tournament.entrants.at(rng.between(1, count)).status = rng.pick(all_of<EntryStatus>());
}

TEST_CASE("a Swiss pairs whenever brute force can, and as well", "[tournament]") {
    Rng rng(1);
    int paired = 0;
    int impossible = 0;
    for (int event = 0; event < 250; ++event) {
        Tournament tournament = tournament_of(rng.between(2, 9));
        for (int round = 0; round < 10; ++round) {
            make_untidy(tournament, rng, 9);
            const std::vector<Contestant> all = contestants_of(tournament);
            std::vector<const Contestant*> playing;
            for (const Contestant& each : all) {
                if (!each.is_out && !each.rests) playing.push_back(&each);
            }
            if (playing.size() < 2) break;
            CAPTURE(event, round);
            const std::optional<Faults> best = fewest_faults(playing);
            const std::optional<Draft> draft = pair_swiss(all);
            REQUIRE(draft.has_value() == best.has_value());
            ++(draft ? paired : impossible);
            if (!draft) break;
            REQUIRE(faults_of(*draft, playing) == *best);
            play_round(tournament, *draft, rng);
        }
    }
    CHECK((paired > 800 && impossible > 100));
}

TEST_CASE("a Swiss begins with the top half against the bottom, and a bye for the last",
          "[tournament]") {
    CHECK(next_draft(tournament_of(9)) == Draft{{1, 5}, {6, 2}, {3, 7}, {8, 4}, {9}});
}

TEST_CASE("openings stay balanced over a Swiss of a usual size", "[tournament]") {
    Rng rng(2);
    for (const int players : {12, 17, 40}) {
        Tournament tournament = tournament_of(players);
        for (int round = 0; round < (players < 20 ? 5 : 9); ++round) {
            const std::vector<Contestant> all = contestants_of(tournament);
            std::vector<const Contestant*> playing;
            for (const Contestant& each : all) playing.push_back(&each);
            const Draft draft = pair_swiss(all).value();
            REQUIRE(faults_of(draft, playing)[0] == 0);
            play_round(tournament, draft, rng);
        }
    }
}

TEST_CASE("a round robin follows Berger's tables", "[tournament]") {
    Rng rng(3);
    Tournament six = tournament_of(6, TournamentFormat::round_robin);
    CHECK(next_draft(six) == Draft{{1, 6}, {2, 5}, {3, 4}});
    play_round(six, next_draft(six).value(), rng);
    CHECK(next_draft(six) == Draft{{6, 4}, {5, 3}, {1, 2}});

    for (const int players : {2, 3, 4, 5, 8, 11, 32}) {
        Tournament tournament = tournament_of(players, TournamentFormat::round_robin);
        const int rounds = players - 1 + players % 2;
        while (tournament.status() != Status::over) {
            REQUIRE(tournament.total_rounds() == rounds);
            play_round(tournament, next_draft(tournament).value(), rng);
        }
        CHECK(tournament.round() == rounds);
        for (const Contestant& each : contestants_of(tournament)) {
            CHECK(std::ssize(std::set(each.opponents.begin(), each.opponents.end())) ==
                  players - 1);
            CHECK(std::abs(2 * std::ranges::count(each.opened, true) - (players - 1)) <= 1);
            CHECK_FALSE(each.had_bye);
        }
    }
}

TEST_CASE("in an untidy round robin, all who stay meet once", "[tournament]") {
    Rng rng(4);
    for (int event = 0; event < 100; ++event) {
        Tournament tournament = tournament_of(rng.between(3, 8), TournamentFormat::round_robin);
        for (int step = 0; tournament.status() != Status::over && tournament.players() >= 2;
             ++step) {
            REQUIRE(step < 40);
            if (step < 6) make_untidy(tournament, rng, 10);
            play_round(tournament, next_draft(tournament).value_or(Draft{}), rng);
        }
        if (tournament.status() != Status::over) continue;
        const std::vector<Contestant> all = contestants_of(tournament);
        for (const Contestant& one : all) {
            for (const Contestant& other : all) {
                const auto meetings = std::ranges::count(one.opponents, other.member);
                REQUIRE(meetings <= 1);
                REQUIRE((meetings == 1 || &one == &other || (one.is_out && other.is_out)));
            }
        }
    }
}

TEST_CASE("a swap may not bring a second meeting or a second bye", "[tournament]") {
    Rng rng(5);
    Tournament tournament = tournament_of(5);
    play_round(tournament, {{1, 2}, {3, 4}, {5}}, rng);
    CHECK(std::get<Refusal>(with_swap(tournament, 1, 2)) == refusal::no_draft());
    tournament.draft = {{1, 3}, {5, 2}, {4}};
    CHECK(std::get<Draft>(with_swap(tournament, 1, 3)) == Draft{{3, 1}, {5, 2}, {4}});
    CHECK(std::get<Draft>(with_swap(tournament, 3, 4)) == Draft{{1, 4}, {5, 2}, {3}});
    CHECK(std::get<Refusal>(with_swap(tournament, 3, 2)) == refusal::already_met());
    CHECK(std::get<Refusal>(with_swap(tournament, 5, 4)) == refusal::second_bye());
    CHECK(std::get<Refusal>(with_swap(tournament, 1, 9)) == refusal::no_such_member());
    CHECK(std::get<Refusal>(with_swap(tournament, 1, 1)) == refusal::no_such_member());
}

}  // namespace
}  // namespace gomoku::test
