// Times Swiss pairing, and ordinary rooms beside a tournament of bots that walls are watching.

#include <algorithm>
#include <cerrno>
#include <future>
#include <queue>
#include <random>
#include <system_error>

#include <fmt/format.h>
#include <sched.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "gomoku/cli/command_line.hpp"

#include "latencies.hpp"
#include "load.hpp"
#include "server.hpp"
#include "tournament/pairing.hpp"

namespace gomoku::bench {
namespace {

using namespace std::chrono_literals;

struct EventSize {
    int bots = 0;
    int rounds = 0;
    int walls = 0;
    /// For each move.
    std::chrono::milliseconds thinking{};
};

/// An automatic Swiss, with its organiser, bots and walls, on one thread. Each bot follows the
/// tournament and plays over one connection. Each wall is a browser that also shows the standings.
class BotTournament {
public:
    BotTournament(std::uint16_t port, const EventSize& size)
        : size_(size), poller_(epoll_create1(EPOLL_CLOEXEC)) {
        add_client(port, false)
            .connection->send(fmt::format(
                R"({{"version":2,"type":"new_tournament","key":"{:032}","title":"Bots","rounds":{},"automatic":true,"pause_s":1,)"
                R"("settings":{{"clock":{{"initial_ms":600000}}}}}})",
                0, size.rounds));
        while (code_.empty()) poll(100);
        send(0, "tournament", R"("follow":true)");
        for (int bot = 1; bot <= size.bots; ++bot) {
            add_client(port, false);
            send(bot, "enter", fmt::format(R"("name":"Bot {}","bot":true)", bot));
            send(bot, "tournament", R"("follow":true)");
            poll(0);
        }
        for (int wall = 1; wall <= size.walls; ++wall) {
            add_client(port, true);
            for (const char* type : {"tournament", "standings", "wall"})
                send(size.bots + wall, type, R"("follow":true)");
        }
        while (entered_ < size.bots) poll(100);
    }
    BotTournament(const BotTournament&) = delete;
    BotTournament& operator=(const BotTournament&) = delete;
    ~BotTournament() { close(poller_); }

    void play() {
        send(0, "next_round", R"("round":1)");
        while (!is_over_) {
            for (; !turns_.empty() && turns_.top().first <= Clock::now(); turns_.pop())
                move(clients_[turns_.top().second]);
            poll(1);
        }
    }

    std::uint64_t moves = 0;
    std::uint64_t games = 0;
    std::uint64_t wall_bytes = 0;

private:
    struct Client {
        std::unique_ptr<Connection> connection;
        std::string room;
        std::string seat;
        int ply = 0;
    };

    using Due = std::pair<Clock::time_point, int>;

    Client& add_client(std::uint16_t port, bool browser) {
        Client& added =
            clients_.emplace_back(Client{std::make_unique<Connection>(port, browser, code_)});
        epoll_event wanted{EPOLLIN, {.u64 = clients_.size() - 1}};
        epoll_ctl(poller_, EPOLL_CTL_ADD, added.connection->socket(), &wanted);
        return added;
    }

    void send(int index, std::string_view type, std::string_view fields) {
        clients_[index].connection->send(
            fmt::format(R"({{"version":2,"type":"{}","tournament":"{}","key":"{:032}",{}}})", type,
                        code_, index, fields));
    }

    void poll(int milliseconds) {
        std::array<epoll_event, 128> events{};
        const int count = epoll_wait(poller_, events.data(), events.size(), milliseconds);
        for (int i = 0; i < count; ++i) {
            const int index = static_cast<int>(events[i].data.u64);
            const std::size_t size = clients_[index].connection->receive();
            if (index > size_.bots) wall_bytes += size;
            while (const auto line = clients_[index].connection->next()) {
                if (index <= size_.bots) hear(index, *line);
            }
        }
    }

    void hear(int index, std::string_view line) {
        Client& client = clients_[index];
        const std::string_view type = field_of(line, "type");
        if (type == "error" && field_of(line, "code") != "room_closed")
            throw std::runtime_error(std::string(line));
        if (type == "tournament") return hear_tournament(index, line);
        if (type == "seated") client.seat = field_of(line, "seat");
        if (type == "moved") ++client.ply;
        if (type == "over" && client.seat == "0") ++games;
        if ((type == "state" || type == "moved") && field_of(line, "turn") == client.seat)
            turns_.emplace(Clock::now() + size_.thinking * (50 + random_() % 101) / 100, index);
    }

    void hear_tournament(int index, std::string_view line) {
        if (index == 0) {
            code_ = field_of(line, "code");
            entered_ = std::stoi(std::string(field_of(line, "players")));
            is_over_ = field_of(line, "status") == "over";
            return;
        }
        const std::string_view room = field_of(line, "room");
        Client& bot = clients_[index];
        if (field_of(line, "has_board") != "true" || room == bot.room) return;
        bot.room = room;
        bot.ply = 0;
        send(index, "resume", fmt::format(R"("room":"{}")", room));
    }

    /// Games have 21 to 41 moves, by their rooms' codes.
    void move(const Client& bot) {
        const auto [x, y] = point_of_move(
            bot.ply, 21 + 2 * static_cast<int>(std::hash<std::string>()(bot.room) % 11));
        bot.connection->send(
            fmt::format(R"({{"type":"move","x":{},"y":{},"ply":{}}})", x, y, bot.ply));
        ++moves;
    }

    EventSize size_;
    int poller_;
    std::string code_;
    /// The organiser, the bots, and then the walls.
    std::vector<Client> clients_;
    std::priority_queue<Due, std::vector<Due>, std::greater<>> turns_;
    std::mt19937 random_{1};
    int entered_ = 0;
    bool is_over_ = false;
};

void time_pairing(const EventSize& size) {
    Tournament tournament;
    for (MemberId id = 1; id <= size.bots; ++id)
        tournament.entrants[id] = {.member = id, .seed = id};
    std::mt19937 random(1);
    fmt::print("pairing {} players, ms by round:", size.bots);
    for (int round = 0; round < size.rounds; ++round) {
        const auto start = Clock::now();
        tournament.draft = pair_swiss(contestants_of(tournament)).value();
        fmt::print(" {:.0f}", milliseconds_since(start));
        for (Pairing& pairing : tournament.played.emplace_back(round_from_draft(tournament))) {
            const double points = random() % 8 == 0 ? 0.5 : static_cast<double>(random() % 2);
            if (!pairing.is_decided()) pairing.points = {points, 1 - points};
        }
    }
    fmt::print("\n");
}

/// Real bots and walls are on other machines, where they take no processor from the relay, or from
/// whoever times it. The time that their games took shows whether they kept their pace.
void yield_to_all_threads() {
    const sched_param none{};
    if (sched_setscheduler(0, SCHED_IDLE, &none) != 0)
        throw std::system_error(errno, std::generic_category(), "sched_setscheduler");
}

void time_neighbours(const EventSize& size, int rooms) {
    const ScratchFolder folder;
    const Server server(relay_command(folder.path()));
    Load load(server.port(), {.rooms = rooms});
    Latencies alone;
    Latencies beside;
    for (int i = 0; i < 10; ++i) alone.add_slice(load);
    {
        BotTournament tournament(server.port(), size);
        const auto start = Clock::now();
        auto playing = std::async(std::launch::async, [&] {
            yield_to_all_threads();
            tournament.play();
        });
        while (playing.wait_for(0s) != std::future_status::ready) beside.add_slice(load);
        playing.get();
        const double seconds = seconds_since(start);
        fmt::print(
            "{} games of {} moves in all took {:.0f} s; each wall got {:.0f} KiB a second\n",
            tournament.games, tournament.moves, seconds,
            static_cast<double>(tournament.wall_bytes) / 1024 / seconds / std::max(size.walls, 1));
    }
    for (int i = 0; i < 10; ++i) alone.add_slice(load);
    print_comparison(alone, beside, "beside the tournament");
}

int measure_tournament(const cli::Arguments& arguments) {
    cli::po::options_description options("Options", 100);
    auto add = options.add_options();
    add("bots", cli::number(500), "in the tournament");
    add("rounds", cli::number(7), "of its Swiss");
    add("walls", cli::number(10), "that watch it");
    add("thinking", cli::number(500), "milliseconds a move");
    add("rooms", cli::number(900), "beside it, at a move a second");
    cli::po::variables_map values;
    const cli::Help help{
        "Usage: bench-tournament [options]\nTimes pairing, and other rooms' moves beside a "
        "tournament.",
        ""};
    if (!cli::parse(arguments, options, help, values)) return 0;
    const EventSize size{cli::bounded(values, "bots", 42, 512),
                         cli::bounded(values, "rounds", 1, 20),
                         cli::bounded(values, "walls", 0, 1000),
                         std::chrono::milliseconds(cli::bounded(values, "thinking", 20, 10'000))};
    raise_open_file_limit();
    time_pairing(size);
    time_neighbours(size, cli::bounded(values, "rooms", 20, 9000));
    return 0;
}

}  // namespace
}  // namespace gomoku::bench

int main(int argc, char** argv) {
    return gomoku::cli::run_program("bench-tournament", argc, argv,
                                    gomoku::bench::measure_tournament);
}
