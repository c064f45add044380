#include "text_games.hpp"

#include <utility>

#include "gomoku/client/my_tournaments.hpp"
#include "gomoku/client/paths.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_lists.hpp"
#include "gomoku/client/wording_tournament.hpp"
#include "gomoku/core/text.hpp"

#include "room_text.hpp"
#include "text_player.hpp"
#include "typed_command.hpp"

namespace gomoku::client::terminal {
namespace {

void wait_for_relays(Network& network) {
    if (Console::interrupted()) throw std::runtime_error(tr("Not connected"));
    network.wait(-1, Millis{100});
}

void print_row(const GameRow& row, const std::string& way_in) {
    Console::print("  " + dotted({row.status, row.title, row.details}));
    if (!way_in.empty()) Console::print("    " + way_in);
}

std::string tournament_flags(const Address& address, const std::string& code) {
    return fmt::format("--host {} --tournament {}", to_string(address), code);
}

/// The flags that lead back to the game.
std::string flags_for(const UnfinishedGame& game) {
    const Plan& plan = game.plan;
    if (!game.tournament.empty()) return tournament_flags(plan.address, game.tournament);
    if (plan.needs_own_relay()) return "--continue";
    return fmt::format("--host {} --room {}{}", to_string(plan.address), plan.room,
                       plan.resume_only ? " --resume" : "");
}

void print_unfinished(Network& network, const PlayerKeys& keys) {
    UnfinishedGames unfinished(network, keys, unfinished_games_folder());
    // One moment throughout, so that no second refresh begins.
    const Instant began = std::chrono::steady_clock::now();
    for (unfinished.poll(began); unfinished.is_loading(); unfinished.poll(began))
        wait_for_relays(network);
    if (const auto name = unfinished.take_new_name()) remember_name(*name);
    Console::print(unfinished.games().empty() ? tr("There is no unfinished game.")
                                              : tr("Unfinished games"));
    for (const UnfinishedGame& game : unfinished.games())
        print_row(game_row(game), flags_for(game));
}

void print_my_tournaments(Network& network, std::vector<MyTournaments>& relays, Instant began) {
    for (MyTournaments& relay : relays) {
        while (!relay.list() && !relay.problem()) {
            if (!relay.poll(began)) wait_for_relays(network);
        }
        if (relay.list()) print_tournaments(relay.list()->tournaments, relay.player().address);
    }
}

bool wants_more(Network& network, Console& console) {
    if (console.scripted()) return true;
    Console::print(tr("Type next or quit."));
    return split_verb(console.await_line(network).value_or("")).verb == "next";
}

void load_games(Network& network, FinishedGames& finished, std::size_t count) {
    for (finished.want(count); finished.is_loading(); finished.want(count)) {
        if (!finished.poll()) wait_for_relays(network);
    }
}

}  // namespace

RelayQuery ask_relay(Network& network, const Address& address, const Request& request) {
    RelayQuery query(network, address, request);
    while (!query.poll()) wait_for_relays(network);
    return query;
}

void print_tournaments(const std::vector<TournamentSummary>& tournaments, const Address& address) {
    bool first = true;
    for (const TournamentSummary& each : tournaments) {
        if (each.status == Status::over) continue;
        if (std::exchange(first, false)) Console::print(tr("Tournaments"));
        print_row(tournament_row(each, address), tournament_flags(address, each.code));
    }
}

int print_my_games(Network& network, Console& console) {
    const PlayerKeys keys(player_keys_folder());
    FinishedGames finished(network, keys, my_games_folder());
    // All are asked before any is awaited, so that relays that are down cost one wait together.
    const Instant began = std::chrono::steady_clock::now();
    std::vector<MyTournaments> tournaments;
    for (const PlayerKey& player : keys.all())
        tournaments.emplace_back(network, player, std::chrono::hours(1)).poll(began);
    print_unfinished(network, keys);
    print_my_tournaments(network, tournaments, began);
    load_games(network, finished, 1);
    if (!finished.games().empty()) Console::print(tr("Finished games"));
    for (std::size_t index = 0; index < finished.games().size(); ++index) {
        if (index > 0 && index % games_per_page == 0 && !wants_more(network, console)) break;
        const FinishedGame& game = finished.games()[index];
        print_row(game_row(game), game.summary
                                      ? keys.game_link(game.address, game.game).value_or("")
                                      : printable(game.file.string()));
        load_games(network, finished, index + 2);
    }
    for (const Address& address : finished.unanswered())
        Console::print_error(unanswered_text(address));
    return 0;
}

int print_game(Network& network, const Console& console, const Address& address,
               const std::string& game) {
    const auto player = PlayerKeys(player_keys_folder()).find(address);
    const RelayQuery query =
        ask_relay(network, address, command::FetchGame{game, player ? player->key : ""});
    if (query.problem()) throw std::runtime_error(explain(*query.problem()));
    for (const answer::FetchedGame& fetched : query.answers<answer::FetchedGame>()) {
        RoomModel model;
        if (fetched.seat) model.apply(Message(Seated{"", *fetched.seat}), {});
        model.apply(Message(fetched.state), {});
        Console::print(position_text(model, {}, console.coloured()));
        Console::print(move_list_text(model));
    }
    return 0;
}

}  // namespace gomoku::client::terminal
