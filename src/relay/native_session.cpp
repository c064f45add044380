#include "gomoku/protocol/json.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/protocol/line_reader.hpp"

#include "session.hpp"

namespace gomoku {
namespace {

class NativeSession final : public Participant {
public:
    explicit NativeSession(std::shared_ptr<Link> link) : link_(std::move(link)) {}

    void deliver(const Outgoing& outgoing) override { link_->send(outgoing.line()); }
    void dismiss() override { link_->finish(); }

private:
    std::shared_ptr<Link> link_;
};

void handle_line(Arrival& arrival, const ParticipantPtr& session, std::string_view line) {
    if (line.find_first_not_of(" \t") == std::string_view::npos) return;
    if (!arrival.rate.allows(std::chrono::steady_clock::now())) {
        Lobby::reply(session, refusal::rate_limited());
        return;
    }
    auto parsed = parse_command(line);
    if (const auto* command = std::get_if<Command>(&parsed)) {
        arrival.lobby->handle(session, *command);
    } else {
        Lobby::reply(session, std::get<Refusal>(std::move(parsed)));
    }
}

}  // namespace

asio::awaitable<void> serve_native(Arrival& arrival) {
    const ParticipantPtr session = std::make_shared<NativeSession>(arrival.link);
    std::optional<Refusal> last_words = arrival.turned_away;
    LineReader reader(max_command_bytes);
    std::string_view bytes = arrival.first_bytes;
    while (!last_words && !bytes.empty()) {
        reader.feed(bytes);
        while (const auto line = reader.next()) handle_line(arrival, session, *line);
        if (reader.overflowed()) {
            last_words = refusal::too_large();
        } else {
            bytes = co_await arrival.link->read();
        }
    }
    if (last_words) Lobby::reply(session, *last_words);
    arrival.lobby->disconnect(session);
    // A room dismisses its own, once their output has been committed.
    if (!session->finished()) session->dismiss();
    co_await arrival.link->drain();
}

}  // namespace gomoku
