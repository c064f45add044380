#include "gomoku/client/tournament_client.hpp"

#include <algorithm>

#include "gomoku/client/player_keys.hpp"
#include "gomoku/core/overloaded.hpp"
#include "gomoku/core/text.hpp"

#include "client/net/backoff.hpp"

namespace gomoku::client {
namespace {

Millis left_of(Millis span, Instant since, Instant now) {
    return std::max(Millis{0}, span - elapsed(since, now));
}

}  // namespace

std::vector<Millis> LiveBoard::clocks(Instant now) const {
    std::vector<Millis> left = board.clocks;
    if (board.running && board.running->index < left.size())
        left[board.running->index] = left_of(left[board.running->index], received, now);
    return left;
}

TournamentClient::TournamentClient(Network& network, TournamentPlan plan)
    : network_(network), plan_(std::move(plan)) {
    key_is_marked_ = !plan_.key.empty();
    retry();
}

TournamentClient::~TournamentClient() = default;

bool TournamentClient::needs_card() const {
    return is_refusal(problem_, {refusal::not_member, refusal::no_such_card,
                                 refusal::too_many_codes, refusal::access_ended});
}

std::optional<Instant> TournamentClient::lost_at() const {
    return outage_ ? std::optional(outage_->began()) : std::nullopt;
}

bool TournamentClient::busy() const {
    return !problem_ && (!tournament_ || command_ || !plan_.card.empty());
}

std::optional<Millis> TournamentClient::next_round_in(Instant now) const {
    if (!tournament_ || !tournament_->next_round_in || outage_) return std::nullopt;
    return left_of(*tournament_->next_round_in, received_, now);
}

std::optional<Millis> TournamentClient::wait_left(Instant now) const {
    const BoardSummary* board = board_to_play();
    if (!board || !board->wait_left || outage_) return std::nullopt;
    return left_of(*board->wait_left, received_, now);
}

const BoardSummary* TournamentClient::board_to_play() const {
    if (problem_ || !tournament_ || !tournament_->you) return nullptr;
    const auto& board = tournament_->you->board;
    return board && !board->room.empty() && !board->points ? &*board : nullptr;
}

bool TournamentClient::has_new_board() const {
    const BoardSummary* board = board_to_play();
    return board && !outage_ && !board->real_board && board->room != visited_room_;
}

Plan TournamentClient::go_to_board() {
    const BoardSummary& board = *board_to_play();
    visited_room_ = board.room;
    Plan plan = plan_to_watch(board);
    plan.intent = Intent::join;
    plan.resume_only = true;
    return plan;
}

Plan TournamentClient::plan_to_watch(const BoardSummary& board) const {
    return {.intent = Intent::watch,
            .address = plan_.address,
            .name = tournament_ && tournament_->you ? tournament_->you->name : plan_.name,
            .room = board.room,
            .key = plan_.key,
            .reserved_for = board.names};
}

void TournamentClient::follow_standings(bool wanted) {
    if (std::exchange(wants_standings_, wanted) == wanted) return;
    pages_followed_ = 0;
    wanted ? follow_standings_pages(1) : send(command::StopFollowing{"standings"}, Purpose::list);
}

void TournamentClient::follow_wall(bool wanted) {
    if (std::exchange(wants_wall_, wanted) == wanted) return;
    if (wanted) send(ClubQuery(command::GetWall{subject()}), Purpose::list);
    if (!wanted) send(command::StopFollowing{"wall"}, Purpose::list);
}

void TournamentClient::enter(const std::string& name) {
    send_command(command::Enter{subject(), name, plan_.bot});
}

void TournamentClient::withdraw() {
    send_command(command::Withdraw{subject()});
}

void TournamentClient::use_card(const std::string& card) {
    plan_.card = card;
    retry();
}

void TournamentClient::retry() {
    problem_.reset();
    try {
        if (plan_.key.empty())
            plan_.key = PlayerKeys(plan_.keeps_keys_in).find_or_make(plan_.address).key;
    } catch (const StorageError& error) {
        return fail(Refusal{"cannot_keep", printable(error.what())});
    }
    connect();
}

TournamentClient::Changes TournamentClient::poll(Instant now) {
    if (outage_ && outage_->take_due(now)) connect();
    if (!connection_) return std::exchange(changes_, {});
    for (const Connection::Received& received : connection_->receive()) {
        const auto* failure = std::get_if<Failure>(&received);
        failure ? on_lost(*failure, now) : receive(std::get<Response>(received), now);
        if (!connection_) break;
    }
    return std::exchange(changes_, {});
}

void TournamentClient::connect() {
    connection_ = std::make_unique<Connection>(network_, plan_.address, latest_protocol_version);
    unanswered_.clear();
    pages_followed_ = 0;
    if (!plan_.card.empty())
        send(command::UseCard{plan_.key, plan_.card, plan_.name}, Purpose::card);
    send(ClubQuery(command::GetTournament{subject(), true}), Purpose::tournament);
    if (command_) send(*command_, Purpose::command);
    if (wants_standings_) follow_standings_pages(1);
    if (wants_wall_) send(ClubQuery(command::GetWall{subject()}), Purpose::list);
}

/// A refusal does not name its request, so each is followed by a ping. Without a connection there
/// is nothing to do: the next one asks for all that is wanted.
void TournamentClient::send(const ClubRequest& request, Purpose purpose) {
    if (!connection_) return;
    connection_->request(request);
    connection_->send(command::Ping{++last_ping_});
    unanswered_.push_back({last_ping_, purpose});
}

void TournamentClient::send_command(const TournamentCommand& command) {
    if (problem_) return;
    command_ = command;
    send(command, Purpose::command);
}

void TournamentClient::follow_standings_pages(int pages) {
    for (; pages_followed_ < pages; ++pages_followed_)
        send(ClubQuery(command::GetStandings{subject(), pages_followed_, true}), Purpose::list);
}

void TournamentClient::receive(const Response& response, Instant now) {
    if (const auto* answer = std::get_if<ClubAnswer>(std::get_if<Answer>(&response)))
        on_answer(*answer, now);
    const auto* message = std::get_if<Message>(&response);
    if (const auto* refused = std::get_if<Refusal>(message)) on_refusal(*refused, now);
    if (const auto* pong = std::get_if<Pong>(message); pong && pong->id) on_pong(*pong->id);
}

void TournamentClient::on_pong(int id) {
    while (!unanswered_.empty() && unanswered_.front().ping <= id) {
        const Purpose purpose = unanswered_.front().purpose;
        unanswered_.pop_front();
        if (purpose == Purpose::card) plan_.card.clear();
        if (purpose == Purpose::command &&
            std::ranges::count(unanswered_, purpose, &Unanswered::purpose) == 0)
            command_.reset();
        changes_.tournament = changes_.tournament || purpose != Purpose::list;
    }
}

void TournamentClient::on_refusal(const Refusal& refused, Instant now) {
    // After the rate limit there is no telling what was dropped.
    if (unanswered_.empty() || is_temporary(refused) || refused == refusal::rate_limited())
        return on_lost(refused, now);
    const Purpose purpose = unanswered_.front().purpose;
    if (purpose == Purpose::list) return;
    if (purpose == Purpose::command || (purpose == Purpose::card && tournament_)) {
        refusal_ = refused;
    } else {
        fail(as_understood(refused));
    }
}

void TournamentClient::on_lost(const Problem& cause, Instant now) {
    if (!tournament_ || (std::holds_alternative<Failure>(cause) && !is_temporary(cause)))
        return fail(cause);
    connection_.reset();
    changes_.tournament = changes_.tournament || !outage_;
    if (!outage_) outage_ = std::make_unique<Backoff>(now);
    outage_->on_failure(now);
}

void TournamentClient::fail(Problem problem) {
    problem_ = std::move(problem);
    connection_.reset();
    outage_.reset();
    command_.reset();
    tournament_.reset();
    standings_.clear();
    pages_.clear();
    wall_.clear();
    // A card is worth another try only if the relay never saw it.
    if (std::holds_alternative<Refusal>(*problem_)) plan_.card.clear();
    changes_.tournament = true;
}

void TournamentClient::on_answer(const ClubAnswer& answer, Instant now) {
    std::visit(Overloaded{
                   [&](const answer::Tournament& tournament) { on_tournament(tournament, now); },
                   [&](const answer::Standings& page) { on_standings(page); },
                   [&](const answer::Wall& part) { on_wall(part, now); },
                   [&](const answer::FeedEnded& ended) {
                       if (ended.what == "tournament") fail(ended.why);
                   },
                   [](const auto&) {},
               },
               answer);
}

void TournamentClient::on_tournament(const answer::Tournament& tournament, Instant now) {
    tournament_ = tournament;
    received_ = now;
    outage_.reset();
    changes_.tournament = true;
    if (std::exchange(plan_.enters, false) && !tournament.entered &&
        tournament.status != Status::over)
        enter(plan_.name);
    if ((tournament.you || tournament.organiser) && !std::exchange(key_is_marked_, true))
        PlayerKeys(plan_.keeps_keys_in).mark_used(plan_.address);
}

void TournamentClient::on_standings(const answer::Standings& page) {
    if (!wants_standings_) return;
    follow_standings_pages(std::min(page.pages, static_cast<int>(max_feeds / 2)));
    pages_[page.page] = page.rows;
    pages_.erase(pages_.lower_bound(page.pages), pages_.end());
    standings_.clear();
    for (const auto& [number, rows] : pages_)
        standings_.insert(standings_.end(), rows.begin(), rows.end());
    changes_.standings = true;
}

void TournamentClient::on_wall(const answer::Wall& part, Instant now) {
    if (std::exchange(wall_round_, part.round) != part.round) wall_.clear();
    const auto number_of = [](const LiveBoard& each) { return each.board.summary.board; };
    for (const WallBoard& board : part.boards) {
        auto place = std::ranges::lower_bound(wall_, board.summary.board, {}, number_of);
        if (place == wall_.end() || number_of(*place) != board.summary.board)
            place = wall_.emplace(place);
        *place = {board, now};
    }
    changes_.wall = true;
}

}  // namespace gomoku::client
