#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "gomoku/core/overloaded.hpp"

#include "classic_interpreter.hpp"
#include "relay/net/session.hpp"

namespace gomoku {
namespace {

/// Keeps each frame in a packet of its own: the client cannot read one that arrives in parts.
constexpr Millis frame_gap{5};

class ClassicSession final : public Participant,
                             public std::enable_shared_from_this<ClassicSession> {
public:
    explicit ClassicSession(const Arrival& arrival)
        : Participant(arrival.origin),
          link_(arrival.link),
          lobby_(*arrival.lobby),
          silence_(link_->executor()) {}

    PlayerKind kind() const override { return PlayerKind::classic; }

    void deliver(const Outgoing& outgoing) override {
        interpreter_.tell(outgoing.message);
        asio::post(link_->executor(), [self = shared_from_this()] { self->carry_out(); });
    }

    /// The client is left to hang up, because its Exit button fails on a closed socket.
    void dismiss() override {}

    void receive(std::string_view bytes) {
        reader_.feed(bytes);
        read_requests(false);
        silence_.cancel();
        if (!reader_.has_partial_request()) return;
        silence_.expires_after(classic::settle_time);
        silence_.async_wait([self = shared_from_this()](boost::system::error_code cancelled) {
            // A wait that had already expired cannot be cancelled, so look at the time too.
            if (!cancelled && self->silence_.expiry() <= std::chrono::steady_clock::now()) {
                self->read_requests(true);
            }
        });
    }

    void end_of_input() {
        silence_.cancel();
        read_requests(true);
        lobby_.disconnect(shared_from_this());
    }

private:
    void read_requests(bool settled) {
        carry_out();
        while (const auto request = reader_.next(settled)) {
            interpreter_.hear(*request);
            carry_out();
        }
    }

    void carry_out() {
        const ParticipantPtr self = shared_from_this();
        while (const auto demand = interpreter_.take_demand()) {
            std::visit(Overloaded{[&](const Command& command) { lobby_.handle(self, command); },
                                  [&](EndReason reason) { lobby_.call_off(self, reason); }},
                       *demand);
        }
        start_writing();
    }

    void start_writing() {
        if (std::exchange(writing_, true)) return;
        asio::co_spawn(link_->executor(), write_frames(shared_from_this()), asio::detached);
    }

    asio::awaitable<void> write_frames(std::shared_ptr<ClassicSession> /*self*/) {
        asio::steady_timer gap(link_->executor());
        while (interpreter_.has_reply()) {
            // Waiting first also lets a click that crossed this frame arrive and be seen as such.
            gap.expires_after(frame_gap);
            co_await gap.async_wait(asio::as_tuple(asio::use_awaitable));
            link_->send(classic::frame(interpreter_.take_reply().value()));
        }
        writing_ = false;
        if (interpreter_.done()) link_->finish();
    }

    std::shared_ptr<Link> link_;
    Lobby& lobby_;
    asio::steady_timer silence_;
    classic::Reader reader_;
    ClassicInterpreter interpreter_;
    bool writing_ = false;
};

}  // namespace

asio::awaitable<void> serve_classic(Arrival& arrival) {
    const auto session = std::make_shared<ClassicSession>(arrival);
    arrival.link->clear_deadline();
    if (arrival.turned_away) arrival.lobby->reply(session, *arrival.turned_away);
    std::string_view bytes = arrival.first_bytes;
    while (!bytes.empty()) {
        session->receive(bytes);
        bytes = co_await arrival.link->read();
    }
    session->end_of_input();
}

}  // namespace gomoku
