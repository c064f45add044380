#include "json_session.hpp"

#include <algorithm>

namespace gomoku {
namespace {

constexpr double seconds_of_burst = 3;

}  // namespace

JsonSession::JsonSession(const Arrival& arrival)
    : Participant(arrival.origin),
      link_(arrival.link),
      lobby_(*arrival.lobby),
      patience_(arrival.options->patience),
      rate_(arrival.options->max_rate, seconds_of_burst * arrival.options->max_rate,
            std::chrono::steady_clock::now()) {}

void JsonSession::handle_line(std::string_view line) {
    if (line.find_first_not_of(" \t") == std::string_view::npos) return;
    const ParticipantPtr self = shared_from_this();
    if (!within_rate()) return lobby_.reply(self, refusal::rate_limited());
    auto parsed = parse_command(line);
    const auto* command = std::get_if<Command>(&parsed);
    if (!command) return lobby_.reply(self, std::get<Refusal>(std::move(parsed)));
    const bool was_outside = table() == nullptr;
    lobby_.handle(self, *command);
    move_deadline(*command, was_outside);
}

void JsonSession::end(const std::optional<Refusal>& last_words) {
    const ParticipantPtr self = shared_from_this();
    if (last_words) lobby_.reply(self, *last_words);
    lobby_.disconnect(self);
    // A room dismisses its own, once their output has been committed.
    if (!finished()) dismiss();
}

/// In a room, silence counts only against a client that has promised to ping.
void JsonSession::move_deadline(const Command& command, bool was_outside) {
    const auto* ping = std::get_if<command::Ping>(&command);
    if (!table()) {
        link_->set_deadline(patience_);
    } else if (ping && ping->again) {
        link_->set_deadline(std::max(*ping->again, Millis{0}) + patience_);
    } else if (was_outside) {
        link_->clear_deadline();
    }
}

}  // namespace gomoku
