// The least that a relay could do for a move: one read, and a write to each of the two players.
// Connections are paired in order of arrival. Like `relay`, it prints where it listens.

#include <array>
#include <cstdio>
#include <vector>

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <unistd.h>

namespace {

class Forwarder {
public:
    /// Returns false if it cannot listen.
    bool open() {
        sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        socklen_t size = sizeof address;
        if (bind(listener_, generic, size) != 0 || listen(listener_, SOMAXCONN) != 0) return false;
        getsockname(listener_, generic, &size);
        watch(listener_);
        std::printf("listening on 127.0.0.1:%d\n", ntohs(address.sin_port));
        return std::fflush(stdout) == 0;
    }

    void serve() {
        std::array<epoll_event, 128> events{};
        const int count = epoll_wait(poller_, events.data(), events.size(), -1);
        for (int i = 0; i < count; ++i) {
            events[i].data.fd == listener_ ? admit() : forward(events[i].data.fd);
        }
    }

private:
    void watch(int socket) const {
        epoll_event wanted{EPOLLIN, {.fd = socket}};
        epoll_ctl(poller_, EPOLL_CTL_ADD, socket, &wanted);
    }

    void admit() {
        const int socket = accept(listener_, nullptr, nullptr);
        if (socket < 0) return;
        const int on = 1;
        setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        watch(socket);
        if (socket >= std::ssize(partners_)) partners_.resize(socket + 1);
        partners_[socket] = waiting_;
        if (waiting_ >= 0) partners_[waiting_] = socket;
        waiting_ = waiting_ < 0 ? socket : -1;
    }

    void forward(int socket) {
        const auto count = read(socket, buffer_.data(), buffer_.size());
        if (count <= 0) {
            close(socket);
            return;
        }
        send(socket, buffer_.data(), count, MSG_NOSIGNAL);
        send(partners_[socket], buffer_.data(), count, MSG_NOSIGNAL);
    }

    int listener_ = socket(AF_INET, SOCK_STREAM, 0);
    int poller_ = epoll_create1(0);
    int waiting_ = -1;
    std::vector<int> partners_;
    std::array<char, 512> buffer_{};
};

}  // namespace

int main() {
    Forwarder forwarder;
    if (!forwarder.open()) return 1;
    for (;;) forwarder.serve();
}
