#include "outbox.hpp"

namespace gomoku {

Outgoing as_followed(const std::string& room, Outgoing outgoing) {
    outgoing.line = followed_json(room, outgoing.json()) + '\n';
    return outgoing;
}

void Outbox::send(const ParticipantPtr& who, Message message) {
    queue(who, Outgoing(std::move(message)));
}

void Outbox::send_followed(const ParticipantPtr& who, const std::string& room, Message message) {
    queue(who, as_followed(room, Outgoing(std::move(message))));
}

void Outbox::send_answer(const ParticipantPtr& who, const Answer& answer) {
    send_answer(who, answer_json(answer));
}

void Outbox::send_answer(const ParticipantPtr& who, std::string json) {
    journal_.after_commit([who, line = std::move(json) + '\n'] { who->deliver_answer(line); });
}

void Outbox::close(const ParticipantPtr& who) {
    who->subscriptions().closed = true;
    journal_.after_commit([who] { who->dismiss(); });
}

void Outbox::queue(const ParticipantPtr& who, Outgoing outgoing) {
    metrics_.count_if_refusal(outgoing.message);
    journal_.after_commit([who, outgoing = std::move(outgoing)] { who->deliver(outgoing); });
}

}  // namespace gomoku
