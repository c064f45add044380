#include "room_header.hpp"

#include "gomoku/client/wording.hpp"

#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {

void RoomHeader::draw(Ui& ui, const RoomLayout& layout) {
    Canvas& canvas = ui.canvas();
    const RoomState& state = *session_.model().state();
    Rect area = layout.header;
    const auto next_row = [&] { return cut_top(area, RoomLayout::header_row - 6, 6); };
    if (tournament_) {
        Rect row = next_row();
        const TextStyle heading{18, theme::text, true};
        canvas.text(tournament_.heading,
                    cut_left(row, canvas.width_of(tournament_.heading, heading), 12), heading);
        if (const auto& tournament = tournament_.client->tournament())
            canvas.text(tournament->title, row, {13, theme::muted, false, Align::right});
    } else if (!session_.is_offline()) {
        Rect row = next_row();
        if (const auto link = session_.invitation(); link && !session_.problem()) {
            const auto invite = [this, link, full = !state.has_open_seat()] {
                invitation_.open(*link, full);
            };
            const bool wanted = !state.game && !state.is_full();
            button_at_right(ui, row,
                            {"invite", tr("Invite"), invite,
                             wanted ? ButtonStyle::primary : ButtonStyle::normal});
        }
        draw_copyable(ui, row, "copy-code", tr("Room"), state.code);
    }
    if (!session_.hosted_at().empty())
        draw_copyable(ui, next_row(), "copy-host", tr("Host"),
                      to_string(session_.hosted_at().front()));

    Rect row = cut_top(area, 21);
    if (const int count = session_.model().spectators(); count > 0 && session_.inside()) {
        const std::string text = tr("{} watching", count);
        canvas.text(text, cut_right(row, canvas.width_of(text, note_style), gap), note_style);
    }
    canvas.text(summary(state.settings), row, {14, theme::text, true});
    if (!layout.compact) canvas.text(meaning(state.settings.rule), cut_top(area, 18), note_style);
}

void RoomHeader::draw_game_link(Ui& ui, Rect row) {
    // The tournament leads to its games, and a link to our own relay would name the loopback.
    const auto link = session_.game_link();
    if (!link || tournament_) return;
    button_at_right(ui, row, {"link", tr("Copy the link"), [this, link] {
                                  copy_to_clipboard(*link);
                                  notify_(tr("The link is copied."));
                              }});
    ui.canvas().text(*link, row, note_style);
}

void RoomHeader::draw_copyable(Ui& ui, Rect row, const std::string& id, const std::string& what,
                               const std::string& value) {
    button_at_right(ui, row, {id, tr("Copy"), [this, value] {
                                  copy_to_clipboard(value);
                                  notify_(tr("Copied {}.", value));
                              }});
    ui.canvas().text(what, cut_left(row, ui.canvas().width_of(what, note_style), gap), note_style);
    ui.canvas().text(value, row, {value.size() > 16 ? 14.F : 20.F, theme::text, true});
}

}  // namespace gomoku::client::window
