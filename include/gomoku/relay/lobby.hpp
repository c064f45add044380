#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

#include "gomoku/protocol/invitation.hpp"
#include "gomoku/protocol/request.hpp"
#include "gomoku/protocol/response.hpp"
#include "gomoku/relay/event_loop.hpp"
#include "gomoku/relay/journal.hpp"
#include "gomoku/relay/metrics.hpp"
#include "gomoku/relay/participant.hpp"
#include "gomoku/relay/saved_room.hpp"

namespace gomoku {

class Archive;

/// 0 lifts a limit.
struct LobbyOptions {
    std::size_t max_rooms = 10000;
    /// Connections from one address, rooms opened from it, and one player's unfinished games. A
    /// class of 200 browsers may have three WebSockets each.
    unsigned max_per_address = 600;
    std::size_t max_spectators = 2000;
    /// Those whose opponent is connected. One address may have half.
    std::size_t max_computers = 512;
    unsigned search_threads = 1;
    Millis grace{120'000};
    /// A room that has had no player connected for this long is closed, unless `keep_for` applies.
    Millis abandon_after{3'600'000};
    /// In a game without a clock a computer takes at least this long, so that moves are seen apart.
    Millis computer_pause{0};
    /// The codes that it makes start with one of these. Empty for any.
    std::string code_initials;
    /// Sends those who name no room to any room that waits. For a relay hosted for one game.
    bool pair_into_any_room = false;
    /// Where the web page is reached: here, or at a canonical public URL. Empty serves none.
    std::string page{page_is_here};
    /// The same for a room with no game running, in which a player with a key has a seat.
    Millis keep_for{86'400'000};
    std::size_t max_sleeping = 1'000'000;
    /// Clubs and tournaments together.
    std::size_t max_tournaments = 20'000;
    /// How long a tournament that stands alone is kept after its last result.
    Millis keep_tournaments{0};
    /// If not empty, it takes this to open a club or a tournament.
    std::string host_password;
    bool no_chat = false;
    /// No reviews, analysis or solving. Puzzles and the lesson stay.
    bool no_analysis = false;
    /// Jobs that wait in each lane of the analysis queue. One address may have a quarter.
    std::size_t max_analyses = 1024;
    /// For each move of a review; the other budgets follow from it. Unset is the review's default.
    std::optional<std::uint64_t> analysis_nodes;
    /// Analysis takes only processor time that nothing else on the machine wants.
    bool analysis_when_idle = true;
};

/// A room to open before anyone comes.
struct RoomSpec {
    /// Canonical. Unset has one made up.
    std::optional<std::string> code;
    Settings settings;
    RoomPolicy policy;
    /// By seat, for those that are reserved: the hash of a key that also takes it.
    std::vector<std::string> players;
};

struct PreparedRoom {
    std::string code;
    /// By seat: what `resume` takes a reserved seat with. Empty for the others.
    std::vector<std::string> tokens;
};

enum class ResultsFormat : std::uint8_t { json, csv, sgf };

constexpr auto spellings(ResultsFormat) {
    return spelled("json", "csv", "sgf");
}

/// The way in to a relay's rooms, for any transport. For one thread; it holds no socket or timer.
class Lobby {
public:
    /// Without an archive, no room sleeps, finished games go to the journal and have no links, and
    /// there are no clubs.
    Lobby(LobbyOptions options, Journal& journal, Metrics& metrics, EventLoop loop,
          Archive* archive = nullptr);
    Lobby(const Lobby&) = delete;
    Lobby& operator=(const Lobby&) = delete;
    ~Lobby();

    /// Those that are asleep do not count.
    std::size_t room_count() const;
    /// Whether another thread is pairing a round.
    bool is_pairing() const;
    /// Whether the analysis queue has work in hand.
    bool is_analysing() const;

    /// Call before anything else, with all that the journal brought back.
    void reopen(std::vector<SavedRoom> rooms);
    /// The room waits for its players, with or without them, until `abandon_after`.
    void prepare(const RoomSpec& spec,
                 std::function<void(std::variant<PreparedRoom, Refusal>)> done);
    /// As the `game` command does. The SGF is dated in the zone that is `utc_offset` ahead of UTC.
    void fetch_game(const std::string& game, const std::shared_ptr<Origin>& origin,
                    std::function<void(std::variant<answer::FetchedGame, Refusal>)> done,
                    const std::string& key = {}, std::chrono::minutes utc_offset = {});
    /// A tournament as a file, for someone with that key, or none.
    void export_tournament(const std::string& code, ResultsFormat format, const std::string& key,
                           const std::shared_ptr<Origin>& origin,
                           std::function<void(std::variant<std::string, Refusal>)> done);
    /// An assignment's results as CSV, for an organiser's key.
    void export_homework(const std::string& club, int assignment, const std::string& key,
                         const std::shared_ptr<Origin>& origin,
                         std::function<void(std::variant<std::string, Refusal>)> done);
    void handle(const ParticipantPtr& who, const Command& command);
    void handle_request(const ParticipantPtr& who, const Request& request);
    /// For a peer that has gone, or has to go. It is dismissed once its output is out.
    void disconnect(const ParticipantPtr& who);
    /// Ends the participant's game with no winner.
    void call_off(const ParticipantPtr& who, EndReason reason);
    void wake();
    /// The event loop's time, which the limits of an `Origin` go by.
    Instant now() const;
    /// For when that time has stood still: players whose clocks run are sent the state afresh.
    void resend_clocks();
    /// Sends everyone away. The rooms stay in the journal.
    void close(const Refusal& why);

    /// Keeps its place among the participant's other output.
    void reply(const ParticipantPtr& who, Message message);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

// Released names, which nothing uses any more.

class SearchPool;

struct TableServices {
    const LobbyOptions& options;
    Journal& journal;
    Metrics& metrics;
    std::function<bool(int more)> has_computers;
    std::function<ParticipantPtr()> new_computer;
};

struct LobbyEntry {
    using Serial = std::uint64_t;

    std::shared_ptr<Table> table;
    Serial serial = 0;
    Tally against_origin;
    std::optional<Instant> wake_at;
    std::optional<Status> shown_as;
    std::int64_t saved_at = -1;
};

}  // namespace gomoku
