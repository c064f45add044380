#include "gomoku/relay/metrics.hpp"

#include <spdlog/fmt/fmt.h>

namespace gomoku {

std::string Metrics::text() const {
    std::string out;
    const auto describe = [&](std::string_view name, std::string_view help) {
        out += fmt::format("# HELP gomoku_{0} {1}\n# TYPE gomoku_{0} {2}\n", name, help,
                           name.ends_with("_total") ? "counter" : "gauge");
    };
    const auto add = [&](std::string_view name, auto value, std::string_view help) {
        describe(name, help);
        out += fmt::format("gomoku_{} {}\n", name, value);
    };
    add("connections", connections, "Open connections.");
    add("rooms", rooms, "Open rooms.");
    add("sleeping_rooms", sleeping_rooms, "Rooms kept on disk, with nobody in them.");
    add("computers", computers, "Seats held by the relay's computer players.");
    add("connections_total", accepted, "Connections accepted.");
    add("moves_total", moves, "Moves played.");
    add("games_total", games, "Games finished.");
    add("commits_total", commits, "Batches made durable.");
    add("commit_seconds_total", commit_seconds, "Time spent making them durable.");
    add("locked_out", int{locked_out}, "1 while it waits for another program's write lock.");
    add("paused_seconds_total", paused_seconds, "Time that it stood still, and charged to nobody.");
    add("analyses_waiting", analyses_waiting, "Jobs that wait in the analysis queue.");
    add("analyses_running", analyses_running, "Jobs that it is working on.");
    add("analyses_total", analyses, "Jobs that it has run.");
    add("analysis_seconds_total", analysis_seconds, "Time from their start to their end.");
    add("reviews_total", reviews, "Reviews finished and stored.");
    describe("refusals_total", "Errors sent to clients, by code.");
    for (const auto& [code, count] : refusals) {
        out += fmt::format("gomoku_refusals_total{{code=\"{}\"}} {}\n", code, count);
    }
    return out;
}

}  // namespace gomoku
