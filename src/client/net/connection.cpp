#include "gomoku/client/connection.hpp"

#include <array>
#include <mutex>
#include <thread>
#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/strand.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>

#include "gomoku/protocol/classic.hpp"
#include "gomoku/protocol/json.hpp"
#include "gomoku/protocol/line_reader.hpp"

#include "connector.hpp"
#include "tls.hpp"
#include "version_negotiation.hpp"
#include "wake_signal.hpp"

namespace gomoku::client {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;

constexpr auto with_errors = asio::as_tuple(asio::use_awaitable);
/// A ping this often shows each end that the other is still there.
constexpr Millis ping_interval{10'000};
constexpr Millis close_timeout{500};

}  // namespace

struct Network::Loop {
    Millis patience;
    WakeSignal wake_signal{};
    asio::io_context io{1};
    asio::executor_work_guard<asio::io_context::executor_type> work{io.get_executor()};
    std::jthread thread{[this] { io.run(); }};
};

Network::Network(Millis patience) : loop_(new Loop{patience}) {}

Network::~Network() {
    loop_->work.reset();
}

bool Network::wait(int also, Millis timeout) {
    return loop_->wake_signal.wait(also, timeout);
}

void Network::wake() {
    loop_->wake_signal.notify();
}

class Connection::Worker : public std::enable_shared_from_this<Worker> {
public:
    Worker(Network::Loop& loop, Address address, int version)
        : loop_(loop),
          strand_(asio::make_strand(loop.io)),
          address_(std::move(address)),
          negotiation_(version) {}

    void start() { asio::co_spawn(strand_, run(shared_from_this()), asio::detached); }

    template <class Step>
    void post(Step step) {
        asio::post(strand_, [self = shared_from_this(), step = std::move(step)] { step(*self); });
    }

    std::vector<Received> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(inbox_, {});
    }

    void send(const Request& request) { ask(negotiation_.on_request(request)); }

    void shut_down() {
        if (std::exchange(ending_, true)) return;
        outbox_ += negotiation_.flush();
        if (!connected_) {
            close();
            return;
        }
        set_timeout(close_timeout);
        write({});
    }

private:
    /// The relay answers every command, so each one starts the wait for an answer.
    void ask(const std::string& bytes) {
        if (ending_ || bytes.empty()) return;
        write(bytes);
        if (!std::exchange(expecting_, true)) set_timeout(loop_.patience);
    }

    asio::awaitable<void> run(std::shared_ptr<Worker> /*self*/) {
        const std::string port = std::to_string(address_.port);
        const auto [unknown, found] =
            co_await resolver_.async_resolve(address_.host, port, with_errors);
        if (unknown || ending_) co_return fail(Fault::unknown_host);

        const Connector::Endpoints endpoints(found.begin(), found.end());
        const boost::system::error_code error = co_await connector_.connect(endpoints);
        if (error == asio::error::connection_refused) co_return fail(Fault::refused);
        if (error || ending_) co_return fail(Fault::unreachable, error.message());

        boost::system::error_code ignored;
        socket_.set_option(tcp::no_delay(true), ignored);
        if (address_.tls) co_await handshake();
        if (ending_) co_return;
        connected_ = true;
        write({});
        schedule_ping();
        co_await read_all();
        close();
    }

    asio::awaitable<void> handshake() {
        tls_ = verifying_stream(socket_, address_.host);
        if (!tls_) co_return fail(Fault::unknown_host);
        const auto [error] = co_await tls_->async_handshake(TlsStream::client, with_errors);
        if (!error) co_return;
        const auto fault = certificate_fault(*tls_);
        fail(fault ? Fault::untrusted : Fault::no_tls, fault.value_or(""));
    }

    asio::awaitable<void> read_all() {
        std::array<char, 4096> input{};
        const auto buffer = asio::buffer(input);
        for (;;) {
            auto reading = tls_ ? tls_->async_read_some(buffer, with_errors)
                                : socket_.async_read_some(buffer, with_errors);
            const auto [error, count] = co_await std::move(reading);
            if (error) co_return fail(Fault::lost);
            if (!ending_) receive({input.data(), count});
        }
    }

    void receive(std::string_view bytes) {
        if (!recognised_ && !recognise(bytes)) return;
        reader_.feed(bytes);
        try {
            while (const auto line = reader_.next()) {
                expecting_ = false;
                if (auto response = parse_response(*line)) on_response(std::move(*response));
            }
        } catch (const JsonError& error) {
            fail(Fault::not_a_relay, error.what());
        }
        if (reader_.overflowed()) fail(Fault::not_a_relay);
    }

    void on_response(Response response) {
        const VersionNegotiation::Step step = negotiation_.on_response(response);
        ask(step.output);
        // Answered here, so that a busy front end does not count as lag.
        if (const auto* probe = std::get_if<answer::Probe>(std::get_if<Answer>(&response)))
            write(request_json(command::Probed{probe->id}) + '\n');
        if (!step.consumed) deliver(std::move(response));
    }

    /// A relay's first byte is a brace. The original server greets with a word and no line ending.
    bool recognise(std::string_view bytes) {
        greeting_ += bytes;
        recognised_ = greeting_.starts_with('{');
        if (greeting_.starts_with(classic::success) || greeting_.starts_with(classic::full)) {
            // It has only two seats, and frees one only when told to.
            write(std::string(classic::exit));
            fail(Fault::original_server);
        } else if (!recognised_ && !classic::success.starts_with(greeting_) &&
                   !classic::full.starts_with(greeting_)) {
            fail(Fault::not_a_relay);
        }
        return recognised_;
    }

    void write(const std::string& bytes) {
        outbox_ += bytes;
        if (!connected_ || std::exchange(writing_, true)) return;
        asio::co_spawn(strand_, write_all(shared_from_this()), asio::detached);
    }

    asio::awaitable<void> write_all(std::shared_ptr<Worker> /*self*/) {
        while (!outbox_.empty()) {
            const std::string batch = std::exchange(outbox_, {});
            const auto buffer = asio::buffer(batch);
            // The reader reports a broken connection, after whatever the relay said last.
            if (tls_) co_await asio::async_write(*tls_, buffer, with_errors);
            if (!tls_) co_await asio::async_write(socket_, buffer, with_errors);
        }
        writing_ = false;
        boost::system::error_code ignored;
        if (ending_) socket_.shutdown(tcp::socket::shutdown_send, ignored);
    }

    void set_timeout(Millis after) {
        timeout_.expires_after(after);
        timeout_.async_wait([self = shared_from_this()](boost::system::error_code cancelled) {
            const bool due = self->timeout_.expiry() <= std::chrono::steady_clock::now();
            if (!cancelled && due) self->on_timeout();
        });
    }

    void on_timeout() {
        if (ending_) {
            close();
        } else if (expecting_) {
            fail(Fault::silent);
        }
    }

    void schedule_ping() {
        ping_timer_.expires_after(ping_interval);
        ping_timer_.async_wait([self = shared_from_this()](boost::system::error_code cancelled) {
            if (cancelled || self->ending_) return;
            self->send(command::Ping{std::nullopt, ping_interval});
            self->schedule_ping();
        });
    }

    void fail(Fault fault, std::string detail = {}) {
        if (!ending_) deliver(Failure{fault, address_, std::move(detail)});
        shut_down();
    }

    void close() {
        boost::system::error_code ignored;
        resolver_.cancel();
        connector_.cancel();
        socket_.close(ignored);
        timeout_.cancel();
        ping_timer_.cancel();
    }

    void deliver(Received received) {
        {
            const std::scoped_lock lock(mutex_);
            inbox_.push_back(std::move(received));
        }
        loop_.wake_signal.notify();
    }

    Network::Loop& loop_;
    asio::strand<asio::io_context::executor_type> strand_;
    Address address_;

    // These belong to the strand.
    VersionNegotiation negotiation_;
    tcp::resolver resolver_{strand_};
    tcp::socket socket_{strand_};
    Connector connector_{socket_};
    std::unique_ptr<TlsStream> tls_;
    asio::steady_timer timeout_{strand_};
    asio::steady_timer ping_timer_{strand_};
    LineReader reader_{max_message_bytes};
    std::string greeting_;
    std::string outbox_;
    bool connected_ = false;
    bool recognised_ = false;
    bool writing_ = false;
    bool expecting_ = false;
    bool ending_ = false;

    std::mutex mutex_;
    std::vector<Received> inbox_;
};

Connection::Connection(Network& network, Address address, int version)
    : worker_(std::make_shared<Worker>(*network.loop_, std::move(address), version)) {
    worker_->start();
}

Connection::~Connection() {
    worker_->post([](Worker& worker) { worker.shut_down(); });
}

void Connection::request(const Request& request) {
    worker_->post([request](Worker& worker) { worker.send(request); });
}

std::vector<Connection::Received> Connection::receive() {
    return worker_->take();
}

std::vector<Connection::Incoming> Connection::take() {
    std::vector<Incoming> incoming;
    for (Received& received : receive()) {
        if (auto* message = std::get_if<Message>(std::get_if<Response>(&received))) {
            incoming.emplace_back(std::move(*message));
        } else if (auto* failure = std::get_if<Failure>(&received)) {
            incoming.emplace_back(std::move(*failure));
        }
    }
    return incoming;
}

}  // namespace gomoku::client
