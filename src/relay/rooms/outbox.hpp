#pragma once

#include <string>

#include "gomoku/protocol/response.hpp"
#include "gomoku/relay/journal.hpp"
#include "gomoku/relay/metrics.hpp"
#include "gomoku/relay/participant.hpp"

namespace gomoku {

/// The message as a follower of that room gets it.
Outgoing as_followed(const std::string& room, Outgoing outgoing);

/// Output to single participants. It waits for the journal, and so keeps its order.
class Outbox {
public:
    Outbox(Journal& journal, Metrics& metrics) : journal_(journal), metrics_(metrics) {}

    void send(const ParticipantPtr& who, Message message);
    void send_followed(const ParticipantPtr& who, const std::string& room, Message message);
    void send_answer(const ParticipantPtr& who, const Answer& answer);
    void send_answer(const ParticipantPtr& who, std::string json);
    /// Takes nothing more from the participant, and dismisses it after its output.
    void close(const ParticipantPtr& who);

private:
    void queue(const ParticipantPtr& who, Outgoing outgoing);

    Journal& journal_;
    Metrics& metrics_;
};

}  // namespace gomoku
