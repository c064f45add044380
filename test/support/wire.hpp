#pragma once

#include <cstdint>
#include <string>

#include <boost/json.hpp>

#include "gomoku/relay/relay.hpp"

#include "stream.hpp"

namespace gomoku::test {

using Json = boost::json::value;

inline Json json(std::string_view text) {
    return boost::json::parse(text);
}

inline const std::string pair_me = R"({"type":"join"})";

inline RelayOptions on_loopback() {
    return {.bind = "127.0.0.1", .port = 0, .max_rate = 0};
}

Stream connect_to(std::uint16_t port, const char* host = "127.0.0.1");

/// A loopback port where the test plays the server.
class Listener {
public:
    /// Unless `listening`, it holds the port and refuses connections.
    explicit Listener(bool listening = true);

    std::uint16_t port() const { return port_; }
    int descriptor() const { return socket_.descriptor(); }
    Stream accept() const;

private:
    Stream socket_;
    std::uint16_t port_ = 0;
};

/// A native client that shares no code with the relay.
class Wire {
public:
    explicit Wire(std::uint16_t port, const char* host = "127.0.0.1")
        : stream(connect_to(port, host)) {}

    void send(const std::string& line) const { stream.write(line + "\n"); }
    void move(int x, int y) const;

    Json next() { return json(stream.read_until("\n")); }
    /// Skips other types, but throws at an error that was not asked for.
    Json expect(std::string_view type);
    /// Sends the line and returns the code of the error that it gets.
    std::string refusal_of(const std::string& line);
    /// Sends the line and returns the state that it gets.
    Json enter(const std::string& line);
    /// Skips states until one has this status.
    Json expect_status(std::string_view status);

    Stream stream;
};

}  // namespace gomoku::test
