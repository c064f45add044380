#include "club_views.hpp"

#include <cmath>

#include "paging.hpp"
#include "relay/dates.hpp"
#include "relay/secrets.hpp"

namespace gomoku {
namespace {

// With the longest names and texts, each of these keeps a message within its limit.
constexpr std::size_t members_a_page = 100;
constexpr std::size_t entries_a_page = 50;
constexpr std::size_t chat_lines_a_page = 30;
constexpr std::size_t points_of_a_graph = 200;

int rounded(double rating) {
    return static_cast<int>(std::lround(rating));
}

/// Newest first.
std::vector<const Tournament*> tournaments_of(const Club& club) {
    std::vector<const Tournament*> all;
    for (const auto& [code, tournament] : club.tournaments()) all.push_back(&tournament);
    std::ranges::stable_sort(all, std::greater(),
                             [](const Tournament* each) { return each->created; });
    return all;
}

MemberGame game_of(const Club& club, MemberId member, const RatingHistory::Step& step) {
    const RatedGame& game = *step.game;
    const std::size_t seat = game.players[0] == member ? 0 : 1;
    const Tournament* tournament = club.tournament(game.tournament);
    return {game.players[1 - seat],
            club.name_of(game.players[1 - seat]),
            game.points[seat],
            seat == 0,
            in_seconds(game.finished),
            rounded(step.after.value),
            game.game,
            game.tournament,
            tournament ? tournament->title : ""};
}

}  // namespace

answer::Club ClubViews::club(const Access& access) const {
    const ClubHead& head = access.club.head();
    const bool no_chat = services_.options.no_chat;
    answer::Club view{head.code,         access.club.title(),
                      head.standalone,   head.chat && !no_chat,
                      no_chat,           static_cast<int>(access.club.members().size()),
                      access.organises()};
    view.page_url = services_.options.page;
    if (const Member* member = access.member()) {
        view.you = summary(access, *member, rooms_by_member(access.club));
        view.challenges = challenges_of(access.club, member->id);
        view.homework = access.club.homework_left(member->id);
    }
    if (!view.organiser) return view;
    view.invitation = head.invitation;
    for (const Organiser& each : head.organisers)
        view.organisers.push_back({each.id, each.name, each.player == access.player});
    return view;
}

answer::Roster ClubViews::roster(const Access& access, int page) const {
    answer::Roster view{{}, access.club.head().code};
    const RoomsByMember rooms = rooms_by_member(access.club);
    for (const auto& [id, member] : page_of(access.club.members(), page, members_a_page, view))
        view.members.push_back(summary(access, member, rooms));
    return view;
}

answer::Cards ClubViews::cards(const Access& access, const std::vector<MemberId>& members) const {
    answer::Cards view{access.club.head().code};
    for (const MemberId id : members)
        view.members.push_back(summary(access, *access.club.member(id), {}));
    return view;
}

ClubReply ClubViews::member(const Access& access, MemberId id, int page) const {
    const Club& club = access.club;
    if (!club.member(id)) return refusal::no_such_member();
    answer::Member view{{},
                        club.head().code,
                        summary(access, *club.member(id), rooms_by_member(club)),
                        rounded(club.ratings().rating_at(id, clubs_.calendar_ms()).deviation)};
    const std::vector<RatingHistory::Step>& steps = club.ratings().of(id);
    const std::size_t stride = steps.size() / points_of_a_graph + 1;
    for (std::size_t left = steps.size(); const auto& [game, after] : steps) {
        const double points = game->points[game->players[0] == id ? 0 : 1];
        ++(points == 1 ? view.wins : points == 0 ? view.losses : view.draws);
        if (--left % stride == 0)
            view.history.push_back({in_seconds(game->finished), rounded(after.value)});
    }
    for (const auto& step : page_of(steps | std::views::reverse, page, entries_a_page, view))
        view.games.push_back(game_of(club, id, step));
    return view;
}

answer::Tournaments ClubViews::tournaments(const Access& access, int page) {
    answer::Tournaments view{{}, access.club.head().code};
    const std::vector<const Tournament*> all = tournaments_of(access.club);
    for (const Tournament* each : page_of(all, page, entries_a_page, view))
        view.tournaments.push_back(TournamentViews::summary({access.club, each, access.player}));
    return view;
}

answer::ClubChat ClubViews::chat(const Access& access, int page) {
    const Club& club = access.club;
    answer::ClubChat view{{}, club.head().code};
    for (const auto& [number, line] :
         page_of(club.chat() | std::views::reverse, page, chat_lines_a_page, view)) {
        view.lines.push_back({in_seconds(line.at), line.member,
                              line.member == 0 ? line.name : club.name_of(line.member), line.text,
                              club.names_of(line.players)});
    }
    return view;
}

answer::MyClubs ClubViews::clubs_of(const std::string& player) const {
    answer::MyClubs view{.elsewhere = other_initials(services_.options.code_initials)};
    std::vector<const Club*> clubs = clubs_.of_player(player);
    std::ranges::stable_sort(clubs, std::greater(),
                             [](const Club* each) { return each->head().created; });
    for (const Club* club : clubs) {
        const ClubHead& head = club->head();
        for (const Tournament* each : tournaments_of(*club)) {
            if (head.standalone || each->status() != Status::over)
                view.tournaments.push_back(TournamentViews::summary({*club, each, player}));
        }
        if (head.standalone || view.clubs.size() == entries_a_page) continue;
        ClubSummary& summary = view.clubs.emplace_back(
            ClubSummary{head.code, head.title, club->organiser_with(player) != nullptr});
        const Member* member = club->member_with(player);
        if (!member) continue;
        summary.name = member->name;
        summary.homework = club->homework_left(member->id);
        for (const ChallengeSummary& each : challenges_of(*club, member->id)) {
            if (each.from != member->id && each.summary.status == Status::waiting)
                ++summary.challenges;
        }
    }
    std::ranges::stable_sort(view.tournaments, std::greater(), &TournamentSummary::created);
    if (view.tournaments.size() > entries_a_page) view.tournaments.resize(entries_a_page);
    return view;
}

ClubViews::RoomsByMember ClubViews::rooms_by_member(const Club& club) const {
    RoomsByMember rooms;
    rooms_.for_each_open(club, [&](const BoardPlace&, const Pairing& pairing) {
        const LiveRoom& room = *rooms_.find(pairing.room);
        for (const Seat seat : {Seat{0}, Seat{1}}) {
            if (room.audience().at(seat).empty()) continue;
            std::string& code = rooms[pairing.players[seat.index]];
            if (room.state().status() == Status::playing) code = pairing.room;
        }
    });
    return rooms;
}

MemberSummary ClubViews::summary(const Access& access, const Member& member,
                                 const RoomsByMember& rooms) const {
    const Club& club = access.club;
    const Rating rating = club.ratings().rating_at(member.id, clubs_.calendar_ms());
    const auto room = rooms.find(member.id);
    const bool follows = std::ranges::any_of(member.devices, [&](const std::string& device) {
        return feeds_.is_following(club.head().code, device);
    });
    const bool organises = access.organises();
    return {.member = member.id,
            .name = member.name,
            .rating = rounded(rating.value),
            .provisional = rating.is_provisional(),
            .games = static_cast<int>(club.ratings().of(member.id).size()),
            .online = follows || room != rooms.end(),
            .room = room == rooms.end() ? "" : room->second,
            .linked = !member.devices.empty(),
            .bot = member.bot,
            .silenced = member.silenced && (organises || access.member() == &member),
            .card = organises ? member.card : ""};
}

std::vector<ChallengeSummary> ClubViews::challenges_of(const Club& club, MemberId member) const {
    std::vector<ChallengeSummary> found;
    rooms_.for_each_open(club, [&](const BoardPlace& place, const Pairing& pairing) {
        if (!place.tournament.empty() || pairing.is_decided() || !pairing.seat_of(member)) return;
        const Challenge& challenge = club.challenges().at(pairing.room);
        found.push_back({tournaments_.board(club, pairing, 0), challenge.from, challenge.settings});
    });
    return found;
}

}  // namespace gomoku
