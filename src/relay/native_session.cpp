#include <algorithm>

#include "gomoku/protocol/limits.hpp"
#include "gomoku/protocol/line_reader.hpp"

#include "session.hpp"

namespace gomoku {
namespace {

constexpr double seconds_of_burst = 3;

class NativeSession final : public Participant, public std::enable_shared_from_this<NativeSession> {
public:
    explicit NativeSession(const Arrival& arrival)
        : Participant(arrival.origin),
          link_(arrival.link),
          lobby_(*arrival.lobby),
          patience_(arrival.options->patience),
          rate_(arrival.options->max_rate, seconds_of_burst * arrival.options->max_rate,
                std::chrono::steady_clock::now()) {}

    /// A crowd of spectators must not hold up the players of other rooms.
    void deliver(const Outgoing& outgoing) override {
        seat() ? link_->send(outgoing.line) : link_->send_unhurried(outgoing.line);
    }

    void dismiss() override { link_->finish(); }

    void handle_line(std::string_view line) {
        if (line.find_first_not_of(" \t") == std::string_view::npos) return;
        const ParticipantPtr self = shared_from_this();
        if (!rate_.allows(std::chrono::steady_clock::now()))
            return lobby_.reply(self, refusal::rate_limited());
        auto parsed = parse_command(line);
        const auto* command = std::get_if<Command>(&parsed);
        if (!command) return lobby_.reply(self, std::get<Refusal>(std::move(parsed)));
        const bool was_outside = table() == nullptr;
        lobby_.handle(self, *command);
        move_deadline(*command, was_outside);
    }

private:
    /// In a room, silence counts only against a client that has promised to ping.
    void move_deadline(const Command& command, bool was_outside) {
        const auto* ping = std::get_if<command::Ping>(&command);
        if (!table()) {
            link_->set_deadline(patience_);
        } else if (ping && ping->again) {
            link_->set_deadline(std::max(*ping->again, Millis{0}) + patience_);
        } else if (was_outside) {
            link_->clear_deadline();
        }
    }

    std::shared_ptr<Link> link_;
    Lobby& lobby_;
    Millis patience_;
    RateLimit rate_;
};

}  // namespace

asio::awaitable<void> serve_native(Arrival& arrival) {
    const auto session = std::make_shared<NativeSession>(arrival);
    std::optional<Refusal> last_words = arrival.turned_away;
    LineReader reader(max_command_bytes);
    std::string_view bytes = arrival.first_bytes;
    while (!last_words && !bytes.empty()) {
        reader.feed(bytes);
        while (const auto line = reader.next()) session->handle_line(*line);
        if (reader.overflowed()) {
            last_words = refusal::too_large();
        } else {
            bytes = co_await arrival.link->read();
        }
    }
    if (!last_words && arrival.link->timed_out()) last_words = refusal::too_slow();
    if (last_words) arrival.lobby->reply(session, *last_words);
    arrival.lobby->disconnect(session);
    // A room dismisses its own, once their output has been committed.
    if (!session->finished()) session->dismiss();
    co_await arrival.link->drain();
}

}  // namespace gomoku
