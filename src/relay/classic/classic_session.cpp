#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>

#include "gomoku/core/overloaded.hpp"

#include "classic_adapter.hpp"
#include "relay/net/session.hpp"

namespace gomoku {
namespace {

/// Keeps each frame in a packet of its own: the client cannot read one that arrives in parts.
constexpr Millis frame_gap{5};

class ClassicSession final : public Participant,
                             public std::enable_shared_from_this<ClassicSession> {
public:
    explicit ClassicSession(const Accepted& accepted)
        : Participant(accepted.origin),
          socket_(accepted.socket),
          lobby_(*accepted.lobby),
          silence_(socket_->executor()) {}

    PlayerKind kind() const override { return PlayerKind::classic; }

    void deliver(const Outgoing& outgoing) override {
        adapter_.on_message(outgoing.message);
        asio::post(socket_->executor(), [self = shared_from_this()] { self->forward(); });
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
        forward();
        while (const auto request = reader_.next(settled)) {
            adapter_.on_request(*request);
            forward();
        }
    }

    void forward() {
        const ParticipantPtr self = shared_from_this();
        while (const auto output = adapter_.take_output()) {
            std::visit(Overloaded{[&](const Command& command) { lobby_.handle(self, command); },
                                  [&](EndReason reason) { lobby_.call_off(self, reason); }},
                       *output);
        }
        start_writing();
    }

    void start_writing() {
        if (std::exchange(writing_, true)) return;
        asio::co_spawn(socket_->executor(), write_frames(shared_from_this()), asio::detached);
    }

    asio::awaitable<void> write_frames(std::shared_ptr<ClassicSession> /*self*/) {
        asio::steady_timer gap(socket_->executor());
        while (adapter_.has_reply()) {
            // Waiting first also lets a click that crossed this frame arrive and be seen as such.
            gap.expires_after(frame_gap);
            co_await gap.async_wait(with_errors);
            socket_->send(classic::frame(adapter_.take_reply().value()));
        }
        writing_ = false;
        if (adapter_.done()) socket_->finish();
    }

    std::shared_ptr<PeerSocket> socket_;
    Lobby& lobby_;
    asio::steady_timer silence_;
    classic::Reader reader_;
    ClassicAdapter adapter_;
    bool writing_ = false;
};

}  // namespace

asio::awaitable<void> serve_classic(Accepted& accepted) {
    const auto session = std::make_shared<ClassicSession>(accepted);
    accepted.socket->clear_deadline();
    if (accepted.rejection) accepted.lobby->reply(session, *accepted.rejection);
    std::string_view bytes = accepted.first_bytes;
    while (!bytes.empty()) {
        session->receive(bytes);
        bytes = co_await accepted.socket->read();
    }
    session->end_of_input();
}

}  // namespace gomoku
