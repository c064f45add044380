// Times a review's first graph on an idle relay, and ordinary rooms beside many reviews at once.

#include <deque>
#include <future>
#include <stdexcept>

#include <poll.h>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/engine/engine.hpp"

#include "latencies.hpp"
#include "server.hpp"

namespace gomoku::bench {
namespace {

constexpr std::size_t reviewed_length = 40;

/// The engine's own games, cut short, so that they are as hard to review as real ones.
std::vector<Point> game_to_review(engine::Engine& engine, std::uint64_t& seed) {
    for (;;) {
        Game game({}, {Seat{0}, Seat{1}});
        std::vector<Point> moves;
        while (!game.finished()) {
            if (moves.size() == reviewed_length) return moves;
            const engine::Limits limits{
                .nodes = 3000, .whim = moves.size() < 6 ? 200 : 0, .seed = ++seed};
            moves.push_back(engine.search(engine::setup_of(game), limits).move().value());
            game.play(moves.back());
        }
    }
}

/// Skips to the first line that holds `text`.
std::string await_line(Connection& connection, std::string_view text) {
    for (;;) {
        while (const auto line = connection.next()) {
            if (line->find("\"code\":") != line->npos) throw std::runtime_error(std::string(*line));
            if (line->find(text) != line->npos) return std::string(*line);
        }
        pollfd watched{connection.socket(), POLLIN, 0};
        if (poll(&watched, 1, 600'000) == 0) throw std::runtime_error("the server is silent");
        connection.receive();
    }
}

/// Plays it, and returns its id.
std::string archive_game(std::uint16_t port, const std::vector<Point>& moves) {
    Connection black(port, false, "");
    Connection white(port, false, "");
    black.send(R"({"version":2,"type":"create"})");
    const std::string seated = await_line(black, "seated");
    white.send(fmt::format(R"({{"type":"join","room":"{}"}})", field_of(seated, "room")));
    await_line(white, "playing");
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        (ply % 2 == 0 ? black : white)
            .send(fmt::format(R"({{"type":"move","x":{},"y":{}}})", moves[ply].x, moves[ply].y));
        for (Connection* each : {&black, &white}) await_line(*each, "\"moved\"");
    }
    white.send(R"({"type":"resign"})");
    return std::string(field_of(await_line(black, "\"over\""), "game"));
}

/// Asks for all at once, each from a browser of its own, which is returned with its first graph.
std::deque<Connection> time_first_graphs(std::uint16_t port, std::span<const std::string> games) {
    std::deque<Connection> browsers;
    const auto start = Clock::now();
    for (const std::string& game : games) {
        browsers.emplace_back(port, true, "")
            .send(fmt::format(R"({{"version":2,"type":"review","game":"{}"}})", game));
        await_line(browsers.back(), "waiting");
    }
    for (Connection& browser : browsers) await_line(browser, "refining");
    fmt::print("{} at once: every first graph within {:.2f} s\n", games.size(),
               seconds_since(start));
    return browsers;
}

void time_whole_review(std::uint16_t port, const std::string& game) {
    const auto start = Clock::now();
    std::deque<Connection> browsers = time_first_graphs(port, {&game, 1});
    await_line(browsers.front(), "\"done\"");
    fmt::print("  refined in {:.1f} s\n", seconds_since(start));
}

int measure_reviews(const cli::Arguments& arguments) {
    cli::po::options_description options("Options", 100);
    auto add = options.add_options();
    add("alone", cli::number(3), "reviews on the idle relay, one after another");
    add("reviews", cli::number(30), "at once, beside the rooms");
    add("rooms", cli::number(900), "at a move a second");
    add("slices", cli::number(15), "of two seconds, before the reviews and again beside them");
    cli::po::variables_map values;
    const cli::Help help{
        "Usage: bench-reviews [options]\nTimes reviews of 40-move games, and other rooms' moves "
        "beside them.",
        ""};
    if (!cli::parse(arguments, options, help, values)) return 0;
    const std::size_t singly = cli::bounded(values, "alone", 0, 100);
    const std::size_t together = cli::bounded(values, "reviews", 1, 200);
    const int slices = cli::bounded(values, "slices", 1, 100);
    raise_open_file_limit();
    const ScratchFolder folder;
    const Server server(relay_command(folder.path(), {"--patience=3600"}));
    engine::Engine engine(std::size_t{1} << 20);
    std::vector<std::string> games;
    for (std::uint64_t seed = 0; games.size() < singly + together;)
        games.push_back(archive_game(server.port(), game_to_review(engine, seed)));
    for (std::size_t i = 0; i < singly; ++i) time_whole_review(server.port(), games[i]);

    Load load(server.port(), {.rooms = cli::bounded(values, "rooms", 20, 9000)});
    Latencies alone;
    Latencies beside;
    for (int i = 0; i < slices; ++i) alone.add_slice(load);
    // Refining them all takes minutes, so this is their first graphs and the start of the rest.
    auto reviewing = std::async(std::launch::async, time_first_graphs, server.port(),
                                std::span(games).subspan(singly));
    for (int i = 0; i < slices; ++i) beside.add_slice(load);
    reviewing.get();
    print_comparison(alone, beside, "beside the reviews");
    return 0;
}

}  // namespace
}  // namespace gomoku::bench

int main(int argc, char** argv) {
    return gomoku::cli::run_program("bench-reviews", argc, argv, gomoku::bench::measure_reviews);
}
