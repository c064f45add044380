#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gomoku/client/session.hpp"
#include "gomoku/protocol/club_answer.hpp"

namespace gomoku::client {

class Backoff;

/// For a board's `SessionOptions`. A host may stop for the day, and carry on next week.
inline constexpr Millis board_reconnects_for = std::chrono::days(max_days);

/// Which tournament to follow, and as whom.
struct TournamentPlan {
    Address address;
    std::string code;
    /// Empty for our player at that address, whose key is in `keeps_keys_in`.
    std::string key;
    std::filesystem::path keeps_keys_in;
    /// To be used first, if there is one.
    std::string card;
    /// Enters under that name, unless we are in it already or it is over.
    bool enters = false;
    std::string name;
    bool bot = false;
};

/// A board of the wall, and when it came.
struct LiveBoard {
    WallBoard board;
    Instant received;

    /// By seat; empty without a clock.
    std::vector<Millis> clocks(Instant now) const;
};

/// Follows a tournament on a connection of its own, for any front end. Once the relay has answered,
/// it reconnects for as long as it takes, and sends again what was left in doubt. No call waits for
/// the network.
class TournamentClient {
public:
    /// `tournament` also stands for a change in the connection, or an answer to a command.
    struct Changes {
        bool tournament = false;
        bool standings = false;
        bool wall = false;
    };

    TournamentClient(Network& network, TournamentPlan plan);
    TournamentClient(const TournamentClient&) = delete;
    TournamentClient& operator=(const TournamentClient&) = delete;
    ~TournamentClient();

    /// It has the key.
    const TournamentPlan& plan() const { return plan_; }
    /// Unset until the first answer.
    const std::optional<answer::Tournament>& tournament() const { return tournament_; }
    /// Why we are not following it. Only `retry` or `use_card` starts again.
    const std::optional<Problem>& problem() const { return problem_; }
    /// Whether that problem is one that a card would mend.
    bool needs_card() const;
    /// Set while it reconnects.
    std::optional<Instant> lost_at() const;
    /// Whether the relay has yet to answer a command, or our first query.
    bool busy() const;

    /// What is left now of the pause before the next round, and of the wait at our board.
    std::optional<Millis> next_round_in(Instant now) const;
    std::optional<Millis> wait_left(Instant now) const;
    /// Ours, while it has a room and no result.
    const BoardSummary* board_to_play() const;
    /// Whether we should be taken there: we have not been yet, and it is not on a real board.
    bool has_new_board() const;
    /// The way to our seat, which must exist. That board is then no longer new.
    Plan go_to_board();
    Plan plan_to_watch(const BoardSummary& board) const;

    /// Both keep what they last had while they are not followed.
    const std::vector<StandingsRow>& standings() const { return standings_; }
    const std::vector<LiveBoard>& wall() const { return wall_; }
    void follow_standings(bool wanted);
    void follow_wall(bool wanted);

    /// Also returns after a withdrawal. A club's member needs no name.
    void enter(const std::string& name);
    void withdraw();
    void use_card(const std::string& card);
    void retry();
    /// Why the relay refused one of the first three, once.
    std::optional<Refusal> take_refusal() { return std::exchange(refusal_, std::nullopt); }

    /// Takes in what has arrived. Call it several times a second.
    Changes poll(Instant now);

private:
    enum class Purpose : std::uint8_t { card, tournament, list, command };

    /// A request, until the pong that follows it has come.
    struct Unanswered {
        int ping = 0;
        Purpose purpose = Purpose::list;
    };

    command::InTournament subject() const { return {plan_.code, plan_.key}; }
    void connect();
    void send(const ClubRequest& request, Purpose purpose);
    void send_command(const TournamentCommand& command);
    void follow_standings_pages(int pages);
    void receive(const Response& response, Instant now);
    void on_pong(int id);
    void on_refusal(const Refusal& refused, Instant now);
    void on_lost(const Problem& cause, Instant now);
    void fail(Problem problem);
    void on_answer(const ClubAnswer& answer, Instant now);
    void on_tournament(const answer::Tournament& tournament, Instant now);
    void on_standings(const answer::Standings& page);
    void on_wall(const answer::Wall& part, Instant now);

    Network& network_;
    TournamentPlan plan_;
    std::unique_ptr<Connection> connection_;
    std::unique_ptr<Backoff> outage_;
    std::deque<Unanswered> unanswered_;
    int last_ping_ = 0;
    std::optional<TournamentCommand> command_;
    std::optional<Problem> problem_;
    std::optional<Refusal> refusal_;
    Changes changes_;

    std::optional<answer::Tournament> tournament_;
    Instant received_;
    std::string visited_room_;
    bool key_is_marked_ = false;

    bool wants_standings_ = false;
    int pages_followed_ = 0;
    std::map<int, std::vector<StandingsRow>> pages_;
    std::vector<StandingsRow> standings_;
    bool wants_wall_ = false;
    int wall_round_ = 0;
    std::vector<LiveBoard> wall_;
};

}  // namespace gomoku::client
