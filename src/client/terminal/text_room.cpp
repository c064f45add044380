#include "text_room.hpp"

#include <utility>

#include "gomoku/client/hint.hpp"
#include "gomoku/client/paths.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/core/overloaded.hpp"
#include "gomoku/i18n/translate.hpp"

#include "order.hpp"
#include "room_text.hpp"

namespace gomoku::client::terminal {
namespace {

Instant now() {
    return std::chrono::steady_clock::now();
}

Habits habits_at(const Console& console, const std::string& page) {
    Habits habits{.keeps_games_in = unfinished_games_folder(),
                  .page = page,
                  .keeps_records_in = my_games_folder()};
    // Nobody is there to lose patience for a script.
    if (console.scripted()) habits.reconnects_for = std::chrono::minutes(1);
    return habits;
}

class TextRoom {
public:
    TextRoom(Network& network, Console& console, const Plan& plan, const std::string& page)
        : network_(network), console_(console), session_(network, plan, habits_at(console, page)) {}

    int run() {
        while (!Console::interrupted()) {
            session_.poll(now(), [this](const Message& message) { report(message); });
            show_if_changed();
            tell_outage();
            if (hint_.poll())
                Console::say(hint_text(*hint_.advice(), model().state()->settings.rules().size));
            if (session_.reconnecting() && model().state()->result && console_.scripted()) return 0;
            if (session_.problem()) {
                // A room may well close once its game is over.
                if (!recover()) return model().state() && model().state()->result ? 0 : 1;
            } else if (!takes_orders()) {
                console_.wait(network_);
            } else if (const auto status = step()) {
                if (console_.scripted() && session_.plan().continues.empty()) session_.abandon();
                say_goodbye();
                return *status;
            }
        }
        say_goodbye();
        return 130;
    }

private:
    const RoomModel& model() const { return session_.model(); }

    /// A person must be able to leave, or ask for help, while the connection is down.
    bool takes_orders() const {
        if (session_.reconnecting()) return !console_.scripted();
        return session_.inside() && !session_.busy() && !hint_.is_coming();
    }

    void say_goodbye() const {
        if (session_.keeps_game())
            Console::say(tr("The game is kept. Go back to it with --continue."));
    }

    void tell_outage() {
        if (std::exchange(was_reconnecting_, session_.reconnecting()) == session_.reconnecting())
            return;
        if (session_.reconnecting()) Console::say(tr("The connection was lost. Reconnecting…"));
    }

    /// Obeys the next line, or waits. Returns the exit status when it is time to go.
    std::optional<int> step() {
        if (const std::string* line = console_.peek()) {
            const Order order = parse_order(*line, model());
            if (!console_.scripted() || is_due(order, model())) {
                console_.take();
                return obey(order) ? std::nullopt : std::optional(0);
            }
            if (nothing_to_wait_for(order)) return 0;
        } else if (console_.exhausted()) {
            // A script that has played its last move still sees the game out, if it can.
            if (!console_.scripted() || is_finished()) return 0;
            if (model().our_turn()) {
                Console::say(tr("The input has ended, so you leave the game."));
                return 0;
            }
        }
        console_.wait(network_);
        return std::nullopt;
    }

    bool is_finished() const { return model().state()->result && !model().state()->offer; }

    bool nothing_to_wait_for(const Order& order) const {
        const auto* action = std::get_if<Action>(&order);
        const bool answers = action && (std::holds_alternative<command::Accept>(*action) ||
                                        std::holds_alternative<command::Decline>(*action));
        const bool may_be_asked =
            !model().objection(command::Offer{OfferKind::rematch}) && !model().shares_screen();
        return is_finished() && !(answers && may_be_asked);
    }

    /// Returns false to leave.
    bool obey(const Order& order) {
        if (const auto* action = std::get_if<Action>(&order)) {
            const auto refused = session_.act(*action);
            if (refused)
                Console::say(session_.reconnecting() ? tr("Reconnecting…") : explain(*refused));
            return true;
        }
        if (const auto* unclear = std::get_if<Unclear>(&order)) {
            Console::say(unclear->why);
            return true;
        }
        switch (const Local local = std::get<Local>(order)) {
            case Local::help: Console::say(help_text()); break;
            case Local::board: show(); break;
            case Local::moves: Console::say(move_list_text(*model().state())); break;
            case Local::hint: ask_for_hint(); break;
            case Local::invite: invite(); break;
            case Local::mute:
            case Local::unmute:
                session_.set_muted(local == Local::mute);
                Console::say(model().muted() ? tr("Chat is muted.") : tr("Chat is shown again."));
                break;
            case Local::quit: return false;
        }
        return true;
    }

    void invite() const {
        const auto link = session_.invitation();
        if (!link) return Console::say(tr("This room has no web page."));
        if (console_.coloured()) Console::say(qr_text(QrCode(*link)));
        Console::say(*link);
    }

    void ask_for_hint() {
        if (!hint_.is_offered())
            return Console::say(tr("Hints are only for games against the computer."));
        if (!hint_.may_ask()) return Console::say(explain(refusal::not_your_turn()));
        if (hint_.advice())
            Console::say(hint_text(*hint_.advice(), model().state()->settings.rules().size));
        hint_.ask();
    }

    void report(const Message& message) {
        std::visit(
            Overloaded{
                [&](const Snapshot&) { changed_ = true; },
                [&](const NumberedEvent& numbered) { report(numbered.event); },
                [&](const ChatLine& line) {
                    // The brackets keep a name from passing for our own words.
                    if (!model().state()) return;
                    Console::say("<" + speaker(*model().state(), line) + "> " + line.text);
                },
                [](const Spectators& watching) { Console::say(tr("{} watching", watching.count)); },
                [](const Refusal& refused) { Console::say(explain(refused)); },
                [](const auto&) {},
            },
            message);
    }

    void report(const Event& event) {
        if (!session_.inside()) return;
        const RoomState& state = *model().state();
        if (const auto news = news_text(model(), event)) Console::say(*news);
        if (const auto* moved = std::get_if<event::Moved>(&event); moved && moved->move) {
            Console::say(tr("{} played {}.", player_name(state, moved->seat),
                            move_text(moved->move, state.game->board().size())));
        }
        if (std::holds_alternative<event::Offered>(event)) tell_offer();
        const auto is_any = [&]<class... Kinds>() {
            return (std::holds_alternative<Kinds>(event) || ...);
        };
        changed_ = changed_ || is_any.operator()<event::Joined, event::Started, event::Moved,
                                                 event::Chosen, event::Undone, event::Retired,
                                                 event::Overdue, event::TakenOver, event::Over>();
    }

    void tell_offer() const {
        if (model().shares_screen()) return;
        Console::say(offer_text(model()) +
                     (model().must_answer() ? "  " + tr("Type accept or decline.") : ""));
    }

    void show_if_changed() {
        // Between a last move and its result there is nothing true to say.
        const RoomState* state = model().state();
        if (!changed_ || !state || (state->status() == Status::playing && !state->turn())) return;
        if (!greeted_ && !session_.inside() && !session_.problem()) return;
        const bool first = !std::exchange(greeted_, true);
        if (first) greet();
        show();
        if (first && state->offer) tell_offer();
        if (model().our_turn() && !model().shares_screen()) console_.ring();
    }

    void greet() const {
        const std::string& code = model().state()->code;
        for (const Address& address : session_.hosted_at()) {
            Console::say(tr("Friends join with host {} and room {}.", to_string(address), code));
        }
        if (const auto link = session_.invitation(); link && model().state()->free_seat()) {
            Console::say(tr("In a browser: {}", *link));
        }
        Console::say(session_.is_offline()
                         ? tr("Playing at this screen. Type help for the commands.")
                         : tr("Room {}. Type help for the commands.", code));
    }

    void show() {
        changed_ = false;
        Console::say(room_text(model(), now(), console_.coloured()));
    }

    /// Tells the problem, and returns whether we are trying again.
    bool recover() {
        const bool may_watch = session_.may_watch_instead();
        Console::complain(explain(*session_.problem()));
        if (console_.scripted() && !may_watch) return false;
        for (;;) {
            Console::say(may_watch ? tr("Type watch or quit.") : tr("Type retry or quit."));
            const std::string verb =
                split_verb(console_.await_line(network_).value_or("quit")).verb;
            if (verb == "retry" || (may_watch && verb == "watch")) {
                greeted_ = false;
                verb == "retry" ? session_.retry() : session_.watch_instead();
                return true;
            }
            if (verb == "quit" || console_.scripted()) return false;
        }
    }

    Network& network_;
    Console& console_;
    Session session_;
    Hint hint_{network_, session_};
    bool was_reconnecting_ = false;
    bool greeted_ = false;
    bool changed_ = false;
};

}  // namespace

int visit_room(Network& network, Console& console, const Plan& plan, const std::string& page) {
    return TextRoom(network, console, plan, page).run();
}

}  // namespace gomoku::client::terminal
