#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/relay/journal.hpp"
#include "gomoku/relay/participant.hpp"

namespace gomoku {

/// A room with the participants around it. All of its output passes through the journal, in order.
class Table : public std::enable_shared_from_this<Table> {
public:
    Table(Room room, Journal& journal) : room_(std::move(room)), journal_(journal) {}

    const Room& room() const { return room_; }
    const RoomState& state() const { return room_.state(); }
    int spectator_count() const { return static_cast<int>(spectators_.size()); }
    bool has_connected_player() const;
    /// Nobody can come back to it, or has a reason to.
    bool is_deserted() const;

    [[nodiscard]] std::optional<Refusal> seat(const ParticipantPtr& who, std::string name,
                                              Instant now);
    [[nodiscard]] std::optional<Refusal> resume(const ParticipantPtr& who, std::string_view token,
                                                Instant now);
    void watch(const ParticipantPtr& who, std::string name, Instant now);

    void act(const ParticipantPtr& who, const Action& action, Instant now);
    void disconnect(const ParticipantPtr& who, Instant now);
    void reply(const ParticipantPtr& who, Message message);
    void call_off(EndReason reason, Instant now);
    void wake(Instant now);
    /// Sends everyone away.
    void close(const Refusal& why);

private:
    struct Chair {
        ParticipantPtr occupant;
        std::string token;
    };

    void admit(const ParticipantPtr& who, Sender sender, Instant now);
    void release(ParticipantPtr who, const std::optional<Refusal>& why = {});
    void publish(Broadcast broadcast);
    void announce_spectators();
    void after_commit(std::function<void()> step);

    Room room_;
    Journal& journal_;
    std::array<Chair, max_seats> chairs_;
    std::vector<ParticipantPtr> spectators_;
    /// Who hears broadcasts. It changes only as commits complete, so that a newcomer hears
    /// exactly what follows its snapshot.
    std::vector<ParticipantPtr> audience_;
};

}  // namespace gomoku
