#include "load.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>
#include <poll.h>
#include <sys/epoll.h>
#include <unistd.h>

namespace gomoku::bench {
namespace {

using namespace std::chrono_literals;

constexpr Clock::duration ping_interval = 10s;
constexpr std::string_view promising_ping = R"({"type":"ping","again_ms":10000})";

bool is_type(std::string_view line, std::string_view type) {
    return line.substr(std::string_view(R"({"type":")").size()).starts_with(type);
}

bool has(std::string_view line, std::string_view part) {
    return line.find(part) != std::string_view::npos;
}

}  // namespace

std::pair<int, int> point_of_move(int ply, int moves_a_game) {
    const int filler = moves_a_game - 9;
    if (ply < filler) return {ply % 15, ply / 15 * 2};
    return {(ply - filler) / 2, (ply - filler) % 2 == 0 ? 14 : 12};
}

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
        send(connect(-1, 0), fmt::format(R"({{"type":"watch","room":"{}"}})", rooms_[0].code));
        poll(0s);
    }
    for (int index = scenario_.rooms; index < std::ssize(rooms_); ++index) {
        rooms_[index] = {.sockets = {connect(index, 0), -1}, .against_computer = true};
        send(rooms_[index].sockets[0], R"({"type":"create","settings":{"computers":1,"level":8}})");
    }
}

Load::~Load() {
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
    auto connection =
        std::make_unique<Connection>(port_, scenario_.browsers, rooms_[std::max(room, 0)].code);
    const int socket = connection->socket();
    epoll_event wanted{EPOLLIN, {.fd = socket}};
    epoll_ctl(poller_, EPOLL_CTL_ADD, socket, &wanted);
    if (socket >= std::ssize(peers_)) peers_.resize(socket + 1);
    peers_[socket] = {std::move(connection), room, seat};
    return socket;
}

void Load::open(int index) {
    const int lengths = (scenario_.moves_a_game - 9) / 2 + 1;
    Room& room =
        rooms_[index] = {.code = fmt::format("R{}", ++codes_), .length = 9 + 2 * (index % lengths)};
    room.sockets = {connect(index, 0), connect(index, 1)};
    scenario_.refereed ? enter(room, 0, true) : queue_move(index);
}

/// Each seat is a player of its own, where the relay knows of players.
void Load::enter(const Room& room, int seat, bool version_2) {
    const int socket = room.sockets[seat];
    std::string line =
        fmt::format(R"({{"type":"{}","name":"{}","room":"{}")", seat == 0 ? "create" : "join",
                    seat == 0 ? "Ann" : "Bo", room.code);
    if (version_2) line += fmt::format(R"(,"version":2,"key":"{:032}")", socket);
    if (!scenario_.browsers) return send(socket, line + '}');
    send(socket, line + R"(,"probes":true})");
    send(socket, promising_ping);
    // Real browsers do not all arrive in the same second.
    pings_.emplace(Clock::now() + ping_interval * (random_() % 1000) / 1000, socket);
}

void Load::send_pings() {
    for (const auto now = Clock::now(); !pings_.empty() && pings_.top().first <= now;) {
        const auto [due, socket] = pings_.top();
        pings_.pop();
        pings_.emplace(due + ping_interval, socket);
        send(socket, promising_ping);
    }
}

void Load::poll(Clock::duration longest) {
    send_pings();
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
        const Peer& peer = peers_[events[i].data.fd];
        if (!peer.connection) continue;
        const std::size_t size = peer.connection->receive();
        if (peer.room >= 0) tally_.bytes += size;
        while (const auto line = peer.connection->next()) {
            if (peer.room >= 0) hear(peer.room, peer.seat, *line);
        }
    }
    // Only now, since this replaces connections.
    for (const int index : std::exchange(ended_, {})) end_game(index);
}

void Load::hear(int index, int seat, std::string_view line) {
    Room& room = rooms_[index];
    if (is_type(line, "error")) {
        if (!has(line, "bad_version")) throw std::runtime_error(std::string(line));
        enter(room, seat, false);
    } else if (room.against_computer) {
        hear_computer(room, line);
    } else if (is_type(line, "probe")) {
        const std::string_view id = line.substr(line.find(R"("id":)"));
        send(room.sockets[seat],
             fmt::format(R"({{"type":"probed",{}}})", id.substr(0, id.find_first_of(",}"))));
    } else if (is_type(line, "state") && has(line, R"("status":"waiting")")) {
        enter(room, 1, true);
    } else {
        hear_events(index, seat, line);
    }
}

void Load::hear_events(int index, int seat, std::string_view line) {
    Room& room = rooms_[index];
    const bool is_delta = is_type(line, "delta");
    // The mover's own copy may be read before the opponent's, or after it.
    if ((is_delta ? has(line, R"("type":"moved")") : is_type(line, "move")) &&
        ++room.copies_heard[seat] > room.ply && seat != room.mover()) {
        hear_move(index);
    }
    if ((is_delta ? has(line, R"("type":"over")") : is_type(line, "over")) &&
        ++room.results_heard == 2) {
        ended_.push_back(index);
    }
    if ((is_delta ? has(line, R"("type":"started")") : is_type(line, "state")) &&
        seat == room.opener) {
        queue_move(index);
    }
}

void Load::hear_move(int index) {
    Room& room = rooms_[index];
    ++tally_.moves;
    if (index > 0 || scenario_.spectators == 0) {
        tally_.milliseconds.push_back(
            std::chrono::duration<float, std::milli>(Clock::now() - room.sent).count());
    }
    if (++room.ply < room.length || !scenario_.refereed) queue_move(index);
}

/// Plays two stones, and takes the second back each time that it has been answered.
void Load::hear_computer(Room& room, std::string_view line) {
    const bool our_turn = has(line, R"("turn":0)");
    const bool moved = is_type(line, "moved");
    if (!our_turn || !(moved || is_type(line, "state") || is_type(line, "undone"))) return;
    if (moved && room.ply == 2) return send(room.sockets[0], R"({"type":"offer","kind":"undo"})");
    // The corner is far from anything that the computer will have played.
    const int at = room.ply == 0 ? 7 : 0;
    room.ply = std::min(room.ply + 1, 2);
    send(room.sockets[0],
         fmt::format(R"({{"type":"move","x":{},"y":{}}})", at, at == 0 ? random_() % 15 : at));
}

void Load::end_game(int index) {
    Room& room = rooms_[index];
    ++tally_.games;
    if (scenario_.churn) {
        for (const int socket : room.sockets) peers_[socket] = {};
        return open(index);
    }
    room = {.sockets = room.sockets,
            .code = room.code,
            .length = scenario_.moves_a_game,
            .opener = 1 - room.opener,
            .due = room.due};
    for (const int socket : room.sockets) send(socket, R"({"type":"offer","kind":"rematch"})");
}

void Load::queue_move(int index) {
    turns_.emplace(pace_ == 0s ? Clock::now() : rooms_[index].due, index);
}

void Load::move(Room& room) {
    room.due += &room == rooms_.data() && scenario_.spectators > 0 ? pace_ / 20 : pace_;
    const auto [x, y] = point_of_move(room.ply % room.length, room.length);
    const std::string line =
        fmt::format(R"({{"type":"move","x":{},"y":{},"ply":{}}})", x, y, room.ply);
    room.sent = Clock::now();
    send(room.sockets[room.mover()], line);
}

}  // namespace gomoku::bench
