// Measures the relay against the floor, each in turn, on loopback.

#include <algorithm>
#include <cstdio>
#include <functional>
#include <map>

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include "gomoku/cli/command_line.hpp"

#include "load.hpp"
#include "server.hpp"

namespace gomoku::bench {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

struct Setting {
    int rooms = 0;
    int runs = 0;
    std::chrono::seconds time{};
    fs::path folder;
};

/// Each figure's values, one a run.
using Figures = std::map<std::string, std::vector<double>>;

template <class Number>
double quantile(std::vector<Number> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size())));
}

std::vector<std::string> command_for(const Scenario& scenario, const Setting& setting) {
    if (!scenario.refereed) return {"bench-floor"};
    fs::remove_all(setting.folder / "relay");
    return {"relay",
            "--bind=127.0.0.1",
            "--port=0",
            "--max-per-address=0",
            "--max-rate=0",
            "--max-rooms=0",
            "--data=" + (setting.folder / "relay").string()};
}

void note_latency(const Tally& tally, Figures& figures) {
    figures["p50"].push_back(quantile(tally.milliseconds, 0.5));
    figures["p99"].push_back(quantile(tally.milliseconds, 0.99));
}

void measure_once(const Scenario& scenario, const Setting& setting, bool paced_too,
                  Figures& figures) {
    const Server server(command_for(scenario, setting));
    const double empty = server.resident_kib();
    Load load(server.port(), scenario);
    load.run(1s, 0s);
    // Long enough for every room to finish a game, so that endings and checkpoints are counted.
    const double before = server.cpu_seconds();
    std::uint64_t moves = 0;
    do {
        moves += load.run(setting.time, 0s).moves;
    } while (moves < std::uint64_t{64} * scenario.rooms);
    figures["cpu"].push_back(1e6 * (server.cpu_seconds() - before) / static_cast<double>(moves));
    if (paced_too) note_latency(load.run(setting.time, 1s), figures);
    figures["memory"].push_back((server.resident_kib() - empty) / (2 * scenario.rooms));
}

void compare(const Setting& setting) {
    std::array<std::array<Figures, 2>, 2> by_size;
    for (int run = 0; run < setting.runs; ++run) {
        for (const int large : {0, 1}) {
            for (const int refereed : {0, 1}) {
                const Scenario scenario{large ? setting.rooms : setting.rooms / 10, refereed == 1};
                measure_once(scenario, setting, large == 1, by_size[large][refereed]);
            }
        }
        fmt::print(stderr, "run {} of {}\n", run + 1, setting.runs);
    }
    const auto row = [&](const std::string& title, const std::function<double(int)>& figure) {
        fmt::print("{:<44}{:>9.2f}{:>9.2f}\n", title, figure(0), figure(1));
    };
    const auto median = [&](int large, const char* name) {
        return [&, large, name](int refereed) {
            return quantile(by_size[large][refereed][name], 0.5);
        };
    };
    fmt::print("{:<44}{:>9}{:>9}\n",
               fmt::format("{} rooms, medians of {}", setting.rooms, setting.runs), "floor",
               "relay");
    row("CPU µs a move, saturated", median(1, "cpu"));
    row("  as a ratio to the floor",
        [&](int which) { return median(1, "cpu")(which) / median(1, "cpu")(0); });
    row("  as a ratio to a tenth of the rooms",
        [&](int which) { return median(1, "cpu")(which) / median(0, "cpu")(which); });
    row("p50 ms at a move a second a room", median(1, "p50"));
    row("p99 ms", median(1, "p99"));
    row("KiB resident a connection", median(1, "memory"));
    fmt::print("one fsync: {:.2f} ms\n", fsync_milliseconds(setting.folder));
}

void neighbours(const Setting& setting) {
    const int rooms = setting.rooms / 10;
    for (const auto& [title, scenario] :
         {std::pair{"alone", Scenario{rooms}},
          {"beside 1,000 spectators", {.rooms = rooms, .spectators = 1000}},
          {"beside 50 computers", {.rooms = rooms, .computer_games = 50}}}) {
        Figures figures;
        for (int run = 0; run < setting.runs; ++run) {
            const Server server(command_for(scenario, setting));
            note_latency(Load(server.port(), scenario).run(setting.time, 1s), figures);
        }
        fmt::print("{} rooms {}: p50 {:.2f} ms, p99 {:.2f} ms\n", rooms, title,
                   quantile(figures["p50"], 0.5), quantile(figures["p99"], 0.5));
    }
}

void soak(const Setting& setting) {
    const Scenario scenario{.rooms = 200, .moves_a_game = 9, .churn = true};
    const Server server(command_for(scenario, setting));
    Load load(server.port(), scenario);
    std::uint64_t games = 0;
    for (std::uint64_t goal = 20'000; goal <= 100'000; goal += 20'000) {
        while (games < goal) games += load.run(200ms, 0s).games;
        fmt::print("after {} games: {:.0f} KiB resident\n", games, server.resident_kib());
    }
}

int measure(const cli::Arguments& arguments) {
    namespace po = cli::po;
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("rooms", po::value<int>()->value_name("N")->default_value(9000), "two connections each");
    add("runs", po::value<int>()->value_name("N")->default_value(5),
        "of which the median is shown");
    add("seconds", po::value<int>()->value_name("N")->default_value(4),
        "the least for a measurement");
    add("neighbours", "instead, time rooms beside a crowd of spectators and beside computers");
    add("soak", "instead, watch the memory over 100,000 games in new rooms");
    po::variables_map values;
    const cli::Help help{
        "Usage: bench-relay [options]\nMeasures the relay against a bare forwarder. The journal "
        "goes under TMPDIR.",
        "Examples:\n  bench-relay --rooms 900 --runs 1"};
    if (!cli::parse(arguments, options, help, values)) return 0;
    const Setting setting{cli::bounded(values, "rooms", 20, 14'000),
                          cli::bounded(values, "runs", 1, 99),
                          std::chrono::seconds(cli::bounded(values, "seconds", 1, 3600)),
                          fs::temp_directory_path() / fmt::format("gomoku-bench-{}", getpid())};

    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    fs::create_directory(setting.folder);
    (values.contains("soak")         ? soak
     : values.contains("neighbours") ? neighbours
                                     : compare)(setting);
    fs::remove_all(setting.folder);
    return 0;
}

}  // namespace
}  // namespace gomoku::bench

int main(int argc, char** argv) {
    return gomoku::cli::run_program("bench-relay", argc, argv, gomoku::bench::measure);
}
