#include "text_room.hpp"

#include <utility>

#include "gomoku/client/hint.hpp"
#include "gomoku/client/paths.hpp"
#include "gomoku/client/proposal_draft.hpp"
#include "gomoku/client/tournament_client.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/i18n/translate.hpp"

#include "room_printer.hpp"
#include "room_text.hpp"
#include "typed_command.hpp"

namespace gomoku::client::terminal {
namespace {

constexpr Millis resignation_patience{2000};

SessionOptions session_options(const Console& console, const std::string& page,
                               bool in_tournament) {
    SessionOptions options{.keeps_games_in = unfinished_games_folder(),
                           .page = page,
                           .keeps_records_in = my_games_folder(),
                           .keeps_keys_in = player_keys_folder()};
    if (in_tournament) options.reconnects_for = board_reconnects_for;
    if (console.scripted()) options.reconnects_for = script_reconnects_for;
    return options;
}

/// Does what is typed in a room, until we leave it.
class TextRoom {
public:
    TextRoom(Network& network, Console& console, const Plan& plan, const std::string& page,
             std::optional<TournamentHooks> tournament = {})
        : network_(network),
          console_(console),
          tournament_(std::move(tournament)),
          session_(network, plan, session_options(console, page, tournament_.has_value())) {}

    /// Only a tournament's board returns nothing.
    std::optional<int> run() {
        while (!Console::interrupted()) {
            session_.poll(std::chrono::steady_clock::now(),
                          [this](const Message& message) { printer_.report(message); });
            draft_.follow(model());
            printer_.catch_up();
            if (hint_.poll()) print_hint();
            if (tournament_ && is_board_done()) return std::nullopt;
            if (session_.reconnecting() && has_result() && console_.scripted()) return 0;
            if (const auto status = respond()) return status;
        }
        finish(false);
        return 130;
    }

private:
    const RoomModel& model() const { return session_.model(); }
    bool has_result() const { return model().state() && model().state()->result; }
    bool is_over_days() const { return model().state() && model().state()->settings.days; }

    /// To a problem or to input. Returns the exit status once finished.
    std::optional<int> respond() {
        if (session_.problem()) {
            // A room may well close once its game is over.
            if (!recover()) return has_result() ? 0 : 1;
        } else if (!accepts_input()) {
            console_.wait(network_);
        } else if (const auto status = step()) {
            finish(console_.scripted() && session_.plan().continues.empty());
            return status;
        }
        return std::nullopt;
    }

    bool is_board_done() {
        if (goes_back_ || has_result()) return true;
        if (session_.problem()) Console::print(explain(*session_.problem()));
        return session_.problem() || !tournament_->poll();
    }

    /// Takes the next line if it is for the tournament, rather than for its board.
    bool run_tournament_command(const std::string& line) {
        goes_back_ = split_verb(line).verb == "back";
        if (!goes_back_ && !tournament_->execute(line)) return false;
        console_.take();
        return true;
    }

    /// A person must be able to leave, or ask for help, while the connection is down.
    bool accepts_input() const {
        if (session_.reconnecting()) return !console_.scripted() && model().state();
        return session_.inside() && !session_.busy() && !hint_.is_coming();
    }

    /// Settles what becomes of the seat, and says if it is kept.
    void finish(bool discards) {
        const bool online = !session_.plan().needs_own_relay();
        if (keeps_seat_) {
            session_.keep_seat();
        } else if (!online && discards) {
            session_.abandon();
        } else if (online && !is_over_days() && model().state() && model().state()->turn()) {
            if (!session_.give_up(resignation_patience))
                Console::print(tr("The relay could not be reached, so your seat is kept."));
            printer_.print_game_link();
        }
        if (session_.keeps_game())
            Console::print(tr("The game is kept. Go back to it with --continue."));
    }

    /// Executes the next line, or waits for one. Returns the exit status once finished.
    std::optional<int> step() {
        if (const std::string* line = console_.peek()) {
            if (tournament_ && run_tournament_command(*line)) return std::nullopt;
            const TypedCommand typed = parse_typed_command(*line, model());
            if (!console_.scripted() || is_ready(typed, model())) {
                console_.take();
                return execute(typed) ? std::nullopt : std::optional(0);
            }
            if (will_never_be_ready(typed)) return 0;
        } else if (console_.at_eof()) {
            // A script that has run out of input still waits for the game to end, unless it is to
            // move.
            if (!console_.scripted() || is_finished()) return 0;
            if (is_over_days() && !model().is_spectator()) return 0;
            if (model().our_turn()) {
                Console::print(tr("The input has ended, so you leave the game."));
                return 0;
            }
        }
        console_.wait(network_);
        return std::nullopt;
    }

    bool is_finished() const { return model().state()->result && !model().state()->offer; }

    bool will_never_be_ready(const TypedCommand& typed) const {
        const auto* action = std::get_if<RoomAction>(&typed);
        const bool answers = action && (std::holds_alternative<command::Accept>(*action) ||
                                        std::holds_alternative<command::Decline>(*action));
        const bool may_be_asked =
            !model().objection(command::Offer{OfferKind::rematch}) && !model().shares_screen();
        return is_finished() && !(answers && may_be_asked);
    }

    /// Returns false to leave.
    bool execute(const TypedCommand& typed) {
        if (const auto* action = std::get_if<RoomAction>(&typed)) {
            act(*action);
            return true;
        }
        if (const auto* typed_points = std::get_if<TypedPoints>(&typed)) {
            use_points(typed_points->points);
            return true;
        }
        if (const auto* invalid = std::get_if<InvalidCommand>(&typed)) {
            Console::print(invalid->message);
            return true;
        }
        switch (const LocalCommand local = std::get<LocalCommand>(typed)) {
            case LocalCommand::help: Console::print(help_text(model().state()->settings)); break;
            case LocalCommand::board: printer_.show(); break;
            case LocalCommand::moves: Console::print(move_list_text(model())); break;
            case LocalCommand::hint: ask_for_hint(); break;
            case LocalCommand::invite: printer_.print_invitation(); break;
            case LocalCommand::mute:
            case LocalCommand::unmute:
                session_.set_muted(local == LocalCommand::mute);
                Console::print(model().muted() ? tr("Chat is muted.") : tr("Chat is shown again."));
                break;
            case LocalCommand::sit: sit(); break;
            case LocalCommand::send: send_proposals(); break;
            case LocalCommand::clear:
                draft_.clear();
                printer_.show();
                break;
            case LocalCommand::keep: keeps_seat_ = true; return false;
            case LocalCommand::leave:
                if (is_over_days() && !model().state()->turn()) session_.abandon();
                return false;
            case LocalCommand::quit: return false;
        }
        return true;
    }

    void act(const RoomAction& action) {
        // Marking them one by one names the point that is wrong, and keeps the rest.
        const auto* proposed = std::get_if<command::Propose>(&action);
        if (proposed && draft_.is_open() && model().objection(action)) {
            draft_.clear();
            return use_points(proposed->points);
        }
        if (const auto refused = session_.act(action))
            Console::print(session_.reconnecting() ? tr("Reconnecting…") : explain(*refused));
    }

    void use_points(const std::vector<Point>& points) {
        if (draft_.is_open()) {
            std::optional<std::string> problem;
            for (auto point = points.begin(); point != points.end() && !problem; ++point)
                problem = draft_.toggle(*point);
            printer_.show();
            if (problem) Console::print(*problem);
        } else if (points.size() > 1) {
            Console::print(tr("Give one move a line."));
        } else if (const auto& game = model().state()->game) {
            act(command_for(Move(points.front()), *game));
        } else {
            act(command::Place{points.front()});
        }
    }

    void send_proposals() {
        if (!draft_.is_open()) return Console::print(tr("No fifth moves are wanted of you now."));
        if (!draft_.is_complete()) return Console::print(marks_prompt(draft_));
        act(draft_.command());
    }

    void sit() {
        if (!session_.may_sit() && !session_.may_sit_as_second_player())
            return Console::print(tr("There is no free seat for you."));
        printer_.welcome_again();
        session_.sit();
    }

    void ask_for_hint() {
        if (!hint_.is_offered())
            return Console::print(tr("Hints are only for games against the computer."));
        if (!hint_.may_ask()) return Console::print(explain(refusal::not_your_turn()));
        if (hint_.action()) print_hint();
        hint_.ask();
    }

    void print_hint() const {
        Console::print(advice_text(*hint_.action(), model().state()->settings.rules().size));
    }

    /// Prints the problem, and returns whether the user chose to retry or watch.
    bool recover() {
        const bool may_watch = session_.may_watch_instead();
        printer_.print_problem();
        if (!may_watch && (console_.scripted() || !session_.may_retry())) return false;
        for (;;) {
            Console::print(may_watch ? tr("Type watch or quit.") : tr("Type retry or quit."));
            const std::string verb =
                split_verb(console_.await_line(network_).value_or("quit")).verb;
            if (verb == "retry" || (may_watch && verb == "watch")) {
                printer_.welcome_again();
                verb == "retry" ? session_.retry() : session_.watch_instead();
                return true;
            }
            if (verb == "quit" || console_.scripted()) return false;
        }
    }

    Network& network_;
    Console& console_;
    std::optional<TournamentHooks> tournament_;
    Session session_;
    Hint hint_{network_, session_};
    ProposalDraft draft_;
    RoomPrinter printer_{console_, session_, draft_, tournament_.has_value()};
    bool goes_back_ = false;
    bool keeps_seat_ = false;
};

}  // namespace

int run_room(Network& network, Console& console, const Plan& plan, const std::string& page) {
    return TextRoom(network, console, plan, page).run().value();
}

std::optional<int> run_board(Network& network, Console& console, const Plan& plan,
                             TournamentHooks tournament) {
    return TextRoom(network, console, plan, "", std::move(tournament)).run();
}

}  // namespace gomoku::client::terminal
