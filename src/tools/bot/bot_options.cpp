#include "bot_options.hpp"

#include <filesystem>
#include <system_error>
#include <utility>

#include "gomoku/cli/addresses.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/protocol/room_code.hpp"

#include "client/room_flags.hpp"
#include "tools/flags.hpp"

namespace gomoku::client {
namespace {

namespace po = cli::po;

constexpr int most_match_games = 1000;
constexpr int default_idle_seconds = 180;

/// What `--tournament` or `--card` was given: a code, or a link, which also names the relay.
std::string code_or_link(const std::string& typed, std::string Destination::* field,
                         std::optional<Destination>& relay) {
    if (typed.empty()) return relay ? (*relay).*field : "";
    const auto link =
        typed.find("://") == std::string::npos ? std::nullopt : parse_destination(typed);
    const auto code = canonical_club_code(link ? (*link).*field : typed);
    if (!code) throw cli::UsageError(explain(refusal::bad_club_code()));
    if (!relay) relay = link;
    return *code;
}

po::options_description describe_bot_options() {
    po::options_description options("Options", 100);
    const auto text = [](const char* name) { return po::value<std::string>()->value_name(name); };
    const auto number = [](const char* name) { return po::value<int>()->value_name(name); };
    auto add = options.add_options();
    add("host", text("HOST"), "the relay to play on");
    add("port", number("N"), "its port (31500, or 31501 with --tls)");
    add("tls", "encrypt the connection, and verify the relay's certificate");
    add("room", text("CODE"), "join this room, opening it if need be; otherwise be paired");
    add("games", number("N"), "play a match of N games, opening in turn, and print the score");
    add("lobby", "stay listed in the lobby, for one challenger after another");
    add("idle", number("SECONDS"), "with --lobby: how long a challenger may take to move (180)");
    add("tournament", text("CODE"),
        "enter this tournament, and play it out; its link needs no --host");
    add("card", text("CODE"), "the bot's card, for a club's tournament");
    add("name", text("NAME"), "the bot's name; by default, the engine's");
    add("engine", text("PATH"), "a Gomocup engine to play in place of ours");
    add("log", text("FILE"), "add that engine's dialogue to the file; - is standard error");
    add("move-time", number("MS"), "the most for a move (2000 in a room with no clock)");
    return options;
}

/// `--level` alone is the bot's own, and seats no computer as it does for the client.
void read_bot_room(po::variables_map values, const po::options_description& flags,
                   BotOptions& options) {
    if (!values.contains("computers")) values.erase("level");
    for (const auto& flag : flags.options()) {
        if (values.contains(flag->long_name())) options.room_flags.insert(flag->long_name());
    }
    Plan& plan = options.plan;
    plan.settings = read_room_flags(values).value_or(Settings{});
    // Pairing has fixed settings, so choosing any means a room of one's own.
    if (options.lobby || (!options.room_flags.empty() && plan.room.empty()))
        plan.intent = Intent::create;
    if (!options.lobby) return;
    plan.settings.listed = true;
    // Someone who only sits down then leaves no game in the archive.
    if (!plan.settings.opener) plan.settings.opener = Opener::other;
}

void reject_bot_conflicts(const po::variables_map& values, const BotOptions& options) {
    std::set<std::string> given = options.room_flags;
    for (const auto& [flag, value] : values) {
        if (flag != "level") given.insert(flag);
    }
    if (!options.tournament.empty()) given.insert("tournament");
    if (!options.card.empty()) given.insert("card");
    if (!options.plan.room.empty() && options.lobby) given.insert("room");
    for (const auto& [flag, needed] :
         {std::pair{"card", "tournament"}, {"idle", "lobby"}, {"log", "engine"}}) {
        if (given.contains(flag) && !given.contains(needed))
            throw cli::UsageError(fmt::format("--{} needs --{}", flag, needed));
    }
    const auto exclude = [&](const std::string& flag, const std::set<std::string>& others) {
        for (const std::string& other : others) {
            if (given.contains(flag) && given.contains(other))
                throw cli::UsageError(fmt::format("--{} and --{} do not go together", flag, other));
        }
    };
    exclude("tournament", {"room", "games", "lobby"});
    exclude("tournament", options.room_flags);
    exclude("lobby", {"room", "games", "days", "computers"});
    if (options.plan.settings.seats == 2) return;
    if (options.lobby) throw cli::UsageError("--lobby is for games for two");
    if (given.contains("engine"))
        throw cli::UsageError(tr("A Gomocup engine plays only games for two."));
}

EngineSpec read_bot_engine(const po::variables_map& values) {
    EngineSpec spec{text_option(values, "engine")};
    if (values.contains("engine") && spec.engine.empty())
        throw cli::UsageError("--engine must name a program");
    if (values.contains("level")) spec.level = cli::bounded(values, "level", 1, max_level);
    if (values.contains("move-time"))
        spec.move_time = Millis{cli::bounded(values, "move-time", 0, 3'600'000)};
    std::error_code missing;
    if (std::filesystem::equivalent(spec.engine, text_option(values, "log"), missing))
        throw cli::UsageError("--log names the engine itself");
    return spec;
}

}  // namespace

std::optional<BotOptions> read_bot_options(const cli::Arguments& arguments) {
    po::options_description description = describe_bot_options();
    po::options_description room("For a room that the bot opens", 100);
    add_room_flags(room, "our engine's level, 1 to 8 (8), and that of any --computers");
    description.add(room);
    const cli::Help help{
        "Usage: gomoku bot --host HOST [options]\n"
        "Seats an engine on a relay: for a game, a match, a tournament, or all comers.",
        "Examples:\n  gomoku bot --host example.org --room LUNCH --engine ./pbrain-rapfi"
        "\n  gomoku bot --host example.org --room TEST --games 20 --rule renju --clock 1+1"
        "\n  gomoku bot --host example.org --lobby --engine ./pbrain-mine --log mine.log"
        "\n  gomoku bot --host example.org --tournament K7XWDA3M --level 5"};
    po::variables_map values;
    if (!cli::parse(arguments, description, help, values)) return std::nullopt;

    BotOptions options;
    const Address address{.port = cli::port(values, 1), .tls = values.contains("tls")};
    auto parsed = parse_destination(text_option(values, "host"), address);
    options.tournament =
        code_or_link(text_option(values, "tournament"), &Destination::tournament, parsed);
    options.card = code_or_link(text_option(values, "card"), &Destination::card, parsed);
    if (!parsed) throw cli::UsageError("--host must name the relay, as in --host example.org");
    const auto code = canonical_room_code(text_option(values, "room"));
    if (!code && values.contains("room")) throw cli::UsageError(explain(refusal::bad_code()));
    options.plan = {.address = parsed->address,
                    .name = printable(text_option(values, "name")),
                    .room = code.value_or(parsed->room),
                    .machine = read_bot_engine(values)};

    if (values.contains("games"))
        options.games = cli::bounded(values, "games", 1, most_match_games);
    options.lobby = values.contains("lobby");
    options.idle = std::chrono::seconds(
        values.contains("idle") ? cli::bounded(values, "idle", 1, 86'400) : default_idle_seconds);
    if (values.contains("log")) options.log = text_option(values, "log");
    read_bot_room(values, room, options);
    reject_bot_conflicts(values, options);
    return options;
}

std::optional<std::string> contradicted_flag(const BotOptions& options, const Settings& room) {
    const Settings& asked = options.plan.settings;
    for (const auto& [flag, same] : {std::pair{"rule", asked.rule == room.rule},
                                     {"size", asked.rules().size == room.rules().size},
                                     {"opening", asked.opening == room.opening},
                                     {"seats", asked.seats == room.seats},
                                     {"computers", asked.computers == room.computers},
                                     {"clock", asked.clock == room.clock},
                                     {"days", asked.days == room.days}}) {
        if (!same && options.room_flags.contains(flag)) return flag;
    }
    return std::nullopt;
}

}  // namespace gomoku::client
