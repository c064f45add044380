#include <csignal>
#include <iostream>

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/relay/relay.hpp"

namespace gomoku {
namespace {

namespace po = cli::po;

constexpr int huge = 1'000'000'000;

auto* number(const char* name, auto fallback) {
    return po::value<int>()->value_name(name)->default_value(static_cast<int>(fallback));
}

po::options_description describe_options() {
    const RelayOptions defaults;
    po::options_description options("Options (0 lifts a limit)", 100);
    auto add = options.add_options();
    add("port", number("N", defaults.port), "the port to listen on; 0 picks a free one");
    add("bind", po::value<std::string>()->value_name("ADDRESS"),
        "listen on this address only, not on every one");
    add("max-rooms", number("N", defaults.lobby.max_rooms), "rooms open at once");
    add("max-per-address", number("N", defaults.max_per_address), "connections from one address");
    add("max-rate", number("N", defaults.max_rate), "messages a second from one connection");
    add("grace", number("SECONDS", defaults.lobby.grace.count() / 1000),
        "how long a dropped connection keeps its seat, from 1");
    add("data", po::value<std::string>()->value_name("DIR"),
        "reserved: rooms are kept in memory, and nothing is written");
    add("verbose", "also log each connection");
    return options;
}

RelayOptions read_options(const po::variables_map& values) {
    RelayOptions options;
    if (values.contains("bind")) options.bind = values["bind"].as<std::string>();
    options.port = static_cast<std::uint16_t>(cli::bounded(values, "port", 0, 65535));
    options.max_per_address = cli::bounded(values, "max-per-address", 0, huge);
    options.max_rate = cli::bounded(values, "max-rate", 0, huge);
    options.lobby.max_rooms = cli::bounded(values, "max-rooms", 0, huge);
    options.lobby.grace = std::chrono::seconds(cli::bounded(values, "grace", 1, 86400));
    return options;
}

/// The usual soft limit of 1,024 would end at 500 rooms.
void raise_open_file_limit() {
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

int serve(const cli::Arguments& arguments) {
    po::options_description options = describe_options();
    po::variables_map values;
    const cli::Help help{"Usage: relay [options]\nReferees games of five-in-a-row.",
                         "Examples:\n  relay --port 31500\n  relay --bind 127.0.0.1 --port 0"};
    if (!cli::parse(arguments, options, help, values)) return 0;

    // A closed log pipe must not take the games down.
    std::signal(SIGPIPE, SIG_IGN);
    spdlog::set_default_logger(spdlog::stderr_color_mt("relay"));
    if (values.contains("verbose")) spdlog::set_level(spdlog::level::debug);
    if (values.contains("data")) spdlog::warn("--data is not used: rooms are kept in memory");
    raise_open_file_limit();

    Relay relay(read_options(values));
    relay.stop_on_signals();
    std::cout << "listening on " << relay.endpoint() << '\n' << std::flush;
    relay.run();
    return 0;
}

}  // namespace
}  // namespace gomoku

int main(int argc, char** argv) {
    return gomoku::cli::run_program("relay", argc, argv, gomoku::serve);
}
