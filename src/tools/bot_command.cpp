#include <algorithm>
#include <csignal>
#include <optional>
#include <string>

#include "gomoku/cli/addresses.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/protocol/room_code.hpp"

#include "commands.hpp"
#include "game_log.hpp"
#include "tournament_bot.hpp"

namespace gomoku {
namespace {

namespace po = cli::po;
using namespace client;

constexpr Millis waits_for_rematch{30'000};

volatile std::sig_atomic_t interruption = 0;

struct BotOptions {
    Plan plan;
    std::string tournament;
    std::string card;
};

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

std::optional<BotOptions> read_bot_options(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    const auto text = [](const char* name) { return po::value<std::string>()->value_name(name); };
    auto add = options.add_options();
    add("host", text("HOST"), "the relay to play on");
    add("port", po::value<int>()->value_name("N"), "its port (31500, or 31501 with --tls)");
    add("tls", "encrypt the connection, and verify the relay's certificate");
    add("room", text("CODE"), "join this room, opening it if need be; otherwise be paired");
    add("tournament", text("CODE"),
        "enter this tournament, and play it out; its link needs no --host");
    add("card", text("CODE"), "the bot's card, for a club's tournament");
    add("name", text("NAME"), "the bot's name; by default, the engine's");
    add("engine", text("PATH"), "a Gomocup engine to play in place of ours");
    add("level", po::value<int>()->value_name("N")->default_value(max_level),
        "our engine's, 1 to 8");
    add("move-time", po::value<int>()->value_name("MS"),
        "the most for a move (2000 in a room with no clock)");
    const cli::Help help{
        "Usage: gomoku bot --host HOST [options]\n"
        "Seats an engine on a relay, for one game and any rematches, or for a tournament.",
        "Examples:\n  gomoku bot --host example.org --room LUNCH --engine ./pbrain-rapfi"
        "\n  gomoku bot --host example.org --tournament K7XWDA3M --level 5"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values)) return std::nullopt;
    const auto given = [&](const char* name) {
        return values.contains(name) ? values[name].as<std::string>() : "";
    };

    const Address address{.port = cli::port(values, 1), .tls = values.contains("tls")};
    auto parsed = parse_destination(given("host"), address);
    const std::string tournament =
        code_or_link(given("tournament"), &Destination::tournament, parsed);
    const std::string card = code_or_link(given("card"), &Destination::card, parsed);
    if (tournament.empty() && !card.empty()) throw cli::UsageError("--card needs --tournament");
    if (!tournament.empty() && values.contains("room"))
        throw cli::UsageError("--tournament and --room do not go together");
    if (!parsed) throw cli::UsageError("--host must name the relay, as in --host example.org");
    const auto code = canonical_room_code(given("room"));
    if (!code && values.contains("room")) throw cli::UsageError(explain(refusal::bad_code()));

    EngineSpec spec{given("engine"), cli::bounded(values, "level", 1, max_level)};
    if (values.contains("move-time"))
        spec.move_time = Millis{cli::bounded(values, "move-time", 0, 3'600'000)};
    return BotOptions{{Intent::play,
                       parsed->address,
                       printable(given("name")),
                       code.value_or(parsed->room),
                       {},
                       spec},
                      tournament,
                      card};
}

/// Only a person will ask for another game.
bool may_be_asked_again(const RoomState& state) {
    return std::ranges::any_of(state.seats_held(), [&](Seat seat) {
        const Player& player = *state.player(seat);
        return player.kind == PlayerKind::person && player.presence == Presence::connected;
    });
}

int play_in_room(Network& network, const Plan& plan) {
    Session session(network, plan);
    GameLog log(session);
    Instant last_in_play = std::chrono::steady_clock::now();
    for (; interruption == 0; network.wait(-1, Millis{100})) {
        const Instant now = std::chrono::steady_clock::now();
        session.poll(now, [&](const Message& message) { log.on_message(message); });
        const RoomState* state = session.model().state();
        if (!state || !state->result || session.busy()) {
            if (session.problem()) throw std::runtime_error(explain(*session.problem()));
            last_in_play = now;
        } else if (!session.inside() || !may_be_asked_again(*state) ||
                   now - last_in_play > waits_for_rematch) {
            return 0;
        }
    }
    return 128 + interruption;
}

int play_in_tournament(Network& network, const BotOptions& options) {
    TournamentBot bot(network, options.plan, options.tournament, options.card);
    for (; interruption == 0; network.wait(-1, Millis{100})) {
        if (!bot.poll(std::chrono::steady_clock::now())) return 0;
    }
    return 128 + interruption;
}

}  // namespace

int bot_command(const cli::Arguments& arguments) {
    const auto options = read_bot_options(arguments);
    if (!options) return 0;
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int number) { interruption = number; });
    Network network;
    return options->tournament.empty() ? play_in_room(network, options->plan)
                                       : play_in_tournament(network, *options);
}

}  // namespace gomoku
