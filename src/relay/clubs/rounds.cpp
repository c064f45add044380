#include "rounds.hpp"

#include <algorithm>
#include <ranges>

#include <spdlog/spdlog.h>

#include "relay/thread_priority.hpp"
#include "tournament/pairing.hpp"

namespace gomoku {
namespace {

/// After a round could not start by itself for lack of rooms.
constexpr std::chrono::seconds retry_round_after{30};
/// Byes could make a round robin go on for ever.
constexpr int most_rounds = 200;
/// Of the round before. Moves in other rooms get through between these.
constexpr std::size_t boards_closed_at_once = 2;

Outcome objection_to_pairing(const Tournament& tournament) {
    if (tournament.unfinished() > 0) return refusal::round_unfinished();
    if (tournament.status() == Status::over) return refusal::tournament_over();
    if (tournament.round() >= most_rounds) return refusal::no_pairing();
    const auto playing = std::ranges::count(tournament.entrants | std::views::values,
                                            EntryStatus::playing, &Entrant::status);
    // In a round robin, those who have left still forfeit their games.
    const bool has_forfeits =
        tournament.format == TournamentFormat::round_robin && tournament.round() > 0;
    if (playing < (has_forfeits ? 1 : 2)) return refusal::too_few_entrants();
    return std::nullopt;
}

bool waits_to_go_on(const Tournament& tournament) {
    return tournament.automatic && tournament.draft.empty() && tournament.unfinished() == 0 &&
           tournament.status() == Status::playing && !objection_to_pairing(tournament);
}

}  // namespace

Rounds::Schedule::Schedule(Rounds& owner, const std::string& code)
    : timer(owner.scheduler_, [&owner, code] { owner.on_pause_over(code); }) {}

std::optional<Millis> Rounds::next_round_in(const std::string& code) const {
    const auto found = schedules_.find(code);
    return found == schedules_.end() ? std::nullopt : found->second.timer.time_left();
}

void Rounds::draft(const std::string& code, Done done) {
    const Club* club = clubs_.find_by_tournament(code);
    if (!club) return done(refusal::no_such_tournament());
    const Tournament& tournament = *club->tournament(code);
    if (auto refused = objection_to_pairing(tournament)) return done(std::move(refused));
    if (!tournament.draft.empty()) return done(std::nullopt);
    PairingJob& job = jobs_[code];
    job.waiting.push_back(std::move(done));
    if (job.waiting.size() > 1) return;
    if (tournament.round() == 0 && !club->head().standalone) seed_by_rating(*club, tournament);
    job.revision = tournament.revision;
    thread_.run(
        [players = contestants_of(tournament), format = tournament.format,
         round = tournament.round()] {
            lower_thread_priority();
            return format == TournamentFormat::swiss ? pair_swiss(players)
                                                     : pair_round_robin(players, round);
        },
        [this, code](auto paired) { on_paired(code, paired.value_or(std::nullopt)); });
}

void Rounds::start(const std::string& code, int round, const std::shared_ptr<Origin>& origin,
                   Done done) {
    const Club* owner = clubs_.find_by_tournament(code);
    if (!owner) return done(refusal::no_such_tournament());
    const Tournament& before = *owner->tournament(code);
    if (round >= 1 && round <= before.round()) return done(std::nullopt);
    if (round != before.round() + 1) return done(refusal::wrong_round());
    // This comes before the draft, which must not be stored without its round: after a restart it
    // would wait for an organiser.
    if (!objection_to_pairing(before) && !rooms_.close_boards(*owner, code, boards_closed_at_once))
        return services_.loop.post([=, this] { start(code, round, origin, done); });
    draft(code, [=, this, done = std::move(done)](Outcome refused) {
        const Club* club = clubs_.find_by_tournament(code);
        if (club && club->tournament(code)->round() >= round) return done(std::nullopt);
        done(refused ? std::move(refused) : begin(*club, *club->tournament(code), origin));
    });
}

void Rounds::on_change(const std::string& code) {
    const Club* club = clubs_.find_by_tournament(code);
    if (!club) {
        if (jobs_.contains(code)) jobs_[code].revision.reset();
        return void(schedules_.erase(code));
    }
    const Tournament& tournament = *club->tournament(code);
    if (!waits_to_go_on(tournament)) {
        if (schedules_.contains(code)) schedule_of(code).timer.set(std::nullopt);
        return;
    }
    Schedule& schedule = schedule_of(code);
    if (schedule.timer.when() && schedule.pause_s == tournament.pause_s) return;
    schedule.pause_s = tournament.pause_s;
    schedule.timer.set(services_.loop.now() + std::chrono::seconds(tournament.pause_s));
}

void Rounds::seed_by_rating(const Club& club, const Tournament& tournament) {
    std::vector<Entrant> entrants;
    for (const Entrant& each : tournament.entrants | std::views::values) entrants.push_back(each);
    const std::int64_t now_ms = clubs_.calendar_ms();
    std::ranges::sort(entrants, {}, [&](const Entrant& each) {
        return std::pair(-club.ratings().rating_at(each.member, now_ms).value, each.seed);
    });
    int seed = 0;
    for (const Entrant& entrant : entrants) {
        if (entrant.seed != ++seed)
            clubs_.put(club, EntrantRow{tournament.code, {entrant.member, entrant.status, seed}});
    }
}

/// If the entries or results have changed meanwhile, those who wait have it paired again.
void Rounds::on_paired(const std::string& code, std::optional<Draft> paired) {
    const auto [revision, waiting] = std::move(jobs_.extract(code).mapped());
    const Club* club = clubs_.find_by_tournament(code);
    const Tournament* tournament = club ? club->tournament(code) : nullptr;
    const bool is_current =
        tournament && tournament->revision == revision && !objection_to_pairing(*tournament);
    const bool has_failed = is_current && !paired;
    if (is_current && paired) {
        TournamentHead head = *tournament;
        head.draft = std::move(*paired);
        clubs_.put(*club, head);
    }
    for (const Done& done : waiting) has_failed ? done(refusal::no_pairing()) : draft(code, done);
}

Outcome Rounds::begin(const Club& club, const Tournament& tournament,
                      const std::shared_ptr<Origin>& origin) {
    Round round = round_from_draft(tournament);
    rooms_.close_boards(club, tournament.code, tournament.capacity());
    if (auto refused = rooms_.check_space(std::ranges::count(round, false, &Pairing::is_decided),
                                          origin.get(), &Origin::boards))
        return refused;

    schedule_of(tournament.code).origin = origin;
    ClubGame game{{tournament.code, tournament.round() + 1}};
    spdlog::info("tournament {}: round {}, with {} boards", tournament.code, game.place.round,
                 round.size());
    for (Pairing& pairing : round) {
        ++game.place.board;
        game.pairing = std::move(pairing);
        if (!game.pairing.is_decided()) game.pairing.room = rooms_.new_room_code();
        clubs_.put(club, game);
        if (!game.pairing.is_decided()) rooms_.open(club, game, origin);
    }
    for (const auto& [member, entrant] : tournament.entrants) {
        if (entrant.status == EntryStatus::bye)
            clubs_.put(club,
                       EntrantRow{tournament.code, {member, EntryStatus::playing, entrant.seed}});
    }
    return std::nullopt;
}

void Rounds::on_pause_over(std::string code) {
    const int round = clubs_.find_by_tournament(code)->tournament(code)->round() + 1;
    start(code, round, schedule_of(code).origin, [this, code](const Outcome& refused) {
        const Club* club = clubs_.find_by_tournament(code);
        if (!refused || !club) return;
        // A draft that is left would wait for an organiser.
        TournamentHead head = *club->tournament(code);
        head.draft.clear();
        head.ended = head.ended || refused->code == refusal::no_pairing.code;
        clubs_.put(*club, head);
        Timer& timer = schedule_of(code).timer;
        if (timer.when()) timer.set(services_.loop.now() + retry_round_after);
    });
}

Rounds::Schedule& Rounds::schedule_of(const std::string& code) {
    return schedules_.try_emplace(code, *this, code).first->second;
}

}  // namespace gomoku
