#include "json_session.hpp"

#include <algorithm>
#include <utility>

namespace gomoku {
namespace {

constexpr double seconds_of_burst = 3;
constexpr Millis longest_promise_outside{120'000};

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
    if (parsed.probes && version() >= 2) liveness().answers_probes = true;
    const auto* request = std::get_if<Request>(&parsed.request);
    if (!request) return lobby_.reply(self, std::get<Refusal>(std::move(parsed.request)));
    lobby_.handle_request(self, *request);
    const auto* ping = std::get_if<command::Ping>(std::get_if<Command>(request));
    if (!ping || !ping->again) return watch_for_idleness(true);
    promised_ = true;
    const Millis most = subscriptions().empty() ? longest_promise_outside : Millis::max();
    socket_->set_deadline(std::clamp(*ping->again, Millis{0}, most) + patience_);
}

void JsonSession::send(std::string_view head, std::string_view body) {
    watch_for_idleness(false);
    // A crowd of spectators must not hold up the players of other rooms.
    socket_->send(head, body, seat() ? Priority::high : Priority::low);
}

void JsonSession::end(const std::optional<Refusal>& final_error) {
    const ParticipantPtr self = shared_from_this();
    if (final_error) lobby_.reply(self, *final_error);
    lobby_.disconnect(self);
}

/// Without a promise, silence counts only outside a room. Getting into one, or out of the last,
/// may happen long after a request, but always brings output, so that is when this looks.
void JsonSession::watch_for_idleness(bool restart) {
    const bool outside = subscriptions().empty() && !requests().held;
    const bool changed = std::exchange(was_outside_, outside) != outside;
    if (promised_) return;
    if (outside && (restart || changed)) socket_->set_deadline(patience_);
    if (!outside && changed) socket_->clear_deadline();
}

}  // namespace gomoku
