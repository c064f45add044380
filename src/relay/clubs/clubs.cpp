#include "clubs.hpp"

#include <concepts>
#include <type_traits>

#include "gomoku/core/overloaded.hpp"

#include "assignments.hpp"
#include "club_admission.hpp"
#include "club_commands.hpp"
#include "exports.hpp"
#include "homework_attempts.hpp"
#include "homework_drafts.hpp"
#include "relay/secrets.hpp"
#include "tournament_commands.hpp"

namespace gomoku {
namespace {

constexpr std::chrono::hours expiry_interval{6};
constexpr std::chrono::days unstarted_tournament_lasts{30};

template <class T>
bool wants_following(const T& query) {
    if constexpr (requires { query.follow; }) return query.follow;
    return true;
}

}  // namespace

struct Clubs::Parts {
    struct Finish {
        Done done;

        void operator()(ClubReply reply) const {
            auto* refused = std::get_if<Refusal>(&reply);
            refused ? done(std::move(*refused))
                    : done(answer_json(std::get<ClubAnswer>(std::move(reply))));
        }
    };

    const RoomServices& services;
    Scheduler& scheduler;
    RoomRegistry& all_rooms;
    AnalysisQueue& queue;
    const FairPlay& fair_play;

    ClubRegistry clubs{services, [this](const std::string& club, const std::string& tournament) {
                           feeds.on_change(club, false);
                           if (!tournament.empty()) rounds.on_change(tournament);
                           if (!expiry.when()) expiry.set(services.loop.now() + expiry_interval);
                       }};
    ClubRooms rooms{
        services, scheduler, all_rooms, clubs,
        [this](const std::string& club, bool is_move) { feeds.on_change(club, is_move); }};
    Feeds feeds{services, scheduler,
                [this](const ClubQuery& query, const std::string& player) {
                    return std::visit([&](const auto& held) { return this->check(held, player); },
                                      query);
                },
                [this](const ClubQuery& query, const std::string& player, WallProgress& wall) {
                    return std::visit(
                        [&](const auto& held) { return this->ask(held, player, wall); }, query);
                }};
    Rounds rounds{services, scheduler, clubs, rooms};
    Membership membership{clubs, rooms};
    TournamentViews tournament_views{services, rooms, rounds};
    ClubViews club_views{services, clubs, rooms, feeds, tournament_views};
    ClubAdmission admission{services, clubs, membership};
    TournamentCommands tournament_commands{clubs, rooms, membership};
    ClubCommands club_commands{services, clubs, rooms, membership, club_views};
    HomeworkJobs homework_jobs{clubs, queue};
    HomeworkDrafts homework_drafts{clubs, homework_jobs, fair_play};
    HomeworkAttempts homework_attempts{clubs, homework_jobs, fair_play.games()};
    Timer expiry{scheduler, [this] { erase_expired(); }};

    /// Every request about a club or a tournament passes here.
    template <class Request>
    std::variant<Access, Refusal> access_for(const Request& request,
                                             const std::shared_ptr<Origin>& origin) const {
        const std::string player = player_of(request.key);
        if constexpr (std::derived_from<Request, command::InTournament>) {
            if (auto refused = admission.guard_code(request.tournament, player, origin.get()))
                return *refused;
        }
        auto found = clubs.access(request, player, role_needed<Request>);
        if (auto* access = std::get_if<Access>(&found)) access->origin = origin;
        return found;
    }

    template <class Query>
    Outcome check(const Query& query, const std::string& player) const {
        const auto found = clubs.access(query, player, role_needed<Query>);
        const auto* refused = std::get_if<Refusal>(&found);
        return refused ? Outcome(*refused) : std::nullopt;
    }

    template <class Query>
    ClubReply ask(const Query& query, const std::string& player, WallProgress& wall) const {
        const auto found = clubs.access(query, player, role_needed<Query>);
        if (const auto* refused = std::get_if<Refusal>(&found)) return *refused;
        const auto& by = std::get<Access>(found);
        const Overloaded view{
            [&](const command::GetTournament&) { return tournament_views.tournament(by); },
            [&](const command::GetStandings& of) {
                return TournamentViews::standings(by, of.page);
            },
            [&](const command::GetPairings& of) { return tournament_views.pairings(by, of); },
            [&](const command::GetWall&) { return tournament_views.wall(by, wall); },
            [&](const command::GetClub&) { return club_views.club(by); },
            [&](const command::GetRoster& of) { return club_views.roster(by, of.page); },
            [&](const command::GetMember& of) { return club_views.member(by, of.member, of.page); },
            [&](const command::GetTournaments& of) { return ClubViews::tournaments(by, of.page); },
            [&](const command::GetClubChat& of) { return ClubViews::chat(by, of.page); },
            [&](const command::GetHomework& of) { return homework_list(by, of.page); },
            [&](const command::GetHomeworkResults& of) {
                return homework_results(by, of.assignment, of.page);
            }};
        return view(query);
    }

    template <class... Alternatives>
    void handle(const ParticipantPtr& who, const std::variant<Alternatives...>& request,
                const Finish& finish) {
        std::visit([&](const auto& held) { this->handle(who, held, finish); }, request);
    }

    template <class Request>
        requires std::derived_from<Request, command::InTournament> ||
                 std::derived_from<Request, command::InClub>
    void handle(const ParticipantPtr& who, const Request& request, const Finish& finish) {
        const auto found = access_for(request, who->origin());
        if (const auto* refused = std::get_if<Refusal>(&found)) return finish(*refused);
        const auto& access = std::get<Access>(found);
        if constexpr (std::is_constructible_v<ClubQuery, Request>) {
            WallProgress unused;
            wants_following(request)
                ? finish.done(feeds.follow(who, access.club.head().code, request, access.player))
                : finish(ask(request, access.player, unused));
        } else if constexpr (std::is_constructible_v<HomeworkCommand, Request>) {
            const Outcome refused = change_homework(clubs, access.club, request);
            refused ? finish(*refused) : finish(homework_list(access, 0));
        } else if constexpr (std::derived_from<Request, command::InClub>) {
            finish(club_commands.run(access, request));
        } else {
            run(access, request, finish);
        }
    }

    template <class Request>
        requires OneOf<Request, command::NewTournament, command::NewClub, command::UseCard>
    void handle(const ParticipantPtr& who, const Request& request, const Finish& finish) {
        if constexpr (requires { request.peek; }) {
            if (request.peek) return finish(admission.peek(request, who->origin().get()));
        }
        const auto found = admission.run(request, who->origin().get());
        if (const auto* refused = std::get_if<Refusal>(&found)) return finish(*refused);
        const auto& access = std::get<Access>(found);
        access.tournament ? finish(tournament_views.tournament(access))
                          : finish(club_views.club(access));
    }

    void handle(const ParticipantPtr& /*who*/, const command::MyClubs& mine,
                const Finish& finish) const {
        finish(club_views.clubs_of(player_of(mine.key)));
    }

    void handle(const ParticipantPtr& who, const command::StopFollowing& stop,
                const Finish& finish) {
        feeds.stop(*who, stop.what);
        finish(answer::Done{});
    }

    template <class Request>
    void serve(const Asker& asker, const Request& request) {
        const auto access = homework_jobs.admit(asker, request.club, role_needed<Request>);
        if (!access) return;
        if constexpr (role_needed<Request> == Role::member) {
            homework_attempts.serve(asker, *access, request);
        } else {
            homework_drafts.serve(asker, *access, request);
        }
    }

    /// Answers with the tournament as it is by then.
    Rounds::Done then_show(const Access& access, const Finish& finish) const {
        return [this, finish, player = access.player,
                code = access.tournament->code](Outcome refused) {
            WallProgress unused;
            finish(refused ? std::move(*refused)
                           : ask(command::GetTournament{{code}}, player, unused));
        };
    }

    template <class Command>
    void run(const Access& access, const Command& command, const Finish& finish) {
        then_show(access, finish)(tournament_commands.run(access, command));
    }

    void run(const Access& access, const command::DraftRound& draft, const Finish& finish) {
        if (!draft.discard) return rounds.draft(draft.tournament, then_show(access, finish));
        tournament_commands.discard_draft(access);
        finish(tournament_views.tournament(access));
    }

    void run(const Access& access, const command::NextRound& next, const Finish& finish) {
        rounds.start(next.tournament, next.round.value_or(access.tournament->round() + 1),
                     access.origin, then_show(access, finish));
    }

    void run(const Access& access, const command::DeleteTournament& /*erase*/,
             const Finish& finish) {
        membership.erase(access.club, *access.tournament);
        finish(answer::Done{});
    }

    bool has_expired(const Club& club) const {
        if (!club.head().standalone) return false;
        const Tournament& tournament = *club.tournament(club.head().code);
        const Millis lasts = tournament.round() == 0 ? unstarted_tournament_lasts
                                                     : services.options.keep_tournaments;
        return lasts != Millis{0} &&
               tournament.last_activity() + lasts.count() <= clubs.calendar_ms() &&
               rooms.open_games(club).empty();
    }

    void erase_expired() {
        for (auto next = clubs.all().begin(); next != clubs.all().end();) {
            if (const Club& club = (next++)->second; has_expired(club)) membership.erase(club);
        }
        if (!clubs.all().empty()) expiry.set(services.loop.now() + expiry_interval);
    }
};

Clubs::Clubs(RoomServices& services, Scheduler& scheduler, RoomRegistry& rooms,
             AnalysisQueue& queue, const FairPlay& fair_play)
    : parts_(new Parts{services, scheduler, rooms, queue, fair_play}) {
    services.host = &parts_->rooms;
}

Clubs::~Clubs() = default;

void Clubs::reopen() {
    parts_->clubs.load();
    parts_->rooms.reopen();
    parts_->erase_expired();
    for (const auto& [code, club] : parts_->clubs.all()) {
        for (const auto& [name, tournament] : club.tournaments()) parts_->rounds.on_change(name);
    }
}

bool Clubs::is_pairing() const {
    return parts_->rounds.is_pairing();
}

void Clubs::handle(const ParticipantPtr& who, const ClubRequest& request, const Done& done) {
    if (!parts_->services.archive) return done(refusal::unavailable());
    if (parts_->all_rooms.is_shut_down()) return done(refusal::shutting_down());
    parts_->handle(who, request, Parts::Finish{done});
}

void Clubs::handle(const Asker& asker, const HomeworkRequest& request) {
    std::visit([&](const auto& held) { parts_->serve(asker, held); }, request);
}

void Clubs::export_homework(const command::GetHomeworkResults& request, Done done) {
    const auto found = parts_->access_for(request, nullptr);
    if (const auto* refused = std::get_if<Refusal>(&found)) return done(*refused);
    gomoku::export_homework(*parts_->services.archive, std::get<Access>(found), request.assignment,
                            std::move(done));
}

void Clubs::export_tournament(const command::InTournament& request, ResultsFormat format,
                              const std::shared_ptr<Origin>& origin, Done done) {
    const auto found = parts_->access_for(command::GetStandings{request}, origin);
    if (const auto* refused = std::get_if<Refusal>(&found)) return done(*refused);
    export_results(*parts_->services.archive, std::get<Access>(found), format, std::move(done));
}

void Clubs::forget(const std::string& player) {
    if (parts_->all_rooms.is_shut_down()) return;
    for (const Club* club : parts_->clubs.of_player(player)) {
        if (const Member* member = club->member_with(player)) {
            club->head().standalone ? parts_->membership.remove(*club, member->id)
                                    : parts_->membership.unlink(*club, player);
        }
        if (const Organiser* organiser = club->organiser_with(player))
            parts_->membership.remove_organiser(*club, organiser->id);
    }
}

void Clubs::on_gone(Participant& who) {
    parts_->feeds.stop(who);
    parts_->homework_jobs.on_gone(who);
    parts_->homework_drafts.on_gone(who);
}

void Clubs::shut_down(const Refusal& why) {
    parts_->feeds.shut_down(why);
    parts_->homework_jobs.shut_down();
}

}  // namespace gomoku
