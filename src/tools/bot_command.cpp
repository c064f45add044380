#include <algorithm>
#include <csignal>
#include <iostream>

#include "gomoku/cli/addresses.hpp"
#include "gomoku/client/change_tracker.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/protocol/room_code.hpp"

#include "commands.hpp"

namespace gomoku {
namespace {

namespace po = cli::po;
using namespace client;

constexpr Millis waits_for_rematch{30'000};

volatile std::sig_atomic_t interruption = 0;

std::optional<Plan> read_plan(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    const auto text = [](const char* name) { return po::value<std::string>()->value_name(name); };
    auto add = options.add_options();
    add("host", text("HOST"), "the relay to play on");
    add("port", po::value<int>()->value_name("N"), "its port (31500, or 31501 with --tls)");
    add("tls", "encrypt the connection, and verify the relay's certificate");
    add("room", text("CODE"), "join this room, opening it if need be; otherwise be paired");
    add("name", text("NAME"), "the bot's name; by default, the engine's");
    add("engine", text("PATH"), "a Gomocup engine to play in place of ours");
    add("level", po::value<int>()->value_name("N")->default_value(max_level),
        "our engine's, 1 to 8");
    add("move-time", po::value<int>()->value_name("MS"),
        "the most for a move (2000 in a room with no clock)");
    const cli::Help help{
        "Usage: gomoku bot --host HOST [options]\n"
        "Seats an engine on a relay, for one game and any rematches.",
        "Examples:\n  gomoku bot --host example.org --room LUNCH --engine ./pbrain-rapfi"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values)) return std::nullopt;
    const auto given = [&](const char* name) {
        return values.contains(name) ? values[name].as<std::string>() : "";
    };

    const Address address{.port = cli::port(values, 1), .tls = values.contains("tls")};
    const auto parsed = parse_destination(given("host"), address);
    if (!parsed) throw cli::UsageError("--host must name the relay, as in --host example.org");
    const auto code = canonical_room_code(given("room"));
    if (!code && values.contains("room")) throw cli::UsageError(explain(refusal::bad_code()));

    EngineSpec spec{given("engine"), cli::bounded(values, "level", 1, max_level)};
    if (values.contains("move-time"))
        spec.move_time = Millis{cli::bounded(values, "move-time", 0, 3'600'000)};
    return Plan{
        Intent::play, parsed->address, printable(given("name")), code.value_or(parsed->room), {},
        spec};
}

/// Only a person will ask for another game.
bool may_be_asked_again(const RoomState& state) {
    return std::ranges::any_of(state.seats_held(), [&](Seat seat) {
        const Player& player = *state.player(seat);
        return player.kind == PlayerKind::person && player.presence == Presence::connected;
    });
}

class GameLog {
public:
    explicit GameLog(const Session& session) : session_(session) {}

    void on_message(const Message& message) {
        const RoomModel& model = session_.model();
        if (const auto* seated = std::get_if<Seated>(&message))
            print("Seated in room " + seated->room + ".");
        if (const auto* refused = std::get_if<Refusal>(&message)) {
            if (refused->code == engine_failed) throw std::runtime_error(refused->message);
        }
        const ChangeTracker::Changes missed = changes_.update(model, message);
        if (missed.result) print(status_text(model));
        if (missed.offer) print(offer_text(model));
        const auto* numbered = std::get_if<NumberedEvent>(&message);
        if (!numbered) return;
        if (const auto news = news_text(model, numbered->event)) print(*news);
        if (std::holds_alternative<event::Over>(numbered->event)) print(status_text(model));
    }

private:
    static void print(const std::string& line) { std::cout << line << '\n' << std::flush; }

    const Session& session_;
    ChangeTracker changes_;
};

}  // namespace

int bot_command(const cli::Arguments& arguments) {
    const auto plan = read_plan(arguments);
    if (!plan) return 0;
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int number) { interruption = number; });

    Network network;
    Session session(network, *plan);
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

}  // namespace gomoku
