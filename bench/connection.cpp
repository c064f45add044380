#include "connection.hpp"

#include <array>
#include <cerrno>
#include <stdexcept>
#include <system_error>
#include <utility>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netinet/tcp.h>
#include <unistd.h>

namespace gomoku::bench {
namespace {

std::string upgrade_request(std::uint16_t port, std::string_view room) {
    return fmt::format(
        "GET /ws?guided&deltas&room={1} HTTP/1.1\r\nHost: 127.0.0.1:{0}\r\n"
        "Connection: Upgrade\r\nPragma: no-cache\r\nCache-Control: no-cache\r\n"
        "User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) "
        "Chrome/140.0.0.0 Safari/537.36\r\nUpgrade: websocket\r\nOrigin: http://127.0.0.1:{0}\r\n"
        "Sec-WebSocket-Version: 13\r\nAccept-Encoding: gzip, deflate, br, zstd\r\n"
        "Accept-Language: en-GB,en;q=0.9\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
        "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n\r\n",
        port, room);
}

std::string masked_frame(std::string_view text) {
    constexpr std::string_view mask = "mask";
    const std::size_t size = text.size();
    std::string frame{'\x81', static_cast<char>(0x80 | std::min<std::size_t>(size, 126))};
    if (size >= 126) frame += {static_cast<char>(size >> 8), static_cast<char>(size)};
    frame += mask;
    for (std::size_t i = 0; i < size; ++i) frame += static_cast<char>(text[i] ^ mask[i % 4]);
    return frame;
}

}  // namespace

Connection::Connection(std::uint16_t port, bool browser, std::string_view room)
    : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)),
      browser_(browser),
      upgrading_(browser) {
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    if (socket_ < 0 ||
        connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        throw std::system_error(errno, std::generic_category(), "connect");
    }
    const int on = 1;
    setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    // Closing by reset leaves no port waiting, of which a soak would run out.
    const linger reset{1, 0};
    setsockopt(socket_, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    if (browser) write(upgrade_request(port, room));
}

Connection::~Connection() {
    close(socket_);
}

void Connection::send(std::string_view message) {
    if (!browser_) return write(std::string(message) + '\n');
    upgrading_ ? void(held_ += masked_frame(message)) : write(masked_frame(message));
}

std::size_t Connection::receive() {
    std::array<char, 16384> buffer;
    const auto size = recv(socket_, buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (size < 0 && errno == EAGAIN) return 0;
    if (size <= 0) throw std::runtime_error("the server closed a connection");
    input_.erase(0, std::exchange(taken_, 0)).append(buffer.data(), size);
    if (upgrading_) finish_upgrade();
    return size;
}

std::optional<std::string_view> Connection::next() {
    const std::string_view rest = std::string_view(input_).substr(taken_);
    if (!browser_) {
        const std::size_t end = rest.find('\n');
        if (end == std::string_view::npos) return std::nullopt;
        taken_ += end + 1;
        return rest.substr(0, end);
    }
    // No message is shorter than the longest header that the relay sends.
    if (upgrading_ || rest.size() < 4) return std::nullopt;
    const auto byte = [&](int at) { return std::size_t{static_cast<unsigned char>(rest[at])}; };
    if (byte(0) != 0x81) throw std::runtime_error("the server closed a WebSocket");
    const std::size_t header = byte(1) == 126 ? 4 : 2;
    const std::size_t size = header == 4 ? byte(2) << 8 | byte(3) : byte(1);
    if (rest.size() < header + size) return std::nullopt;
    taken_ += header + size;
    return rest.substr(header, size);
}

void Connection::write(std::string_view bytes) const {
    if (::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes)) {
        throw std::system_error(errno, std::generic_category(), "send");
    }
}

void Connection::finish_upgrade() {
    const std::size_t end = input_.find("\r\n\r\n");
    if (end == std::string::npos) return;
    if (!input_.starts_with("HTTP/1.1 101")) throw std::runtime_error(input_);
    taken_ = end + 4;
    upgrading_ = false;
    write(std::exchange(held_, {}));
}

}  // namespace gomoku::bench
