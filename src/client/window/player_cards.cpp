#include "player_cards.hpp"

#include "gomoku/client/wording.hpp"

#include "widgets.hpp"

namespace gomoku::client::window {
namespace {

constexpr float card_height = 50;
constexpr Millis time_trouble{10'000};

void draw_clock(Ui& ui, Rect& row, Millis remaining, bool running) {
    const bool short_of_time = remaining <= time_trouble;
    const TextStyle style{22,
                          short_of_time ? theme::warning
                          : running     ? theme::text
                                        : theme::muted,
                          true};
    const std::string text = clock_text(remaining);
    ui.canvas().text(text, cut_right(row, ui.canvas().width_of(text, style), 10), style);
    if (running && remaining > Millis{0}) {
        ui.redraw_at(ui.now() + (remaining - Millis{1}) % Millis{1000} + Millis{2});
    }
}

}  // namespace

void draw_player_cards(Ui& ui, Rect& area, Stones& stones, const RoomModel& model, bool live,
                       const std::function<void(const Action&)>& act) {
    Canvas& canvas = ui.canvas();
    const RoomState& state = *model.state();
    const std::vector<Millis> clocks = live ? model.clocks(ui.now()) : state.clocks;
    const auto turn = state.turn();
    for (Seat seat; seat.index < state.players.size(); ++seat.index) {
        const Player* player = state.player(seat);
        if (!player && state.game) continue;
        const bool on_turn = turn && turn->seat == seat;
        const bool lit = on_turn || (state.result && state.result->winner == seat);
        const Rect card = cut_top(area, card_height, 6);
        canvas.fill(card, lit ? theme::accent_wash : theme::card, theme::corner);
        if (on_turn) canvas.outline(card, theme::bright_accent, theme::corner, 2);

        Rect row = inset(card, 12, 6);
        const Vec stone = centre_of(cut_left(row, 30, 10));
        const auto colour = state.game ? state.game->colour_of(seat) : std::nullopt;
        // The rim keeps a black stone from sinking into the card.
        canvas.ring(stone, 15.5F, theme::faint, 1.5F);
        if (colour) stones.draw(canvas, *colour, stone, 29);
        if (!colour) {
            canvas.text(std::to_string(seat.index + 1), around(stone, 20, 20),
                        {14, theme::muted, true, Align::centre});
        }
        if (!player) {
            canvas.text(tr("Empty seat"), row, {15, theme::faint});
            continue;
        }

        if (!clocks.empty()) draw_clock(ui, row, clocks[seat.index], on_turn && live);
        const command::Remove remove{seat};
        if (live && !model.owns(seat) && !model.objection(remove)) {
            Rect slot = inset(row, 0, 5);
            button_at_right(ui, slot,
                            {"remove" + std::to_string(seat.index), tr("Remove"),
                             [act, remove] { act(remove); }});
            row.width = slot.width;
        }
        const bool absent = !absence(state, seat).empty();
        const std::string more = player_details(model, seat);
        if (!more.empty())
            canvas.text(more, cut_bottom(row, 17), {12, absent ? theme::warning : theme::muted});
        canvas.text(player_name(state, seat), row, {15, absent ? theme::muted : theme::text, true});
    }
}

}  // namespace gomoku::client::window
