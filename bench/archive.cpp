// Measures a relay whose archive is large against one whose archive is empty, on loopback.

#include <random>

#include <fmt/format.h>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/client/connection.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/relay/saved_room.hpp"
#include "gomoku/room/room.hpp"
#include "gomoku/room/stored_room.hpp"

#include "relay/secrets.hpp"
#include "server.hpp"
#include "store/archive_tables.hpp"
#include "timing.hpp"

namespace gomoku::bench {
namespace {

namespace fs = std::filesystem;

constexpr int players = 10'000;
constexpr int samples = 1000;

std::string key_of(int player) {
    return fmt::format("{:032}", player);
}

/// Scattered, as random ids are.
std::string link_of(int game) {
    return upper_case(hash_of_token(std::to_string(game)).substr(0, 25));
}

/// Player 0 is in a tenth of all games, as a bot would be.
std::vector<std::string> players_of(int game) {
    const int first = game % 10 == 0 ? 0 : 1 + game % (players - 1);
    return {hash_of_token(key_of(first)), hash_of_token(key_of(1 + (game + 1) % (players - 1)))};
}

/// Forty moves into a game over days.
Room room_in_play() {
    Room room("R", {.days = 14}, Millis{0});
    for (const char* name : {"Ann", "Bo"}) room.sit(name, PlayerKind::person, {});
    for (int ply = 0; ply < 40; ++ply) {
        room.handle({room.state().turn()->seat}, command::Place{{ply % 8 * 2, ply / 8 * 2}}, {});
    }
    return room;
}

void fill(const fs::path& folder, int games, int sleeping) {
    Room room = room_in_play();
    const RoomState playing = room.state();
    room.handle({Seat{0}}, command::Resign{}, {});
    const std::string finished = archived_game_json(room.state());
    const auto today = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    const std::int64_t now = Millis(today.time_since_epoch()).count();

    Batch batch;
    batch.changes.emplace_back([&](ArchiveWriter& archive) {
        for (int i = 0; i < games; ++i) archive.add_game("R", finished, link_of(i), players_of(i));
        for (int i = 0; i < sleeping; ++i) {
            RoomState state = playing;
            state.code = "R" + std::to_string(i);
            const RoomKeys keys{.token_hashes = {"", ""}, .players = players_of(i), .saved = now};
            archive.add_sleeping({state.code,
                                  now + state.clocks[0].count(),
                                  checkpoint_json(state, keys),
                                  now - i,
                                  {{keys.players[0], true}, {keys.players[1], true}}});
        }
    });
    Database(folder, std::chrono::seconds(0)).write(batch, today);
}

/// Prints how long the answers take to arrive. Throws if one is refused.
template <class MakeRequest>
void time_requests(std::uint16_t port, const char* what, bool one_connection, MakeRequest make) {
    client::Network network;
    std::optional<client::Connection> connection;
    std::vector<double> times;
    for (int i = 0; i < samples; ++i) {
        if (!connection || !one_connection) {
            connection.emplace(network, client::Address{"127.0.0.1", port},
                               latest_protocol_version);
        }
        const auto start = Clock::now();
        connection->request(make());
        std::vector<client::Connection::Received> received;
        while ((received = connection->receive()).empty()) network.wait(-1, Millis{1000});
        times.push_back(milliseconds_since(start));
        const auto* response = std::get_if<Response>(&received.front());
        if (!response || std::get_if<Refusal>(std::get_if<Message>(response))) {
            throw std::runtime_error(std::string(what) + " failed");
        }
    }
    fmt::print("  {:28} p50 {:5.2f} ms, p99 {:5.2f} ms\n", what, quantile(times, 0.5),
               quantile(times, 0.99));
}

void measure(const fs::path& folder, int games, int sleeping) {
    fill(folder, games, sleeping);
    const auto start = Clock::now();
    const Server server(relay_command(folder, {"--max-rate=0"}));
    fmt::print("{} games, {} asleep: starts in {:.0f} ms\n", games, sleeping,
               milliseconds_since(start));
    std::mt19937 random(1);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    time_requests(server.port(), "ping", true, [] { return command::Ping{}; });
    time_requests(server.port(), "mine", true,
                  [&] { return command::Mine{key_of(below(players))}; });
    time_requests(server.port(), "mine, the busiest player", true,
                  [&] { return command::Mine{key_of(0)}; });
    if (games > 0) {
        time_requests(server.port(), "game", true,
                      [&] { return command::FetchGame{link_of(below(games))}; });
    }
    if (sleeping > 0) {
        time_requests(server.port(), "watch a sleeping game", false,
                      [&] { return command::Watch{"", "R" + std::to_string(below(sleeping))}; });
    }
    fmt::print("  resident {:.1f} MiB\n", server.resident_kib() / 1024);
}

int run(const cli::Arguments& arguments) {
    cli::po::options_description options("Options", 100);
    auto add = options.add_options();
    add("games", cli::number(1'000'000), "in the archive");
    add("sleeping", cli::number(100'000), "games over days");
    cli::po::variables_map values;
    const cli::Help help{
        "Usage: bench-archive [options]\nTimes lists, links and a start with a large archive.", ""};
    if (!cli::parse(arguments, options, help, values)) return 0;
    const int games = cli::bounded(values, "games", 0, 100'000'000);
    const int sleeping = cli::bounded(values, "sleeping", 0, 1'000'000);
    const ScratchFolder folder;
    measure(folder.path() / "empty", 0, 0);
    measure(folder.path() / "full", games, sleeping);
    return 0;
}

}  // namespace
}  // namespace gomoku::bench

int main(int argc, char** argv) {
    return gomoku::cli::run_program("bench-archive", argc, argv, gomoku::bench::run);
}
