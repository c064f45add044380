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

#include "gomoku/relay/journal.hpp"
#include "gomoku/relay/participant.hpp"

namespace gomoku {

struct LobbyOptions {
    /// 0 lifts the limit.
    std::size_t max_rooms = 10000;
    Millis grace{120'000};
    /// Sends those who name no room to any room that waits. For a relay hosted for one game.
    bool pair_into_any_room = false;
};

/// Time, as the lobby sees it.
struct LobbyClock {
    std::function<Instant()> now;
    /// Asks for one call of `Lobby::wake` at that moment, in place of any asked for before.
    std::function<void(Instant)> wake_at;
};

/// Owns every room, and brings participants to them. For one thread; it holds no socket or timer.
class Lobby {
public:
    Lobby(LobbyOptions options, Journal& journal, LobbyClock clock);
    Lobby(const Lobby&) = delete;
    Lobby& operator=(const Lobby&) = delete;
    ~Lobby();

    std::size_t room_count() const { return rooms_.size(); }

    void handle(const ParticipantPtr& who, const Command& command);
    void disconnect(const ParticipantPtr& who);
    /// Ends the participant's game with no winner.
    void call_off(const ParticipantPtr& who, EndReason reason);
    void wake();
    void close();

    /// Keeps its place among the output of the participant's room.
    static void reply(const ParticipantPtr& who, Message message);

private:
    /// Counts rooms as they open, which orders each index.
    using Serial = std::uint64_t;

    struct Entry {
        std::shared_ptr<Table> table;
        Serial serial = 0;
        bool pairs_strangers = false;
        std::optional<Instant> wake_at;
    };

    std::optional<Refusal> enter(const ParticipantPtr& who, const Command& command);
    std::optional<Refusal> pair(const ParticipantPtr& who, const std::string& name);
    std::optional<Refusal> create(const ParticipantPtr& who, const command::Create& create,
                                  bool pairs_strangers);
    /// Wakes the room if it is due, lets `step` work on it, and files it anew.
    template <class Step>
    std::optional<Refusal> visit(const std::string& code, Step step);
    void refile(Entry& entry);
    void set_wake(Entry& entry, std::optional<Instant> when);
    void arm();
    RoomList list(int page) const;

    LobbyOptions options_;
    Journal& journal_;
    LobbyClock clock_;
    Serial next_serial_ = 0;
    std::unordered_map<std::string, Entry> rooms_;
    std::map<Serial, Entry*> pairing_;
    /// Waiting rooms come before those in play.
    std::map<std::pair<Status, Serial>, Entry*> listed_;
    std::map<std::pair<Instant, Serial>, Entry*> sleepers_;
    std::optional<Instant> armed_for_;
};

}  // namespace gomoku
