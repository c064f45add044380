// Measures the relay against the floor and against another relay, each in turn, on loopback.

#include <algorithm>
#include <cstdio>
#include <map>

#include <fmt/format.h>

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
    /// Another relay's program, or empty.
    fs::path against;
    /// If not empty, the only columns to measure.
    std::vector<std::string> only;
};

/// Each figure's values, one a run.
using Figures = std::map<std::string, std::vector<double>>;

std::vector<std::string> command_for(const std::string& program, const Setting& setting) {
    if (program == "bench-floor") return {program};
    fs::remove_all(setting.folder / "relay");
    return relay_command(setting.folder / "relay", {"--max-rate=0", "--max-rooms=0"}, program);
}

void note_latency(const Tally& tally, Figures& figures) {
    figures["p50"].push_back(quantile(tally.milliseconds, 0.5));
    figures["p99"].push_back(quantile(tally.milliseconds, 0.99));
}

struct Column {
    std::string title;
    std::string program;
    Scenario scenario;
    Figures figures;
};

void measure_once(Column& column, const Setting& setting) {
    const Server server(command_for(column.program, setting));
    const double empty = server.resident_kib();
    const int rooms = column.scenario.rooms;
    Load load(server.port(), column.scenario);
    load.run(1s, 0s);
    // Long enough for every room to finish a game, so that endings and checkpoints are counted.
    const double before = server.cpu_seconds();
    double moves = 0;
    double bytes = 0;
    do {
        const Tally tally = load.run(1s, 0s);
        moves += static_cast<double>(tally.moves);
        bytes += static_cast<double>(tally.bytes);
    } while (moves < 64 * std::max(rooms, setting.rooms / 4));
    Figures& figures = column.figures;
    figures["cpu"].push_back(1e6 * (server.cpu_seconds() - before) / moves);
    figures["bytes"].push_back(bytes / moves / 2);
    // What saturation has left for the disk to do is not part of this pace.
    load.run(1s, 1s);
    const double before_paced = server.cpu_seconds();
    const Tally paced = load.run(setting.time, 1s);
    figures["paced"].push_back(1e6 * (server.cpu_seconds() - before_paced) /
                               static_cast<double>(paced.moves));
    note_latency(paced, figures);
    figures["memory"].push_back((server.resident_kib() - empty) / (2 * rooms));
    fmt::print(stderr, "{}: {:.1f} µs a move, p99 {:.2f} ms\n", column.title, figures["cpu"].back(),
               figures["p99"].back());
}

void print_table(const std::vector<Column>& columns, const Setting& setting) {
    const auto median = [](const Column& column, const char* name) {
        return quantile(column.figures.at(name), 0.5);
    };
    const auto row = [&](const std::string& title, const char* name, double unit = 1) {
        fmt::print("{:<36}", title);
        for (const Column& column : columns) fmt::print("{:>10.2f}", median(column, name) / unit);
        fmt::print("\n");
    };
    const auto ratios = [&](const std::string& title, const char* name) {
        const auto base = std::ranges::find(columns, title, &Column::title);
        if (base != columns.end()) row("  as a ratio to " + title, name, median(*base, name));
    };
    fmt::print("{:<36}", fmt::format("{} rooms, medians of {}", setting.rooms, setting.runs));
    for (const Column& column : columns) fmt::print("{:>10}", column.title);
    fmt::print("\n");
    row("CPU µs a move, saturated", "cpu");
    for (const char* base : {"floor", "other", "native"}) ratios(base, "cpu");
    row("CPU µs at a move a second a room", "paced");
    ratios("other", "paced");
    row("p50 ms at that pace", "p50");
    row("p99 ms", "p99");
    ratios("other", "p99");
    row("bytes a move to each player", "bytes");
    row("KiB resident a connection", "memory");
    fmt::print("one fsync: {:.2f} ms\n", fsync_milliseconds(setting.folder));
}

void compare(const Setting& setting) {
    std::vector<Column> columns{
        {"floor", "bench-floor", {.rooms = setting.rooms, .refereed = false}},
        {"other", setting.against, {setting.rooms}},
        {"native", "relay", {setting.rooms}},
        {"browsers", "relay", {.rooms = setting.rooms, .browsers = true}},
        {"tenth", "relay", {setting.rooms / 10}}};
    std::erase_if(columns, [&](const Column& column) {
        return column.program.empty() ||
               (!setting.only.empty() && std::ranges::count(setting.only, column.title) == 0);
    });
    if (columns.empty()) throw std::runtime_error("--only names no column that can be measured");
    for (int run = 0; run < setting.runs; ++run) {
        for (Column& column : columns) measure_once(column, setting);
    }
    print_table(columns, setting);
}

void neighbours(const Setting& setting) {
    const int rooms = setting.rooms / 10;
    for (const auto& [title, scenario] :
         {std::pair{"alone", Scenario{rooms}},
          {"beside 1,000 spectators", {.rooms = rooms, .spectators = 1000}},
          {"of browsers beside 1,000 such spectators",
           {.rooms = rooms, .browsers = true, .spectators = 1000}},
          {"beside 50 computers", {.rooms = rooms, .computer_games = 50}}}) {
        Figures figures;
        for (int run = 0; run < setting.runs; ++run) {
            const Server server(command_for("relay", setting));
            note_latency(Load(server.port(), scenario).run(setting.time, 1s), figures);
        }
        fmt::print("{} rooms {}: p50 {:.2f} ms, p99 {:.2f} ms\n", rooms, title,
                   quantile(figures["p50"], 0.5), quantile(figures["p99"], 0.5));
    }
}

void soak(const Setting& setting) {
    const Scenario scenario{.rooms = 200, .moves_a_game = 9, .churn = true};
    const Server server(command_for("relay", setting));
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
    add("rooms", cli::number(9000), "two connections each");
    add("runs", cli::number(5), "of which the median is shown");
    add("seconds", cli::number(4), "for which moves are timed");
    add("against", po::value<std::string>()->value_name("PROGRAM")->default_value("", ""),
        "measure this relay too, as `other`");
    add("only",
        po::value<std::vector<std::string>>()->value_name("COLUMN")->multitoken()->default_value(
            {}, ""),
        "of floor, other, native, browsers, and tenth: native with a tenth of the rooms");
    add("neighbours", "instead, time rooms beside a crowd of spectators and beside computers");
    add("soak", "instead, watch the memory over 100,000 games in new rooms");
    po::variables_map values;
    const cli::Help help{
        "Usage: bench-relay [options]\nMeasures the relay against a bare forwarder. The journal "
        "goes under TMPDIR.",
        "Examples:\n  bench-relay --rooms 900 --runs 1\n  bench-relay --against "
        "old/build/bin/relay --only other native"};
    if (!cli::parse(arguments, options, help, values)) return 0;
    const auto& against = values["against"].as<std::string>();
    const ScratchFolder folder;
    const Setting setting{cli::bounded(values, "rooms", 20, 14'000),
                          cli::bounded(values, "runs", 1, 99),
                          std::chrono::seconds(cli::bounded(values, "seconds", 1, 3600)),
                          folder.path(),
                          against.empty() ? fs::path() : fs::absolute(against),
                          values["only"].as<std::vector<std::string>>()};

    raise_open_file_limit();
    (values.contains("soak")         ? soak
     : values.contains("neighbours") ? neighbours
                                     : compare)(setting);
    return 0;
}

}  // namespace
}  // namespace gomoku::bench

int main(int argc, char** argv) {
    return gomoku::cli::run_program("bench-relay", argc, argv, gomoku::bench::measure);
}
