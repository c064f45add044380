#include "gomoku/relay/relay.hpp"

#include <csignal>
#include <thread>
#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "gomoku/present/counted.hpp"

#include "relay/journal/archive.hpp"
#include "relay/net/dispatcher.hpp"
#include "relay/net/listen.hpp"
#include "secrets.hpp"

namespace gomoku {
namespace {

using asio::ip::tcp;

/// Retrying at once when file descriptors have run out would burn a core.
constexpr Millis accept_back_off{100};
constexpr Millis shutdown_linger{100};
/// How long a relay that has been told to stop still waits for another program's write lock.
constexpr Millis shutdown_lock_patience{3000};
/// After a pause this long, the clocks that players see are put right.
constexpr Millis noticeable_pause{500};
/// Under load, a loop with nothing to do lets input gather this long, rather than wake for each
/// move. That makes for a third of the commits, and leaves the processor idle between them.
constexpr std::chrono::microseconds coalescing_time{400};

void log_failure(const std::exception_ptr& failure) {
    try {
        if (failure) std::rethrow_exception(failure);
    } catch (const std::exception& error) {
        spdlog::error("a session failed: {}", error.what());
    }
}

std::unique_ptr<Database> open_database(const RelayOptions& options) {
    // In memory the archive must not grow for ever.
    if (options.data.empty()) return std::make_unique<Database>(std::chrono::days(1));
    return std::make_unique<Database>(options.data, options.retention,
                                      std::string(initials_in_use(options.lobby.code_initials)));
}

LobbyOptions lobby_options(const RelayOptions& options) {
    LobbyOptions lobby = options.lobby;
    if (options.retention.count() != 0) lobby.keep_tournaments = options.retention;
    return lobby;
}

IpAddress bytes_of(const asio::ip::address& address) {
    return (address.is_v6() ? address.to_v6()
                            : make_address_v6(asio::ip::v4_mapped, address.to_v4()))
        .to_bytes();
}

}  // namespace

class Relay::Server {
public:
    explicit Server(RelayOptions options)
        : options_(std::move(options)),
          acceptor_(listen_on(io_, options_.bind, options_.port)),
          endpoint_(acceptor_.local_endpoint()),
          journal_(open_database(options_), loop_, metrics_,
                   [this](const std::exception_ptr& failure) { failure_ = failure; }),
          lobby_(lobby_options(options_), journal_, metrics_, loop_, &archive_) {
        journal_.on_lock_change([this] { pause_while_locked_out(); });
        lobby_.reopen(journal_.recover());
        if (options_.data.empty()) return;
        spdlog::info("keeping games in {}; {} reopened", options_.data.string(),
                     present::counted(lobby_.room_count(), "room", "rooms"));
    }

    const tcp::endpoint& endpoint() const { return endpoint_; }

    void stop_on_signals() {
        signals_.add(SIGINT);
        signals_.add(SIGTERM);
        signals_.async_wait([this](boost::system::error_code cancelled, int) {
            if (!cancelled) stop(false);
        });
    }

    void run() {
        asio::co_spawn(io_, accept_all(), log_failure);
        const auto work = asio::make_work_guard(io_);
        pauses_seen_ = pauses();
        beat();
        run_until([this] { return stopping_; });

        spdlog::info("stopping, with {} open",
                     present::counted(lobby_.room_count(), "room", "rooms"));
        acceptor_.close();
        lobby_.close(for_good_ ? refusal::room_closed() : refusal::shutting_down());
        const Instant give_up = RunningClock::now() + shutdown_lock_patience;
        run_until([&] {
            return !archive_.is_busy() ||
                   (journal_.is_locked_out() && RunningClock::now() > give_up);
        });
        if (archive_.is_busy()) {
            throw StorageError("stopped while another program held the write lock on " +
                               journal_.database().file().string() +
                               ": nothing that anyone was shown is lost");
        }
        const Instant enough = std::chrono::steady_clock::now() + shutdown_linger;
        while (metrics_.connections > 0 && io_.run_one_until(enough) > 0) {
        }
    }

    void stop(bool for_good) {
        asio::post(io_, [this, for_good] {
            if (!std::exchange(stopping_, true)) for_good_ = for_good;
        });
    }

private:
    template <class Condition>
    void run_until(Condition condition) {
        while (!failure_ && !condition()) {
            if (!journal_.is_under_load()) {
                io_.run_one();
            } else if (io_.poll_one() == 0) {
                std::this_thread::sleep_for(coalescing_time);
            }
        }
        if (failure_) std::rethrow_exception(failure_);
    }

    Instant::duration pauses() const { return RunningClock::frozen() + clock_.paused_for(); }

    /// Keeps the running clock read, and deals with any pause that has ended.
    void beat() {
        heartbeat_.expires_after(FreezeFilter::heartbeat);
        heartbeat_.async_wait([this](boost::system::error_code cancelled) {
            if (!cancelled) beat();
        });
        const Instant::duration total = pauses();
        const auto pause =
            std::chrono::duration_cast<Millis>(total - std::exchange(pauses_seen_, total));
        metrics_.paused_seconds += std::chrono::duration<double>(pause).count();
        if (pause < noticeable_pause) return;
        spdlog::warn("stood still for {} ms, which is charged to nobody", pause.count());
        lobby_.resend_clocks();
    }

    void pause_while_locked_out() {
        clock_.set_paused(journal_.is_locked_out());
        if (!clock_.is_paused()) wake_lobby_at(clock_.now());
    }

    void wake_lobby_at(Instant when) {
        // That moment will not come until the pause ends, which wakes the lobby anyway.
        if (clock_.is_paused()) return;
        lobby_timer_.expires_at(when + clock_.paused_for());
        lobby_timer_.async_wait([this](boost::system::error_code cancelled) {
            if (!cancelled) lobby_.wake();
        });
    }

    void post_after(Millis delay, std::function<void()> step) {
        const auto timer = std::make_shared<asio::steady_timer>(io_, delay);
        timer->async_wait([timer, step = std::move(step)](boost::system::error_code) { step(); });
    }

    bool free_a_file(const boost::system::error_code& error) {
        return error == asio::error::no_descriptors && dispatcher_.close_idle_connection();
    }

    asio::awaitable<void> accept_all() {
        asio::steady_timer pause(io_);
        bool failing = false;
        while (acceptor_.is_open()) {
            tcp::endpoint peer;
            auto [error, socket] = co_await acceptor_.async_accept(peer, with_errors);
            if (!error) {
                failing = false;
                serve(std::move(socket), bytes_of(peer.address()));
            } else if (error != asio::error::operation_aborted && !free_a_file(error)) {
                if (!std::exchange(failing, true)) spdlog::warn("accept: {}", error.message());
                pause.expires_after(accept_back_off);
                co_await pause.async_wait(with_errors);
            }
        }
    }

    void serve(tcp::socket socket, IpAddress peer) {
        ++metrics_.accepted;
        ++metrics_.connections;
        asio::co_spawn(io_, dispatcher_.serve(std::move(socket), peer),
                       [this](const std::exception_ptr& failure) {
                           --metrics_.connections;
                           log_failure(failure);
                       });
    }

    // Members with threads that post to `io_` are declared after it, so that they end first.
    RelayOptions options_;
    Metrics metrics_;
    asio::io_context io_{1};
    tcp::acceptor acceptor_;
    tcp::endpoint endpoint_;
    asio::signal_set signals_{io_};
    PausableClock clock_;
    Instant::duration pauses_seen_{};
    asio::steady_timer heartbeat_{io_};
    RunningTimer lobby_timer_{io_};
    EventLoop loop_{
        [this] { return clock_.now(); }, [this](Instant when) { wake_lobby_at(when); },
        [this](std::function<void()> step) { asio::post(io_, std::move(step)); },
        [this](Millis delay, std::function<void()> step) { post_after(delay, std::move(step)); }};
    DurableJournal journal_;
    Archive archive_{journal_, loop_};
    Lobby lobby_;
    Dispatcher dispatcher_{options_, lobby_, metrics_};
    std::exception_ptr failure_;
    bool stopping_ = false;
    bool for_good_ = false;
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

void Relay::stop(bool for_good) {
    server_->stop(for_good);
}

void raise_open_file_limit() {
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

BackgroundRelay::BackgroundRelay(const RelayOptions& options)
    : relay_(options),
      port_(relay_.port()),
      run_(std::async(std::launch::async, [this] { relay_.run(); })) {}

void BackgroundRelay::check() {
    if (run_.valid() && run_.wait_for(Millis{0}) == std::future_status::ready) run_.get();
}

}  // namespace gomoku
