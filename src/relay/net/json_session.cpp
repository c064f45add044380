#include "json_session.hpp"

#include <algorithm>

namespace gomoku {
namespace {

constexpr double seconds_of_burst = 3;

}  // namespace

JsonSession::JsonSession(const Accepted& accepted)
    : Participant(accepted.origin),
      socket_(accepted.socket),
      lobby_(*accepted.lobby),
      patience_(accepted.options->patience),
      rate_(accepted.options->max_rate, seconds_of_burst * accepted.options->max_rate,
            std::chrono::steady_clock::now()) {}

void JsonSession::handle_line(std::string_view line) {
    if (line.find_first_not_of(" \t") == std::string_view::npos) return;
    const ParticipantPtr self = shared_from_this();
    if (!within_rate()) return lobby_.reply(self, refusal::rate_limited());
    ParsedRequest parsed = parse_request(line);
    if (parsed.version) set_version(*parsed.version);
    const auto* request = std::get_if<Request>(&parsed.request);
    if (!request) return lobby_.reply(self, std::get<Refusal>(std::move(parsed.request)));
    const bool was_outside = subscriptions().empty();
    lobby_.handle_request(self, *request);
    move_deadline(*request, was_outside);
}

void JsonSession::end(const std::optional<Refusal>& final_error) {
    const ParticipantPtr self = shared_from_this();
    if (final_error) lobby_.reply(self, *final_error);
    lobby_.disconnect(self);
}

/// In a room, silence counts only against a client that has promised to ping.
void JsonSession::move_deadline(const Request& request, bool was_outside) {
    const auto* ping = std::get_if<command::Ping>(std::get_if<Command>(&request));
    if (subscriptions().empty()) {
        socket_->set_deadline(patience_);
    } else if (ping && ping->again) {
        socket_->set_deadline(std::max(*ping->again, Millis{0}) + patience_);
    } else if (was_outside) {
        socket_->clear_deadline();
    }
}

}  // namespace gomoku
