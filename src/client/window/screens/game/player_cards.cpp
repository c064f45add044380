#include "player_cards.hpp"

#include "gomoku/client/wording.hpp"

#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

constexpr Millis time_trouble{10'000};

void draw_background(Canvas& canvas, Rect card, bool won, bool on_turn) {
    const auto tint = on_turn ? theme::accent_tint : theme::card;
    canvas.fill(card, won ? theme::gold_tint : tint, theme::corner);
    if (on_turn) canvas.outline(card, theme::bright_accent, theme::corner, 2);
}

void draw_clock(Ui& ui, Rect& row, Millis remaining, bool running) {
    const bool short_of_time = remaining <= time_trouble;
    const TextStyle style{22,
                          short_of_time ? theme::warning
                          : running     ? theme::text
                                        : theme::muted,
                          true};
    const std::string text = clock_text(remaining);
    ui.canvas().text(text, cut_right(row, ui.canvas().width_of(text, style), 10), style);
    if (running) redraw_at_next_second(ui, remaining);
}

void draw_stone(Canvas& canvas, Stones& stones, Vec centre, const RoomState& state, Seat seat) {
    // The outline keeps a black stone visible on the dark card.
    canvas.ring(centre, 15.5F, theme::faint, 1.5F);
    if (const auto colour = state.game ? state.game->colour_of(seat) : std::nullopt) {
        stones.draw(canvas, *colour, centre, 29);
    } else {
        canvas.text(std::to_string(seat.index + 1), around(centre, 20, 20),
                    {14, theme::muted, true, Align::centre});
    }
}

/// The creator fills an empty seat, or clears a taken one.
void draw_creators_button(Ui& ui, Rect& row, const RoomModel& model, Seat seat,
                          const std::function<void(const RoomAction&)>& act) {
    const bool empty = model.state()->player(seat) == nullptr;
    const RoomAction action = empty ? RoomAction(command::AddComputer{}) : command::Remove{seat};
    if (model.owns(seat) || model.objection(action)) return;
    Rect slot = around(centre_of(row), row.width, 28);
    button_at_right(
        ui, slot,
        {(empty ? "add" : "remove") + std::to_string(seat.index),
         empty ? tr("Add a computer") : tr("Remove"), [act, action] { act(action); },
         ButtonStyle::normal, true,
         empty ? "" : tr("Remove {} from the room?", player_name(*model.state(), seat))});
    row.width = slot.width;
}

void draw_winner_tag(Canvas& canvas, Rect& row) {
    const TextStyle style{12, theme::page, true, Align::centre};
    const float width = canvas.width_of(tr("Winner"), style) + 18;
    const Rect tag = around(centre_of(cut_right(row, width, gap)), width, 22);
    canvas.fill(tag, theme::gold, 11);
    canvas.text(tr("Winner"), tag, style);
}

void draw_name(Ui& ui, Rect row, const RoomModel& model, Seat seat) {
    Canvas& canvas = ui.canvas();
    const RoomState& state = *model.state();
    if (!state.player(seat)) {
        const std::string awaited = model.reserved_for(seat);
        return canvas.text(awaited.empty() ? tr("Empty seat") : awaited, row,
                           {15, theme::placeholder});
    }
    const bool absent = !absence(state, seat).empty();
    std::string more = player_details(model, seat);
    if (const auto left = model.grace_left(seat, ui.now())) {
        more = dotted({absence(state, seat), clock_text(*left)});
        redraw_at_next_second(ui, *left);
    }
    if (!more.empty())
        canvas.text(more, cut_bottom(row, 16), {12, absent ? theme::warning : theme::muted});
    canvas.text(player_name(state, seat), row, {15, absent ? theme::muted : theme::text, true});
}

}  // namespace

void draw_player_cards(Ui& ui, const RoomLayout& layout, Stones& stones, const Session& session,
                       const std::function<void(const RoomAction&)>& act) {
    Canvas& canvas = ui.canvas();
    const RoomModel& model = session.model();
    const RoomState& state = *model.state();
    const bool live = session.inside();
    // The relay's clocks do not wait for our connection.
    const bool ticking = live || session.reconnecting();
    const std::vector<Millis> clocks = ticking ? model.clocks(ui.now()) : state.clocks;
    const auto turn = state.turn();
    Rect area = layout.cards;
    for (Seat seat; seat.index < state.players.size(); ++seat.index) {
        if (!state.player(seat) && state.game) continue;
        const bool won = state.result && state.result->winner == seat;
        const Rect card = cut_top(area, layout.card_pitch - 5, 5);
        draw_background(canvas, card, won, turn && turn->seat == seat);

        Rect row = around(centre_of(card), card.width - 24, layout.compact ? 33 : 37);
        draw_stone(canvas, stones, centre_of(cut_left(row, 30, 10)), state, seat);
        if (won) draw_winner_tag(canvas, row);
        if (!clocks.empty() && !won)
            draw_clock(ui, row, clocks[seat.index], ticking && state.running_clock() == seat);
        if (live && !session.is_offline()) draw_creators_button(ui, row, model, seat, act);
        draw_name(ui, row, model, seat);
    }
}

}  // namespace gomoku::client::window
