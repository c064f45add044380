#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/relay/lobby.hpp"

namespace gomoku {

/// A room with the participants around it. All of its output passes through the journal, in order.
class LiveRoom : public std::enable_shared_from_this<LiveRoom> {
public:
    LiveRoom(Room room, RoomKeys keys, LobbyEntry& entry, const TableServices& services,
             Instant now);

    /// Valid until it is closed. It saves each move a search by the room's code.
    LobbyEntry& entry() const { return entry_; }

    const RoomState& state() const { return room_.state(); }
    bool pairs_strangers() const { return keys_.pairs_strangers; }
    int spectator_count() const { return static_cast<int>(spectators_.size()); }
    /// Computers do not count.
    bool has_connected_player() const;
    /// Nobody can come back to it, or has a reason to.
    bool is_deserted() const;
    std::optional<Instant> next_wake() const;
    /// The journal's position of its last checkpoint.
    std::int64_t saved_at() const { return saved_at_; }

    /// For a room that the journal brought back.
    void reopen(Instant now);
    [[nodiscard]] std::optional<Refusal> seat(const ParticipantPtr& who, std::string name, bool bot,
                                              Instant now);
    [[nodiscard]] std::optional<Refusal> resume(const ParticipantPtr& who,
                                                const command::Resume& resume, Instant now);
    [[nodiscard]] std::optional<Refusal> watch(const ParticipantPtr& who, std::string name,
                                               Instant now);

    void act(const ParticipantPtr& who, const Action& action, Instant now);
    void disconnect(const ParticipantPtr& who, Instant now);
    void reply(const ParticipantPtr& who, Message message);
    void call_off(EndReason reason, Instant now);
    void wake(Instant now);
    void save(Instant now);
    /// Sends everyone away.
    void close(const Refusal& why);

private:
    struct Chair {
        ParticipantPtr occupant;
        /// Its player was away when the game ended, or may have been.
        bool missed_result = false;
    };

    std::optional<Refusal> limit_on(const ParticipantPtr& who, const Action& action, Instant now);
    void admit(const ParticipantPtr& who, Sender sender, const std::string& token, Instant now);
    void release(ParticipantPtr who, const std::optional<Refusal>& why = {});
    void publish(Broadcast broadcast, Instant now);
    void guide(Instant now);
    Snapshot snapshot_for(const Participant& who, Instant now) const;
    void take_note(const Event& event);
    void seat_computers(Instant now);
    void announce_spectators();
    template <class Step>
    void after_commit(Step step);

    Room room_;
    RoomKeys keys_;
    LobbyEntry& entry_;
    const TableServices& services_;
    std::int64_t saved_at_ = 0;
    Instant last_departure_;
    bool given_up_ = false;
    bool has_had_guided_ = false;
    RateLimit spectator_chat_;
    std::array<Chair, max_seats> chairs_;
    std::vector<ParticipantPtr> spectators_;
    /// Who hears broadcasts. It changes only as commits complete, so that a newcomer hears
    /// exactly what follows its snapshot.
    std::vector<ParticipantPtr> audience_;
};

}  // namespace gomoku
