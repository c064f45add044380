#include "wire.hpp"

#include <memory>

#include <netdb.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace gomoku::test {

Stream connect_to(std::uint16_t port, const char* host) {
    const addrinfo hints{.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (getaddrinfo(host, std::to_string(port).c_str(), &hints, &found) != 0) {
        throw std::runtime_error("bad address");
    }
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, freeaddrinfo);
    Stream stream(socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const int on = 1;
    setsockopt(stream.descriptor(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (connect(stream.descriptor(), found->ai_addr, found->ai_addrlen) != 0) {
        throw std::runtime_error("cannot connect");
    }
    return stream;
}

Listener::Listener(bool listening) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (bind(socket_.descriptor(), generic, size) != 0 ||
        getsockname(socket_.descriptor(), generic, &size) != 0 ||
        (listening && listen(socket_.descriptor(), 8) != 0)) {
        throw std::runtime_error("cannot listen");
    }
    port_ = ntohs(address.sin_port);
}

Stream Listener::accept() const {
    pollfd watched{socket_.descriptor(), POLLIN, 0};
    if (poll(&watched, 1, static_cast<int>(patience.count())) <= 0) {
        throw std::runtime_error("nobody connected");
    }
    return Stream(accept4(socket_.descriptor(), nullptr, nullptr, SOCK_CLOEXEC));
}

void Wire::move(int x, int y) const {
    send(serialize(Json{{"type", "move"}, {"x", x}, {"y", y}}));
}

Json Wire::expect(std::string_view type) {
    for (;;) {
        Json message = next();
        const std::string_view found = message.at("type").as_string();
        if (found == type) return message;
        if (found == "error") throw std::runtime_error("unexpected " + serialize(message));
    }
}

std::string Wire::refusal_of(const std::string& line) {
    send(line);
    return std::string(expect("error").at("code").as_string());
}

Json Wire::enter(const std::string& line) {
    send(line);
    return expect("state");
}

Json Wire::expect_status(std::string_view status) {
    for (;;) {
        Json state = expect("state");
        if (state.at("status").as_string() == status) return state;
    }
}

}  // namespace gomoku::test
