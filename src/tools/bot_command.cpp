#include <csignal>
#include <optional>
#include <stdexcept>

#include "bot/bot_options.hpp"
#include "bot/dialogue_log.hpp"
#include "bot/engine_check.hpp"
#include "bot/interruption.hpp"
#include "bot/lobby_bot.hpp"
#include "bot/room_bot.hpp"
#include "bot/tournament_bot.hpp"
#include "commands.hpp"

namespace gomoku {
namespace {

using namespace client;

/// Until `poll` returns false, or a signal arrives.
template <class Poll>
void keep_polling(Network& network, Poll poll) {
    while (interruption == 0 && poll(std::chrono::steady_clock::now()))
        network.wait(-1, Millis{100});
}

/// As a spectator sees them. Nothing if the room cannot be watched, as when there is none.
std::optional<Settings> settings_of_room(Network& network, const Plan& plan) {
    Session visit(network, {Intent::watch, plan.address, plan.name, plan.room});
    keep_polling(network, [&](Instant now) {
        visit.poll(now, [](const Message&) {});
        return !visit.inside() && !visit.problem();
    });
    if (visit.problem() && std::holds_alternative<Failure>(*visit.problem()))
        throw std::runtime_error(explain(*visit.problem()));
    return visit.inside() ? std::optional(visit.model().state()->settings) : std::nullopt;
}

/// Sitting down starts a game, so whatever would stop the bot is better found out before.
void check_before_sitting(Network& network, const BotOptions& options) {
    const Plan& plan = options.plan;
    const bool is_paired = plan.intent == Intent::play && plan.room.empty();
    if (is_paired || (options.room_flags.empty() && plan.machine->engine.empty())) return;
    const auto existing = plan.room.empty() ? std::nullopt : settings_of_room(network, plan);
    if (existing) check_room(options, plan.room, *existing);
    check_engine(*plan.machine, existing.value_or(plan.settings));
}

void play_in_room(Network& network, const BotOptions& options, Tally& tally) {
    RoomBot bot(network, options, tally);
    keep_polling(network, [&](Instant now) { return bot.poll(now); });
    const RoomState* state = bot.session().model().state();
    const bool is_done = options.games ? tally.is_complete() : state && state->result;
    if (const auto& problem = bot.session().problem(); problem && !is_done)
        throw std::runtime_error(explain(*problem));
    if (state && state->turn() && bot.session().inside())
        GameLog::print("Stopped. The game in play is resigned, and not counted here.");
}

void play_in_lobby(Network& network, const BotOptions& options, Tally& tally) {
    LobbyBot bot(network, options, tally);
    keep_polling(network, [&](Instant now) {
        bot.poll(now);
        return true;
    });
}

/// The score is printed however play ends.
void play_and_report(Network& network, const BotOptions& options) {
    check_before_sitting(network, options);
    if (interruption != 0) return;
    Tally tally(options.games);
    try {
        (options.lobby ? play_in_lobby : play_in_room)(network, options, tally);
    } catch (const std::runtime_error&) {
        if (tally.games() > 0) GameLog::print(tally.report());
        throw;
    }
    if (options.games || options.lobby || tally.games() > 1) GameLog::print(tally.report());
}

}  // namespace

int bot_command(const cli::Arguments& arguments) {
    auto options = read_bot_options(arguments);
    if (!options) return 0;
    if (options->log) options->plan.machine->on_dialogue = open_dialogue_log(*options->log);
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int number) { interruption = number; });
    Network network;
    if (options->tournament.empty()) {
        play_and_report(network, *options);
    } else {
        TournamentBot bot(network, options->plan, options->tournament, options->card);
        keep_polling(network, [&](Instant now) { return bot.poll(now); });
    }
    return interruption == 0 ? 0 : 128 + interruption;
}

}  // namespace gomoku
