#pragma once

#include <string>

#include <sys/socket.h>

#include "wire.hpp"

namespace gomoku::test {

/// The whole response to an HTTP request.
inline std::string fetch(std::uint16_t port, const std::string& request) {
    Stream stream = connect_to(port);
    stream.write(request);
    shutdown(stream.descriptor(), SHUT_WR);
    return stream.read_rest();
}

/// A WebSocket client that shares no code with the relay.
class WebWire {
public:
    static constexpr unsigned last = 0x80, text = 1, close = 8, ping = 9;

    explicit WebWire(std::uint16_t port, const std::string& target = "/ws",
                     const std::string& headers = {})
        : stream_(connect_to(port)) {
        stream_.write("GET " + target +
                      " HTTP/1.1\r\nHost: relay.test:31500\r\nConnection: Upgrade\r\n"
                      "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
                      headers + "\r\n");
        status = stream_.read_until("\r\n\r\n").substr(9, 3);
    }

    /// The mask is zero, which leaves the payload as it is.
    void send(const std::string& payload, unsigned kind = last | text) const {
        const std::size_t size = payload.size();
        std::string frame{static_cast<char>(kind),
                          static_cast<char>(0x80 | std::min(size, std::size_t{126}))};
        if (size >= 126) frame += {static_cast<char>(size >> 8), static_cast<char>(size)};
        stream_.write(frame + std::string(4, '\0') + payload);
    }

    /// The next text frame, or null for the closing one.
    Json next() {
        for (;;) {
            const unsigned kind = number(1) & ~last;
            const unsigned size = number(1);
            const std::string payload = stream_.read(size == 126 ? number(2) : size);
            if (kind == text) return json(payload);
            last_control = payload;
            if (kind == close) return {};
        }
    }

    Json expect(std::string_view type) {
        for (;;) {
            if (Json message = next(); message.at("type").as_string() == type) return message;
        }
    }

    std::string status;
    /// The payload of the latest pong or closing frame.
    std::string last_control;

private:
    unsigned number(std::size_t bytes) {
        unsigned value = 0;
        for (const char byte : stream_.read(bytes))
            value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    }

    Stream stream_;
};

}  // namespace gomoku::test
