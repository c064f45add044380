#include "gomoku/relay/relay.hpp"

#include <csignal>
#include <map>
#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>

#include "gomoku/protocol/classic.hpp"

#include "listen.hpp"
#include "session.hpp"

namespace gomoku {
namespace {

using asio::ip::tcp;

constexpr auto with_errors = asio::as_tuple(asio::use_awaitable);
/// Retrying at once when file descriptors have run out would burn a core.
constexpr Millis accept_back_off{100};
constexpr Millis time_for_goodbyes{100};

using ConnectionCounts = std::map<asio::ip::address, unsigned>;

/// Counts one connection against its address for as long as it lives.
class Headcount {
public:
    Headcount(ConnectionCounts& counts, const asio::ip::address& address)
        : counts_(counts), entry_(counts.try_emplace(address).first) {
        ++entry_->second;
    }
    Headcount(const Headcount&) = delete;
    Headcount& operator=(const Headcount&) = delete;
    ~Headcount() {
        if (--entry_->second == 0) counts_.erase(entry_);
    }

    bool exceeds(unsigned limit) const { return limit != 0 && entry_->second > limit; }

private:
    ConnectionCounts& counts_;
    ConnectionCounts::iterator entry_;
};

void log_failure(const std::exception_ptr& failure) {
    try {
        if (failure) std::rethrow_exception(failure);
    } catch (const std::exception& error) {
        spdlog::error("a session failed: {}", error.what());
    }
}

}  // namespace

class Relay::Server {
public:
    explicit Server(const RelayOptions& options)
        : options_(options),
          acceptor_(listen_on(io_, options.bind, options.port)),
          endpoint_(acceptor_.local_endpoint()),
          lobby_(options.lobby, journal_,
                 {std::chrono::steady_clock::now, [this](Instant when) { wake_lobby_at(when); }}) {}

    const tcp::endpoint& endpoint() const { return endpoint_; }

    void stop_on_signals() {
        signals_.add(SIGINT);
        signals_.add(SIGTERM);
        signals_.async_wait([this](boost::system::error_code cancelled, int) {
            if (!cancelled) stop();
        });
    }

    void run() {
        asio::co_spawn(io_, accept_all(), log_failure);
        io_.run();

        spdlog::info("stopping, with {} rooms open", lobby_.room_count());
        acceptor_.close();
        signals_.cancel();
        lobby_timer_.cancel();
        lobby_.close();
        io_.restart();
        io_.run_for(time_for_goodbyes);
    }

    void stop() { io_.stop(); }

private:
    void wake_lobby_at(Instant when) {
        lobby_timer_.expires_at(when);
        lobby_timer_.async_wait([this](boost::system::error_code cancelled) {
            if (!cancelled) lobby_.wake();
        });
    }

    asio::awaitable<void> accept_all() {
        asio::steady_timer pause(io_);
        bool failing = false;
        while (acceptor_.is_open()) {
            tcp::endpoint peer;
            auto [error, socket] = co_await acceptor_.async_accept(peer, with_errors);
            if (!error) {
                failing = false;
                asio::co_spawn(io_, serve(std::move(socket), peer), log_failure);
            } else if (error != asio::error::operation_aborted) {
                if (!std::exchange(failing, true)) spdlog::warn("accept: {}", error.message());
                pause.expires_after(accept_back_off);
                co_await pause.async_wait(with_errors);
            }
        }
    }

    asio::awaitable<void> serve(tcp::socket socket, tcp::endpoint peer) {
        spdlog::debug("connection from {}", to_string(peer));
        const Headcount headcount(connections_, peer.address());
        Arrival arrival{std::make_shared<Link>(std::move(socket)),
                        {},
                        &lobby_,
                        RateLimit(options_.max_rate, std::chrono::steady_clock::now()),
                        {}};
        if (headcount.exceeds(options_.max_per_address)) {
            arrival.turned_away = refusal::crowded_address();
        }

        std::string& first = arrival.first_bytes;
        while (first.size() < classic::join.size() && classic::join.starts_with(first)) {
            const std::string_view bytes = co_await arrival.link->read();
            if (bytes.empty()) co_return;
            first += bytes;
        }
        if (first.starts_with(classic::join)) {
            co_await serve_classic(arrival);
        } else {
            co_await serve_native(arrival);
        }
    }

    // Sessions that are still suspended die with `io_`, and count themselves out as they go.
    RelayOptions options_;
    ConnectionCounts connections_;
    asio::io_context io_{1};
    tcp::acceptor acceptor_;
    tcp::endpoint endpoint_;
    asio::signal_set signals_{io_};
    asio::steady_timer lobby_timer_{io_};
    VolatileJournal journal_;
    Lobby lobby_;
};

Relay::Relay(const RelayOptions& options) : server_(std::make_unique<Server>(options)) {}

Relay::~Relay() = default;

std::uint16_t Relay::port() const {
    return server_->endpoint().port();
}

std::string Relay::endpoint() const {
    return to_string(server_->endpoint());
}

void Relay::stop_on_signals() {
    server_->stop_on_signals();
}

void Relay::run() {
    server_->run();
}

void Relay::stop() {
    server_->stop();
}

}  // namespace gomoku
