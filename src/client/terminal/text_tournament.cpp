#include "text_tournament.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "gomoku/client/paths.hpp"
#include "gomoku/client/player_keys.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_tournament.hpp"
#include "gomoku/core/text.hpp"

#include "text_games.hpp"
#include "text_room.hpp"
#include "tournament_text.hpp"
#include "typed_command.hpp"

namespace gomoku::client::terminal {
namespace {

class TextTournament {
public:
    TextTournament(Network& network, Console& console, TournamentPlan plan)
        : network_(network), console_(console), client_(network, std::move(plan)) {}

    int run() {
        while (!Console::interrupted()) {
            poll();
            if (const auto status = client_.problem() ? recover() : step()) return *status;
        }
        return 130;
    }

private:
    const answer::Tournament& tournament() const { return *client_.tournament(); }
    command::InTournament subject() const { return {client_.plan().code, client_.plan().key}; }
    MemberId you() const {
        return client_.tournament() && tournament().you ? tournament().you->member : 0;
    }

    void poll() {
        now_ = std::chrono::steady_clock::now();
        client_.poll(now_);
        if (const auto refused = client_.take_refusal()) Console::print(explain(*refused));
    }

    /// Prints each line that is not what it last was.
    void report() {
        const auto news = [](std::string& last, const std::string& text) {
            if (std::exchange(last, text) != text && !text.empty()) Console::print(text);
        };
        if (!std::exchange(welcomed_, true)) {
            Console::print(dotted(
                {tournament().title, progress_text(tournament()), summary(tournament().settings)}));
            Console::print(tr("Type help for the commands."));
        }
        const bool over = tournament().status == Status::over;
        if (std::exchange(was_over_, over) != over && over) print_standings();
        news(entry_line_, entry_text());
        news(board_line_, own_board_text(tournament()));
        if (!client_.board_to_play() &&
            (tournament().unfinished == 0 || board_line_ != ranked_after_)) {
            ranked_after_ = board_line_;
            news(standing_line_, standing_text(tournament()));
        }
        const bool away = client_.board_to_play() && !client_.has_new_board() && !client_.lost_at();
        if (away) return news(next_line_, tr("Type play to go to your board."));
        // A countdown is printed once.
        const bool counts = client_.next_round_in(now_).has_value();
        if (!std::exchange(was_counting_, counts) || !counts)
            news(next_line_, next_text(client_, now_));
    }

    std::string entry_text() const {
        const auto& own = tournament().you;
        if (tournament().status == Status::over) return {};
        if (own && tournament().entered) return tr("You have entered as {}.", own->name);
        if (own && own->status) return tr("Type enter to return.");
        if (own) return tr("Type enter to play as {}.", own->name);
        return tournament().standalone ? tr("Type enter and your name to play.")
                                       : tr("To play, type card and the code on your card.");
    }

    /// Goes to a board, executes the next line, or waits. Returns the exit status once finished.
    std::optional<int> step() {
        const auto lost_at = client_.lost_at();
        if (client_.tournament() && (lost_at || !client_.busy())) report();
        if (lost_at && console_.scripted() && now_ - *lost_at > script_reconnects_for) return 1;
        const bool ready = lost_at ? !console_.scripted() : !client_.busy();
        if (ready && client_.has_new_board()) return visit(client_.go_to_board());
        if (ready && console_.peek() && !is_for_a_board(*console_.peek()))
            return execute(console_.take());
        if (ready && console_.at_eof() && !(console_.scripted() && will_play())) return 0;
        console_.wait(network_);
        return std::nullopt;
    }

    bool will_play() const { return tournament().entered && tournament().status != Status::over; }

    /// A script's moves wait for its next game.
    bool is_for_a_board(const std::string& line) const {
        const std::string verb = split_verb(line).verb;
        const auto known = {"enter", "withdraw", "standings", "pairings", "card", "watch",
                            "play",  "help",     "?",         "quit",     "exit"};
        return console_.scripted() && will_play() && std::ranges::count(known, verb) == 0;
    }

    std::optional<int> execute(const std::string& line) {
        const auto [verb, rest] = split_verb(line);
        if (verb == "quit" || verb == "exit") return 0;
        if (verb == "watch") return watch(typed_number(rest));
        if (verb == "play" && client_.board_to_play()) return visit(client_.go_to_board());
        if (verb == "play") {
            Console::print(tr("You have no game to play now."));
        } else if (verb == "help" || verb == "?") {
            Console::print(tournament_help_text());
        } else if (!execute_anywhere(line)) {
            Console::print(tr("'{}' is not a command here. Type help.", printable(line)));
        }
        return std::nullopt;
    }

    /// For the commands that also work at a board. Returns whether it was one.
    bool execute_anywhere(const std::string& line) {
        const auto [verb, rest] = split_verb(line);
        if (verb == "enter") {
            client_.enter(rest.empty() ? client_.plan().name : rest);
        } else if (verb == "withdraw") {
            client_.withdraw();
        } else if (verb == "card" && !rest.empty()) {
            client_.use_card(rest);
        } else if (verb == "standings") {
            print_standings();
        } else if (verb == "pairings") {
            if (const auto boards = fetch_boards(typed_number(rest)))
                Console::print(pairings_text(*boards, you()));
        } else {
            return false;
        }
        return true;
    }

    std::optional<int> visit(const Plan& plan) {
        const auto goes_on = [this] {
            poll();
            return !client_.has_new_board();
        };
        const auto execute = [this](const std::string& line) {
            if (split_verb(line).verb == "help") Console::print(tournament_help_text());
            return execute_anywhere(line);
        };
        const auto status = run_board(network_, console_, plan, {goes_on, execute});
        next_line_.clear();
        return status;
    }

    std::optional<int> watch(std::optional<int> number) {
        const auto boards = fetch_boards(std::nullopt);
        if (!boards) return std::nullopt;
        const auto board = std::ranges::find(*boards, number.value_or(0), &BoardSummary::board);
        if (board == boards->end() || board->room.empty()) {
            Console::print(tr("No open board has that number. Type pairings to see them."));
            return std::nullopt;
        }
        const BoardSummary* own = client_.board_to_play();
        return visit(own && own->room == board->room ? client_.go_to_board()
                                                     : client_.plan_to_watch(*board));
    }

    /// Every page of a list. Nothing, having said why, if the relay did not give them.
    template <class Query, class Page, class Item>
    std::optional<std::vector<Item>> fetch_all(Query query, std::vector<Item> Page::* items) {
        std::vector<Item> all;
        for (int pages = 1; query.page < pages; ++query.page) {
            const RelayQuery asked =
                ask_relay(network_, client_.plan().address, ClubRequest(ClubQuery(query)));
            if (asked.problem()) {
                Console::print(explain(*asked.problem()));
                return std::nullopt;
            }
            for (const Page& page : asked.club_answers<Page>()) {
                std::ranges::copy(page.*items, std::back_inserter(all));
                pages = page.pages;
            }
        }
        return all;
    }

    std::optional<std::vector<BoardSummary>> fetch_boards(std::optional<int> round) {
        return fetch_all(command::GetPairings{subject(), round}, &answer::Pairings::boards);
    }

    void print_standings() {
        if (const auto rows = fetch_all(command::GetStandings{subject()}, &answer::Standings::rows))
            Console::print(standings_text(*rows, you()));
    }

    std::optional<int> recover() {
        Console::print_error(explain(*client_.problem()));
        const bool needs_card = client_.needs_card();
        if (console_.scripted() && !needs_card) return 1;
        Console::print(needs_card ? tr("Type card CODE or quit.") : tr("Type retry or quit."));
        const auto [verb, rest] = split_verb(console_.await_line(network_).value_or("quit"));
        if (verb == "card" && !rest.empty()) {
            client_.use_card(rest);
        } else if (verb == "quit" || console_.scripted()) {
            return 1;
        } else {
            client_.retry();
        }
        return std::nullopt;
    }

    Network& network_;
    Console& console_;
    TournamentClient client_;
    Instant now_;
    bool welcomed_ = false;
    bool was_over_ = false;
    bool was_counting_ = false;
    std::string entry_line_;
    std::string board_line_;
    /// Our place shifts with every result, so it is printed only after ours and after the last.
    std::string ranked_after_;
    std::string standing_line_;
    std::string next_line_;
};

template <class Kind>
Kind club_answer(Network& network, const Address& address, const ClubRequest& request) {
    const RelayQuery query = ask_relay(network, address, request);
    if (query.problem()) throw std::runtime_error(explain(*query.problem()));
    return query.club_answers<Kind>().at(0);
}

/// Uses the card. Returns its club's one tournament that is not over, or else lists them.
std::optional<std::string> tournament_of_card(Network& network, const Launch& launch) {
    const Address& address = launch.plan.address;
    const PlayerKeys keys(player_keys_folder());
    const std::string key = keys.find_or_make(address).key;
    const auto club = club_answer<answer::Club>(
        network, address, command::UseCard{key, launch.card, launch.plan.name});
    keys.mark_used(address);
    if (club.standalone) return club.code;
    Console::print(card_text(club));
    auto open = club_answer<answer::Tournaments>(
                    network, address, ClubQuery(command::GetTournaments{{club.code, key}}))
                    .tournaments;
    std::erase_if(open, [](const TournamentSummary& each) { return each.status == Status::over; });
    if (open.size() == 1) return open.front().code;
    if (open.empty()) Console::print(tr("It has no tournament now."));
    print_tournaments(open, address);
    return std::nullopt;
}

}  // namespace

int run_tournament(Network& network, Console& console, const Launch& launch) {
    const bool by_card = launch.tournament.empty();
    const auto code = by_card ? tournament_of_card(network, launch) : launch.tournament;
    if (!code) return 0;
    return TextTournament(network, console,
                          {.address = launch.plan.address,
                           .code = *code,
                           .keeps_keys_in = player_keys_folder(),
                           .card = by_card ? "" : launch.card,
                           .enters = launch.enters,
                           .name = launch.plan.name})
        .run();
}

}  // namespace gomoku::client::terminal
