#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku::bench {

/// A client's end of a loopback connection, which carries lines or, for a browser, frames.
class Connection {
public:
    /// A browser asks for the WebSocket that the page does.
    Connection(std::uint16_t port, bool browser, std::string_view room);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    int socket() const { return socket_; }
    void send(std::string_view message);
    /// Takes what has arrived, and returns its size. Throws if the server has closed.
    std::size_t receive();
    /// Valid until the next `receive`.
    std::optional<std::string_view> next();

private:
    void write(std::string_view bytes) const;
    void finish_upgrade();

    int socket_;
    bool browser_;
    bool upgrading_;
    /// Frames that wait for the upgrade.
    std::string held_;
    std::string input_;
    std::size_t taken_ = 0;
};

}  // namespace gomoku::bench
