#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <queue>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "connection.hpp"
#include "timing.hpp"

namespace gomoku::bench {

struct Scenario {
    int rooms = 0;
    /// False for the floor, which only echoes.
    bool refereed = true;
    /// As the page does, they use WebSockets, take deltas, answer probes and promise pings.
    bool browsers = false;
    /// Black wins with the last, so it is odd, and from 9 to 97. A room's first game may be
    /// shorter, so that games do not all end at once.
    int moves_a_game = 61;
    /// After a game both leave and a new pair comes, rather than play a rematch.
    bool churn = false;
    /// All in the first room, which then plays twenty times as fast and is not timed.
    int spectators = 0;
    /// Further rooms, in each of which a computer at level 8 is kept thinking.
    int computer_games = 0;
};

struct Tally {
    std::uint64_t moves = 0;
    std::uint64_t games = 0;
    /// All that players received.
    std::uint64_t bytes = 0;
    /// From the mover's write to the opponent's read.
    std::vector<float> milliseconds;
};

/// Stones fill every other row in alternate colours, which makes no five, until Black takes five
/// in the bottom row.
std::pair<int, int> point_of_move(int ply, int moves_a_game);

/// Plays legal games in many rooms at once, on one thread. It throws if the relay refuses anything.
class Load {
public:
    /// Returns when every room is ready to play.
    Load(std::uint16_t port, const Scenario& scenario);
    Load(const Load&) = delete;
    Load& operator=(const Load&) = delete;
    ~Load();

    /// Each room moves once in `pace`, or with a pace of zero as soon as it is answered.
    Tally run(Clock::duration time, Clock::duration pace);

private:
    struct Room {
        std::array<int, 2> sockets{-1, -1};
        std::string code;
        int length = 0;
        int opener = 0;
        int ply = 0;
        std::array<int, 2> copies_heard{};
        int results_heard = 0;
        bool against_computer = false;
        Clock::time_point sent;
        Clock::time_point due;

        int mover() const { return (opener + ply) % 2; }
    };

    struct Peer {
        std::unique_ptr<Connection> connection;
        /// Below zero for a spectator.
        int room = -1;
        int seat = 0;
    };

    /// When a room's next move is due, or a socket's next ping.
    using Due = std::pair<Clock::time_point, int>;
    using Schedule = std::priority_queue<Due, std::vector<Due>, std::greater<>>;

    int connect(int room, int seat);
    void send(int socket, std::string_view message) { peers_[socket].connection->send(message); }
    void open(int index);
    void enter(const Room& room, int seat, bool version_2);
    void send_pings();
    void poll(Clock::duration longest);
    void hear(int index, int seat, std::string_view line);
    void hear_events(int index, int seat, std::string_view line);
    void hear_move(int index);
    void hear_computer(Room& room, std::string_view line);
    void end_game(int index);
    void queue_move(int index);
    void move(Room& room);

    std::uint16_t port_;
    Scenario scenario_;
    int poller_;
    std::vector<Room> rooms_;
    /// By socket.
    std::vector<Peer> peers_;
    Schedule turns_;
    Schedule pings_;
    /// Rooms in which both have just heard the result.
    std::vector<int> ended_;
    Clock::duration pace_{};
    std::uint64_t codes_ = 0;
    int silent_seconds_ = 0;
    std::mt19937 random_{1};
    Tally tally_;
};

}  // namespace gomoku::bench
