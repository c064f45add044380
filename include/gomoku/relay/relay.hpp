#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <memory>
#include <stdexcept>
#include <string>

#include "gomoku/protocol/limits.hpp"
#include "gomoku/relay/lobby.hpp"

namespace gomoku {

struct RelayOptions {
    /// Empty means every address, IPv4 and IPv6.
    std::string bind;
    /// 0 picks a free port.
    std::uint16_t port = default_port;
    /// Messages a second from one connection, and wrong codes and tokens a minute from one address.
    /// 0 lifts a limit.
    unsigned max_rate = 100;
    unsigned max_wrong_codes = 150;
    /// How long a connection outside a room may go without a command.
    Millis patience{15'000};
    /// Every connection starts with a PROXY header, which is believed.
    bool proxy_protocol = false;
    /// The journal's folder. If it is empty, all is in memory only, and finished games for a day.
    std::filesystem::path data;
    /// How long finished games stay in the archive; 0 is for good.
    std::chrono::seconds retention{0};
    LobbyOptions lobby;
};

/// Says plainly why the relay cannot listen.
class ListenError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The server: one thread runs every connection and room.
class Relay {
public:
    /// Listens, and reopens the journal's rooms, at once. Throws `ListenError` or `StorageError`.
    explicit Relay(const RelayOptions& options);
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;
    ~Relay();

    std::uint16_t port() const;
    /// As `ADDRESS:PORT`.
    std::string endpoint() const;

    /// Makes SIGINT and SIGTERM call `stop`.
    void stop_on_signals();
    /// Serves until stopped, then tells everyone and returns. If the journal cannot be written it
    /// throws `StorageError`, having shown nobody what it could not keep.
    void run();
    /// Safe from any thread. Unless it is `for_good`, players are told that they may come back.
    void stop(bool for_good = false);

private:
    class Server;
    std::unique_ptr<Server> server_;
};

/// For the whole process. The usual soft limit of 1,024 would end at 500 rooms.
void raise_open_file_limit();

/// A relay on a thread of its own, for as long as this lives.
class BackgroundRelay {
public:
    explicit BackgroundRelay(const RelayOptions& options);
    BackgroundRelay(const BackgroundRelay&) = delete;
    BackgroundRelay& operator=(const BackgroundRelay&) = delete;
    ~BackgroundRelay() { relay_.stop(); }

    std::uint16_t port() const { return port_; }
    void stop_for_good() { relay_.stop(true); }
    /// Throws, once, what has stopped it by itself.
    void check();

private:
    Relay relay_;
    std::uint16_t port_;
    std::future<void> run_;
};

}  // namespace gomoku
