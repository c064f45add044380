#include "room_log.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/client/wording.hpp"
#include "gomoku/core/text.hpp"

#include "text_field.hpp"
#include "widgets.hpp"

namespace gomoku::client::window {
namespace {

constexpr const char* chat_input = "chat-input";
const TextStyle empty_style{13, theme::faint, false, Align::centre};

struct ChatRow {
    /// Set on a message's first row only, so that no text can pass for a name.
    std::string speaker;
    std::string text;
    bool ours = false;
};

const TextStyle speaker_style{13, theme::muted, true};
const TextStyle speech_style{14};
constexpr float speech_indent = 8;

float speaker_width(Canvas& canvas, const std::string& speaker, float row_width) {
    return std::min(canvas.width_of(speaker, speaker_style), row_width / 2);
}

std::vector<ChatRow> chat_rows(Canvas& canvas, const RoomModel& model, float width) {
    std::vector<ChatRow> rows;
    for (const ChatLine& line : model.chat()) {
        const std::string name = speaker(*model.state(), line);
        const float room = width - speech_indent;
        const auto beside =
            canvas.wrap(line.text, room - speaker_width(canvas, name, width), speech_style);
        if (beside.empty()) continue;
        rows.push_back({name, beside.front(), line.seat && model.owns(*line.seat)});
        for (std::string& more :
             canvas.wrap(printable(line.text.substr(beside.front().size())), room, speech_style)) {
            rows.push_back({{}, std::move(more)});
        }
    }
    return rows;
}

}  // namespace

void RoomLog::draw(Ui& ui, Rect area) {
    if (area.height < 70) return;
    if (!session_.model().shares_screen()) draw_tabs(ui, cut_top(area, 28, 6));
    if (showing_chat_) draw_chat_input(ui, cut_bottom(area, 34, 6));
    if (area.height < 20) return;
    ui.canvas().fill(area, theme::card, theme::corner);
    if (showing_chat_) {
        draw_chat(ui, inset(area, 10, 6));
    } else {
        draw_moves(ui, inset(area, 10, 6));
    }
}

void RoomLog::draw_tabs(Ui& ui, Rect row) {
    const RoomModel& model = session_.model();
    const std::string chat =
        unread_ == 0 ? tr("Chat") : fmt::format("{} ({})", tr("Chat"), std::min(unread_, 99));
    choice(ui, cut_left(row, 150, 8), "tab", {tr("Moves"), chat}, showing_chat_ ? 1 : 0,
           [this, &ui](std::size_t tab) {
               showing_chat_ = tab == 1;
               scrolled_back_ = 0;
               if (!showing_chat_) return;
               unread_ = 0;
               ui.focus(chat_input);
           });
    if (!showing_chat_) {
        const TextStyle style{13, theme::muted, false, Align::right};
        if (model.spectators() > 0)
            ui.canvas().text(tr("{} watching", model.spectators()), row, style);
        return;
    }
    const command::SetChat flip{!model.state()->settings.chat};
    if (!model.objection(flip)) {
        button_at_right(ui, row,
                        {"set-chat", flip.on ? tr("Turn on") : tr("Turn off"),
                         [this, flip] { act_(flip); }, Look::quiet});
    }
    button_at_right(ui, row,
                    {"mute", model.muted() ? tr("Muted") : tr("Mute"),
                     [this] { session_.set_muted(!session_.model().muted()); },
                     model.muted() ? Look::selected : Look::quiet});
}

void RoomLog::draw_moves(Ui& ui, Rect area) {
    Canvas& canvas = ui.canvas();
    const RoomState& state = *session_.model().state();
    if (state.ply() == 0) {
        canvas.text(tr("No moves yet."), area, empty_style);
        return;
    }
    constexpr float row_height = 24;
    const Game& game = *state.game;
    const auto columns = static_cast<int>(game.order().size());
    const auto [first, end] =
        visible_rows(ui, area, (state.ply() + columns - 1) / columns, row_height);
    for (int line = first; line < end; ++line) {
        Rect row = cut_top(area, row_height);
        for (int ply = line * columns; ply < std::min((line + 1) * columns, state.ply()); ++ply) {
            const PlayedMove& played = game.moves()[ply];
            const bool latest = ply + 1 == state.ply();
            Rect cell = cut_left(row, area.width / static_cast<float>(columns));
            if (latest) canvas.fill(inset(cell, 2, 1), theme::button, 5);
            canvas.text(std::to_string(ply + 1), cut_left(cell, 30, 8),
                        {12, theme::muted, false, Align::right});
            const Vec stone = centre_of(cut_left(cell, 14, 7));
            canvas.ring(stone, 7.5F, theme::faint, 1);
            desk_.stones.draw(canvas, played.colour, stone, 13);
            canvas.text(move_text(played.move, game.board().size()), cell,
                        {14, theme::text, latest});
        }
    }
}

void RoomLog::draw_chat(Ui& ui, Rect area) {
    Canvas& canvas = ui.canvas();
    const std::vector<ChatRow> rows = chat_rows(canvas, session_.model(), area.width);
    if (rows.empty()) canvas.text(tr("No messages yet."), area, empty_style);
    const float height = speech_style.line_height();
    const auto [first, end] = visible_rows(ui, area, static_cast<int>(rows.size()), height);
    for (int index = first; index < end; ++index) {
        const ChatRow& line = rows[index];
        Rect row = cut_top(area, height);
        TextStyle style = speaker_style;
        if (line.ours) style.colour = theme::bright_accent;
        canvas.text(line.speaker,
                    cut_left(row, speaker_width(canvas, line.speaker, row.width), speech_indent),
                    style);
        canvas.text(line.text, row, speech_style);
    }
}

void RoomLog::draw_chat_input(Ui& ui, Rect row) {
    if (!session_.model().state()->chat_open()) {
        ui.canvas().text(tr("Chat is off in this room."), row, empty_style);
        return;
    }
    text_field(ui, row, chat_input, draft_, tr("Say something"), [this] {
        const std::string text = printable(draft_.text());
        if (text.empty()) return;
        act_(command::Chat{text});
        // A draft that could not be sent is kept.
        if (session_.inside()) draft_ = TextEdit(max_chat_length);
        scrolled_back_ = 0;
    });
}

std::pair<int, int> RoomLog::visible_rows(Ui& ui, Rect area, int rows, float row_height) {
    const int fitting = std::max(0, static_cast<int>(area.height / row_height));
    const int hidden = std::max(0, rows - fitting);
    scrolled_back_ = std::clamp(scrolled_back_, 0, hidden);
    const int first = hidden - scrolled_back_;
    ui.add({.id = "log", .area = area, .scroll = [this](int steps) { scrolled_back_ += steps; }});
    if (hidden > 0) {
        const float per_row = area.height / static_cast<float>(rows);
        ui.canvas().fill(
            {area.left + area.width + 3, area.top + per_row * static_cast<float>(first), 4,
             std::max(4.F, per_row * static_cast<float>(fitting))},
            theme::faint, 2);
    }
    return {first, rows - scrolled_back_};
}

}  // namespace gomoku::client::window
