#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "gomoku/protocol/invitation.hpp"
#include "gomoku/relay/event_loop.hpp"
#include "gomoku/relay/journal.hpp"
#include "gomoku/relay/metrics.hpp"
#include "gomoku/relay/participant.hpp"
#include "gomoku/relay/saved_room.hpp"

namespace gomoku {

class SearchPool;

/// 0 lifts a limit.
struct LobbyOptions {
    std::size_t max_rooms = 10000;
    /// Connections from one address, and rooms opened from it.
    unsigned max_per_address = 256;
    std::size_t max_spectators = 2000;
    std::size_t max_computers = 128;
    unsigned search_threads = 1;
    Millis grace{120'000};
    /// A room that has had no player connected for this long is closed.
    Millis abandon_after{3'600'000};
    /// In a game without a clock a computer takes at least this long, so that moves are seen apart.
    Millis computer_pause{0};
    /// The codes that it makes start with one of these. Empty for any.
    std::string code_initials;
    /// Sends those who name no room to any room that waits. For a relay hosted for one game.
    bool pair_into_any_room = false;
    /// Where the web page is reached: here, or at a canonical public URL. Empty serves none.
    std::string page{page_is_here};
};

/// What the lobby lends to each of its tables.
struct TableServices {
    const LobbyOptions& options;
    Journal& journal;
    Metrics& metrics;
    std::function<bool(int more)> has_computers;
    std::function<ParticipantPtr()> new_computer;
};

/// A room's place in the lobby.
struct LobbyEntry {
    /// Counts rooms as they open, which orders each index.
    using Serial = std::uint64_t;

    std::shared_ptr<LiveRoom> table;
    Serial serial = 0;
    ScopedCount against_origin;
    /// As the indexes have it.
    std::optional<Instant> wake_at;
    std::optional<Status> shown_as;
    std::int64_t saved_at = -1;
};

/// Owns every room, and brings participants to them. For one thread; it holds no socket or timer.
class Lobby {
public:
    Lobby(LobbyOptions options, Journal& journal, Metrics& metrics, EventLoop loop);
    Lobby(const Lobby&) = delete;
    Lobby& operator=(const Lobby&) = delete;
    ~Lobby();

    std::size_t room_count() const { return rooms_.size(); }

    /// Call before anything else, with all that the journal brought back.
    void reopen(std::vector<SavedRoom> rooms);
    void handle(const ParticipantPtr& who, const Command& command);
    void disconnect(const ParticipantPtr& who);
    /// Ends the participant's game with no winner.
    void call_off(const ParticipantPtr& who, EndReason reason);
    void wake();
    /// Sends everyone away. The rooms stay in the journal.
    void close(const Refusal& why);

    /// Keeps its place among the output of the participant's room.
    void reply(const ParticipantPtr& who, Message message);

private:
    using Entry = LobbyEntry;
    using Serial = Entry::Serial;

    std::optional<Refusal> enter(const ParticipantPtr& who, const Command& command);
    std::optional<Refusal> enter_by_code(const ParticipantPtr& who, const Command& command);
    std::optional<Refusal> pair(const ParticipantPtr& who, const command::Join& join);
    std::optional<Refusal> create(const ParticipantPtr& who, const command::Create& create,
                                  bool pairs_strangers);
    Entry& open(Room room, RoomKeys keys);
    /// Wakes the room if it is due, lets `step` work on it, and files it anew.
    template <class Step>
    std::optional<Refusal> visit(Entry& entry, Step step);
    template <class Step>
    std::optional<Refusal> visit(const std::string& code, Step step);
    void refile(Entry& entry);
    void set_shown(Entry& entry, std::optional<Status> status);
    void set_wake(Entry& entry, std::optional<Instant> when);
    void set_saved(Entry& entry, std::int64_t position);
    void shorten_log();
    void arm();
    RoomList list(int page) const;

    LobbyOptions options_;
    EventLoop loop_;
    std::unique_ptr<SearchPool> searches_;
    TableServices services_;
    Serial next_serial_ = 0;
    std::unordered_map<std::string, Entry> rooms_;
    std::map<Serial, Entry*> pairing_;
    /// Waiting rooms come before those in play.
    std::map<std::pair<Status, Serial>, Entry*> listed_;
    std::map<std::pair<Instant, Serial>, Entry*> sleepers_;
    std::map<std::int64_t, Entry*> by_checkpoint_;
    std::optional<Instant> armed_for_;
    bool closed_ = false;
};

}  // namespace gomoku
