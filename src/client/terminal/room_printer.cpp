#include "room_printer.hpp"

#include <utility>

#include "gomoku/client/invitation.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/core/overloaded.hpp"
#include "gomoku/i18n/translate.hpp"

#include "room_text.hpp"

namespace gomoku::client::terminal {

void RoomPrinter::report(const Message& message) {
    offer_missed_ = changes_.update(model(), message).offer || offer_missed_;
    std::visit(
        Overloaded{
            [&](const Snapshot&) { changed_ = true; },
            [&](const NumberedEvent& numbered) { report_event(numbered.event); },
            [&](const ChatLine& line) {
                // The brackets stop a player's name from imitating the client's own
                // output.
                if (!model().state()) return;
                Console::print("<" + speaker(*model().state(), line) + "> " + line.text);
            },
            [](const Spectators& watching) { Console::print(tr("{} watching", watching.count)); },
            [](const Refusal& refused) { Console::print(explain(refused)); },
            [](const auto&) {},
        },
        message);
}

void RoomPrinter::catch_up() {
    show_if_changed();
    report_reconnecting();
}

void RoomPrinter::show() {
    changed_ = false;
    Console::print(
        room_text(model(), draft_, std::chrono::steady_clock::now(), console_.coloured()));
    print_game_link();
}

void RoomPrinter::print_problem() const {
    const bool has_result = model().state() && model().state()->result;
    if (has_result && (!welcomed_ || has_code(session_.problem(), ended_while_away))) {
        Console::print(
            position_text(model(), std::chrono::steady_clock::now(), console_.coloured()));
        print_game_link();
    }
    Console::print_error(explain(*session_.problem()));
}

void RoomPrinter::print_invitation() const {
    const auto link = session_.invitation();
    if (!model().state()->policy.club.empty())
        return Console::print(explain(refusal::not_allowed()));
    if (!link) return Console::print(tr("This room has no web page."));
    if (console_.coloured()) Console::print(qr_text(QrCode(*link)));
    Console::print(*link);
    Console::print(tr("To watch: {}", link_for_watching(*link)));
}

void RoomPrinter::print_game_link() const {
    if (const auto link = session_.game_link()) Console::print(tr("This game's link: {}", *link));
}

void RoomPrinter::report_event(const Event& event) {
    if (!session_.inside()) return;
    const RoomState& state = *model().state();
    if (const auto news = news_text(model(), event)) Console::print(*news);
    if (const auto* moved = std::get_if<event::Moved>(&event); moved && moved->move)
        Console::print(stone_text(model(), *moved));
    const bool held_up =
        std::holds_alternative<event::Accepted>(event) && state.result && state.absent_player();
    if (std::holds_alternative<event::Offered>(event) || held_up) print_offer();
    if (std::exchange(seat_was_open_, session_.may_sit()) != session_.may_sit()) changed_ = true;
    const auto is_one_of = [&]<class... Kinds>() {
        return (std::holds_alternative<Kinds>(event) || ...);
    };
    changed_ = changed_ || is_one_of.operator()<event::Joined, event::Started, event::Moved,
                                                event::Chosen, event::Undone, event::Retired,
                                                event::Overdue, event::TakenOver, event::Over>();
}

void RoomPrinter::report_reconnecting() {
    if (std::exchange(was_reconnecting_, session_.reconnecting()) == session_.reconnecting())
        return;
    if (session_.reconnecting()) Console::print(tr("The connection was lost. Reconnecting…"));
    if (session_.reconnecting() && model().our_turn() && model().state()->running_clock())
        Console::print(outage_text(model()));
}

void RoomPrinter::show_if_changed() {
    // Between the last move and the result event, the status would be wrong.
    const RoomState* state = model().state();
    if (!changed_ || !state || (state->status() == Status::playing && !state->turn())) return;
    if (!welcomed_ && !session_.inside()) return;
    // A room that has just filled is about to start.
    if (!state->game && state->is_full() && !state->awaits_start() && !state->absent_player())
        return;
    const bool first = !std::exchange(welcomed_, true);
    if (first) print_welcome();
    show();
    if ((std::exchange(offer_missed_, false) || first) && state->offer) print_offer();
    if (model().our_turn() && !model().shares_screen()) console_.ring_bell();
}

void RoomPrinter::print_offer() const {
    if (model().shares_screen()) return;
    Console::print(offer_text(model()) +
                   (model().must_answer() ? "  " + tr("Type accept or decline.") : ""));
}

void RoomPrinter::print_welcome() const {
    if (in_tournament_)
        return Console::print(tr("Type help for the commands, or back for the tournament."));
    const std::string& code = model().state()->code;
    for (const Address& address : session_.hosted_at()) {
        Console::print(tr("Friends join with host {} and room {}.", to_string(address), code));
    }
    if (const auto link = session_.invitation(); link && model().state()->free_seat()) {
        Console::print(tr("In a browser: {}", *link));
    }
    if (const auto arrival = arrival_text(session_)) Console::print(*arrival);
    if (session_.may_sit_as_second_player())
        Console::print(tr("Type sit to sit as a second player."));
    Console::print(session_.is_offline() ? tr("Playing at this screen. Type help for the commands.")
                                         : tr("Room {}. Type help for the commands.", code));
}

}  // namespace gomoku::client::terminal
