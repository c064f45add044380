#include <algorithm>
#include <csignal>
#include <iostream>
#include <thread>

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "gomoku/cli/addresses.hpp"
#include "gomoku/cli/command_line.hpp"
#include "gomoku/relay/relay.hpp"
#include "gomoku/review/review.hpp"

namespace gomoku {
namespace {

namespace po = cli::po;
using std::chrono::seconds;

constexpr int huge = 1'000'000'000;

auto* number(const char* name, auto fallback) {
    return po::value<int>()->value_name(name)->default_value(static_cast<int>(fallback));
}

auto* text(const char* name) {
    return po::value<std::string>()->value_name(name);
}

po::options_description describe_settings() {
    const RelayOptions defaults;
    const LobbyOptions& lobby = defaults.lobby;
    po::options_description options("Settings (0 lifts a limit)", 100);
    auto add = options.add_options();
    add("port", number("N", defaults.port), "the port to listen on; 0 picks a free one");
    add("bind", text("ADDRESS"), "listen on this address only, not on every one");
    add("data", text("DIR"), "where games are kept (~/.local/share/gomoku/relay)");
    add("retention", number("DAYS", 0), "how long finished games stay in the archive");
    add("grace", number("SECONDS", lobby.grace.count() / 1000),
        "until a missing player's game may be claimed, from 1");
    add("abandon-after", number("SECONDS", lobby.abandon_after.count() / 1000),
        "until a room with no player connected closes");
    add("keep-for", number("SECONDS", lobby.keep_for.count() / 1000),
        "the same for a player's room with no game running");
    add("patience", number("SECONDS", defaults.patience.count() / 1000),
        "for a first message or a promised ping, from 1");
    add("max-rooms", number("N", lobby.max_rooms), "rooms open at once");
    add("max-sleeping", number("N", lobby.max_sleeping), "rooms kept on disk, with nobody in them");
    add("max-per-address", number("N", lobby.max_per_address),
        "connections, and rooms, from one address");
    add("max-rate", number("N", defaults.max_rate), "messages a second from one connection");
    add("max-wrong-codes", number("N", defaults.max_wrong_codes),
        "wrong codes and tokens a minute from one address");
    add("max-spectators", number("N", lobby.max_spectators), "in one room");
    add("max-computers", number("N", lobby.max_computers), "computer players at once");
    add("max-tournaments", number("N", lobby.max_tournaments), "clubs and tournaments, together");
    add("max-analyses", number("N", lobby.max_analyses), "jobs waiting in each lane of analysis");
    add("search-threads", number("N", std::clamp(std::thread::hardware_concurrency(), 2U, 5U) - 1),
        "for the computer players, and each lane of analysis, from 1");
    add("analysis-nodes", number("N", review::default_nodes),
        "for each move of a review, from 100");
    add("eager-analysis", po::bool_switch(), "analyse at normal priority, not only when idle");
    add("no-analysis", po::bool_switch(), "turn off reviews, analysis and solving");
    add("code-initials", text("LETTERS"), "start the room codes that it makes with one of these");
    add("proxy-protocol", po::bool_switch(), "take addresses from a proxy's PROXY header");
    add("public-url", text("URL"),
        "where invitations lead, if not to the address that players typed");
    add("no-web", po::bool_switch(), "serve no web page and no WebSocket");
    add("no-chat", po::bool_switch(), "turn chat off in every room");
    add("host-password", text("TEXT"), "it takes this to open a club or a tournament");
    add("verbose", po::bool_switch(), "also log each connection");
    return options;
}

LobbyOptions read_lobby_options(const po::variables_map& values) {
    LobbyOptions lobby;
    lobby.max_rooms = cli::bounded(values, "max-rooms", 0, huge);
    lobby.max_per_address = cli::bounded(values, "max-per-address", 0, huge);
    lobby.max_spectators = cli::bounded(values, "max-spectators", 0, huge);
    lobby.max_computers = cli::bounded(values, "max-computers", 0, huge);
    lobby.search_threads = cli::bounded(values, "search-threads", 1, 256);
    lobby.grace = seconds(cli::bounded(values, "grace", 1, 86400));
    lobby.abandon_after = seconds(cli::bounded(values, "abandon-after", 0, huge));
    lobby.keep_for = seconds(cli::bounded(values, "keep-for", 0, huge));
    lobby.max_sleeping = cli::bounded(values, "max-sleeping", 0, huge);
    lobby.max_tournaments = cli::bounded(values, "max-tournaments", 0, huge);
    lobby.no_chat = values["no-chat"].as<bool>();
    lobby.no_analysis = values["no-analysis"].as<bool>();
    lobby.max_analyses = cli::bounded(values, "max-analyses", 0, huge);
    lobby.analysis_nodes = cli::bounded(values, "analysis-nodes", 100, 10'000'000);
    lobby.analysis_when_idle = !values["eager-analysis"].as<bool>();
    if (values.contains("host-password")) {
        lobby.host_password = as_typed(values["host-password"].as<std::string>());
        if (lobby.host_password.empty()) throw cli::UsageError("--host-password may not be empty");
    }
    if (values.contains("code-initials")) {
        lobby.code_initials = upper_case(values["code-initials"].as<std::string>());
    }
    if (lobby.code_initials.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") !=
        std::string::npos) {
        throw cli::UsageError("--code-initials takes letters and digits, such as ACDEFHJK");
    }
    lobby.page = values["no-web"].as<bool>() ? "" : cli::page(values);
    return lobby;
}

RelayOptions read_options(const po::variables_map& values) {
    RelayOptions options;
    if (values.contains("bind")) options.bind = values["bind"].as<std::string>();
    options.port = cli::port(values);
    options.max_rate = cli::bounded(values, "max-rate", 0, huge);
    options.max_wrong_codes = cli::bounded(values, "max-wrong-codes", 0, huge);
    options.patience = seconds(cli::bounded(values, "patience", 1, 86400));
    options.proxy_protocol = values["proxy-protocol"].as<bool>();
    options.data = values.contains("data") ? values["data"].as<std::string>()
                                           : default_relay_folder().string();
    if (options.data.empty()) throw cli::UsageError("--data needs a folder");
    options.retention = std::chrono::days(cli::bounded(values, "retention", 0, 100'000));
    options.lobby = read_lobby_options(values);
    return options;
}

int serve(const cli::Arguments& arguments) {
    const po::options_description settings = describe_settings();
    po::options_description options("Options", 100);
    options.add_options()("config", text("FILE"),
                          "read settings from a file of 'name = value' lines");
    options.add(settings);
    po::variables_map values;
    const cli::Help help{
        "Usage: relay [options]\nReferees games of five-in-a-row.",
        "Examples:\n  relay --port 31500\n  relay --config /etc/gomoku/relay.conf"};
    if (!cli::parse(arguments, options, help, values)) return 0;
    if (values.contains("config"))
        cli::read_config_file(values["config"].as<std::string>(), settings, values);

    // A closed log pipe must not take the games down, and a file at its limit must give an error.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    spdlog::set_default_logger(spdlog::stderr_color_mt("relay"));
    if (values["verbose"].as<bool>()) spdlog::set_level(spdlog::level::debug);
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
