#include "load.hpp"

#include <algorithm>
#include <cerrno>
#include <stdexcept>
#include <system_error>
#include <utility>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/epoll.h>
#include <unistd.h>

namespace gomoku::bench {
namespace {

using namespace std::chrono_literals;

bool is_type(std::string_view line, std::string_view type) {
    return line.substr(std::string_view(R"({"type":")").size()).starts_with(type);
}

void send_line(int socket, std::string line) {
    line += '\n';
    if (send(socket, line.data(), line.size(), MSG_NOSIGNAL) != std::ssize(line)) {
        throw std::system_error(errno, std::generic_category(), "send");
    }
}

/// Stones fill every other row in alternate colours, which makes no five, until Black takes five
/// in the bottom row.
std::pair<int, int> point_of_move(int ply, int moves_a_game) {
    const int filler = moves_a_game - 9;
    if (ply < filler) return {ply % 15, ply / 15 * 2};
    return {(ply - filler) / 2, (ply - filler) % 2 == 0 ? 14 : 12};
}

}  // namespace

Load::Load(std::uint16_t port, const Scenario& scenario)
    : port_(port),
      scenario_(scenario),
      poller_(epoll_create1(EPOLL_CLOEXEC)),
      rooms_(scenario.rooms + scenario.computer_games) {
    for (int index = 0; index < scenario_.rooms; ++index) {
        open(index);
        // Not so far ahead that the listener's queue overflows.
        while (index - std::ssize(turns_) > 200) poll(1s);
    }
    while (std::ssize(turns_) < scenario_.rooms) poll(1s);
    for (int i = 0; i < scenario_.spectators; ++i) {
        send_line(connect(-1, 0), fmt::format(R"({{"type":"watch","room":"{}"}})", rooms_[0].code));
        poll(0s);
    }
    for (int index = scenario_.rooms; index < std::ssize(rooms_); ++index) {
        rooms_[index] = {.sockets = {connect(index, 0), -1}, .against_computer = true};
        send_line(rooms_[index].sockets[0],
                  R"({"type":"create","settings":{"computers":1,"level":8}})");
    }
}

Load::~Load() {
    for (int socket = 0; socket < std::ssize(peers_); ++socket) {
        if (peers_[socket].open) close(socket);
    }
    close(poller_);
}

Tally Load::run(Clock::duration time, Clock::duration pace) {
    pace_ = pace;
    tally_ = {};
    const Clock::time_point start = Clock::now();
    for (int index = 0; index < scenario_.rooms; ++index)
        rooms_[index].due = start + pace * index / scenario_.rooms;
    for (auto waiting = std::exchange(turns_, {}); !waiting.empty(); waiting.pop())
        queue_move(waiting.top().second);

    for (Clock::time_point now = start; now < start + time; now = Clock::now()) {
        // A few at a time, so that answers are read when they come.
        for (int i = 0; i < 64 && !turns_.empty() && turns_.top().first <= now; ++i, turns_.pop()) {
            move(rooms_[turns_.top().second]);
        }
        poll(turns_.empty() ? 10ms
                            : std::max<Clock::duration>(turns_.top().first - Clock::now(), 0s));
    }
    while (std::ssize(turns_) < scenario_.rooms) poll(1s);
    return std::move(tally_);
}

int Load::connect(int room, int seat) {
    const int socket = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const sockaddr_in address{AF_INET, htons(port_), {htonl(INADDR_LOOPBACK)}};
    if (socket < 0 ||
        ::connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        throw std::system_error(errno, std::generic_category(), "connect");
    }
    const int on = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    // Closing by reset leaves no port waiting, of which a soak would run out.
    const linger reset{1, 0};
    setsockopt(socket, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    epoll_event wanted{EPOLLIN, {.fd = socket}};
    epoll_ctl(poller_, EPOLL_CTL_ADD, socket, &wanted);
    if (socket >= std::ssize(peers_)) peers_.resize(socket + 1);
    peers_[socket] = {true, room, seat};
    return socket;
}

void Load::open(int index) {
    Room& room =
        rooms_[index] = {{connect(index, 0), connect(index, 1)}, fmt::format("R{}", ++codes_)};
    if (!scenario_.refereed) return queue_move(index);
    send_line(room.sockets[0],
              fmt::format(R"({{"type":"create","name":"Ann","room":"{}"}})", room.code));
}

void Load::poll(Clock::duration longest) {
    std::array<epoll_event, 128> events{};
    const auto nanoseconds = std::chrono::nanoseconds(longest).count();
    const timespec wait{nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000};
    // epoll_wait counts in milliseconds, and epoll_pwait2 needs a newer C library.
    const auto ready = [&] { return epoll_wait(poller_, events.data(), events.size(), 0); };
    pollfd watched{poller_, POLLIN, 0};
    int count = ready();
    if (count == 0 && ppoll(&watched, 1, &wait, nullptr) > 0) count = ready();
    if (count == 0 && longest == 1s && ++silent_seconds_ > 30)
        throw std::runtime_error("the server is silent");
    for (int i = 0; i < count; ++i) {
        const int socket = events[i].data.fd;
        if (!peers_[socket].open) continue;
        const auto size = recv(socket, buffer_.data(), buffer_.size(), MSG_DONTWAIT);
        if (size < 0 && errno == EAGAIN) continue;
        if (size <= 0) throw std::runtime_error("the server closed a connection");
        if (peers_[socket].room < 0) continue;
        std::string text = std::exchange(peers_[socket].unread, {}).append(buffer_.data(), size);
        const std::size_t whole = text.rfind('\n') + 1;
        peers_[socket].unread = text.substr(whole);
        const Peer peer = peers_[socket];
        for (std::size_t from = 0; from < whole; from = text.find('\n', from) + 1) {
            hear(peer.room, peer.seat,
                 std::string_view(text).substr(from, text.find('\n', from) - from));
        }
    }
}

void Load::hear(int index, int seat, std::string_view line) {
    Room& room = rooms_[index];
    if (is_type(line, "error")) throw std::runtime_error(std::string(line));
    if (room.against_computer) return hear_computer(room, line);
    if (is_type(line, "move")) {
        // The mover's own copy may be read before the opponent's, or after it.
        if (++room.copies_heard[seat] > room.ply && seat != room.mover()) hear_move(index);
    } else if (is_type(line, "over")) {
        if (++room.results_heard == 2) end_game(index);
    } else if (is_type(line, "state")) {
        if (line.find(R"("status":"playing")") == std::string_view::npos) {
            send_line(room.sockets[1],
                      fmt::format(R"({{"type":"join","name":"Bo","room":"{}"}})", room.code));
        } else if (seat == room.opener) {
            queue_move(index);
        }
    }
}

void Load::hear_move(int index) {
    Room& room = rooms_[index];
    ++tally_.moves;
    if (index > 0 || scenario_.spectators == 0) {
        tally_.milliseconds.push_back(
            std::chrono::duration<float, std::milli>(Clock::now() - room.sent).count());
    }
    if (++room.ply < scenario_.moves_a_game || !scenario_.refereed) queue_move(index);
}

/// Plays two stones, and takes the second back each time that it has been answered.
void Load::hear_computer(Room& room, std::string_view line) {
    const bool our_turn = line.find(R"("turn":0)") != std::string_view::npos;
    const bool moved = is_type(line, "moved");
    if (!our_turn || !(moved || is_type(line, "state") || is_type(line, "undone"))) return;
    if (moved && room.ply == 2)
        return send_line(room.sockets[0], R"({"type":"offer","kind":"undo"})");
    // The corner is far from anything that the computer will have played.
    const int at = room.ply == 0 ? 7 : 0;
    room.ply = std::min(room.ply + 1, 2);
    send_line(room.sockets[0],
              fmt::format(R"({{"type":"move","x":{},"y":{}}})", at, at == 0 ? random_() % 15 : at));
}

void Load::end_game(int index) {
    Room& room = rooms_[index];
    ++tally_.games;
    if (scenario_.churn) {
        for (const int socket : room.sockets) close(socket);
        for (const int socket : room.sockets) peers_[socket] = {};
        return open(index);
    }
    room = {.sockets = room.sockets, .code = room.code, .opener = 1 - room.opener, .due = room.due};
    for (const int socket : room.sockets) send_line(socket, R"({"type":"offer","kind":"rematch"})");
}

void Load::queue_move(int index) {
    turns_.emplace(pace_ == 0s ? Clock::now() : rooms_[index].due, index);
}

void Load::move(Room& room) {
    room.due += &room == rooms_.data() && scenario_.spectators > 0 ? pace_ / 20 : pace_;
    const auto [x, y] = point_of_move(room.ply % scenario_.moves_a_game, scenario_.moves_a_game);
    const std::string line =
        fmt::format(R"({{"type":"move","x":{},"y":{},"ply":{}}})", x, y, room.ply);
    room.sent = Clock::now();
    send_line(room.sockets[room.mover()], line);
}

}  // namespace gomoku::bench
