#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <thread>

#include "gomoku/protocol/limits.hpp"
#include "gomoku/relay/lobby.hpp"

namespace gomoku {

struct RelayOptions {
    /// Empty means every address, IPv4 and IPv6.
    std::string bind;
    /// 0 picks a free port.
    std::uint16_t port = default_port;
    /// Connections from one address, and messages a second from one connection. 0 lifts a limit.
    unsigned max_per_address = 256;
    unsigned max_rate = 100;
    LobbyOptions lobby;
};

/// Says plainly why the relay cannot listen.
class ListenError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The server: one thread runs every connection and room.
class Relay {
public:
    /// Listens at once. Throws `ListenError`.
    explicit Relay(const RelayOptions& options);
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;
    ~Relay();

    std::uint16_t port() const;
    /// As `ADDRESS:PORT`.
    std::string endpoint() const;

    /// Makes SIGINT and SIGTERM call `stop`.
    void stop_on_signals();
    /// Serves until stopped, then tells everyone and returns.
    void run();
    /// Safe from any thread.
    void stop();

private:
    class Server;
    std::unique_ptr<Server> server_;
};

/// A relay on a thread of its own, for as long as this lives.
class BackgroundRelay {
public:
    explicit BackgroundRelay(const RelayOptions& options)
        : relay_(options), port_(relay_.port()), thread_([this] { relay_.run(); }) {}
    BackgroundRelay(const BackgroundRelay&) = delete;
    BackgroundRelay& operator=(const BackgroundRelay&) = delete;
    ~BackgroundRelay() { relay_.stop(); }

    std::uint16_t port() const { return port_; }

private:
    Relay relay_;
    std::uint16_t port_;
    std::jthread thread_;
};

}  // namespace gomoku
