#include "room_tabs.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/client/wording.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/present/game_record.hpp"

#include "client/window/screens/move_list.hpp"
#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

constexpr const char* chat_input = "chat-input";

struct ChatRow {
    /// Set on a message's first row only, so that wrapped text cannot imitate a speaker's name.
    std::string speaker;
    std::string text;
    bool ours = false;
};

const TextStyle speaker_style{13, theme::muted, true};
const TextStyle message_style{14};
constexpr float message_indent = 8;

float speaker_width(Canvas& canvas, const std::string& speaker, float row_width) {
    return std::min(canvas.width_of(speaker, speaker_style), row_width / 2);
}

std::vector<ChatRow> chat_rows(Canvas& canvas, const RoomModel& model, float width) {
    std::vector<ChatRow> rows;
    for (const ChatLine& line : model.chat()) {
        const std::string name = speaker(*model.state(), line);
        const float room = width - message_indent;
        const auto beside =
            canvas.wrap(line.text, room - speaker_width(canvas, name, width), message_style);
        if (beside.empty()) continue;
        rows.push_back({name, beside.front(), line.seat && model.owns(*line.seat)});
        for (std::string& more :
             canvas.wrap(printable(line.text.substr(beside.front().size())), room, message_style)) {
            rows.push_back({{}, std::move(more)});
        }
    }
    return rows;
}

/// They are worded from a record, so that play and review say the same.
void add_decisions(MoveList& list, const RoomState& state) {
    const records::Record record = record_of(state, {});
    std::size_t ply = 0;
    for (const records::NodeId node : record.tree.main_line())
        list.moves[ply++].decisions = present::decisions_text(record, node);
}

}  // namespace

void RoomTabs::draw(Ui& ui, Rect area) {
    draw_tabs(ui, cut_top(area, 28, 6));
    if (showing_chat_) draw_chat_input(ui, cut_bottom(area, 34, 6));
    if (area.height < 20) return;
    ui.canvas().fill(area, theme::card, theme::corner);
    if (showing_chat_) {
        draw_chat(ui, inset(area, 10, 6));
    } else {
        draw_moves(ui, inset(area, 10, 6));
    }
}

bool RoomTabs::type(const std::string& text) {
    const RoomState* state = session_.model().state();
    if (!state || !state->chat_open() || session_.is_offline()) return false;
    if (text == " " && !showing_chat_) return false;
    show_chat();
    draft_.insert(text);
    return true;
}

void RoomTabs::show_chat() {
    showing_chat_ = wants_focus_ = true;
    unread_ = 0;
    chat_ = Scroller(true);
}

void RoomTabs::draw_tabs(Ui& ui, Rect row) {
    const RoomModel& model = session_.model();
    if (!session_.is_offline()) {
        const std::string chat =
            unread_ == 0 ? tr("Chat") : fmt::format("{} ({})", tr("Chat"), std::min(unread_, 99));
        const ButtonStyle closed_chat = unread_ == 0 ? ButtonStyle::quiet : ButtonStyle::alert;
        button(ui, cut_left(row, 72, 3),
               {"moves-tab", tr("Moves"), [this] { show_moves(); },
                showing_chat_ ? ButtonStyle::quiet : ButtonStyle::selected});
        button(ui, cut_left(row, 76, 12),
               {"chat-tab", chat, [this] { show_chat(); },
                showing_chat_ ? ButtonStyle::selected : closed_chat});
    }
    if (!showing_chat_) {
        button_row(ui, row,
                   step_buttons(playback_.ply(), playback_.plies(),
                                [this](int moves) { playback_.step(moves); }),
                   3);
        return;
    }
    const command::SetChat flip{!model.state()->settings.chat};
    if (!model.objection(flip)) {
        button_at_right(ui, row,
                        {"set-chat", flip.on ? tr("Turn on") : tr("Turn off"),
                         [this, flip] { act_(flip); }, ButtonStyle::quiet});
    }
    button_at_right(ui, row,
                    {"mute", model.muted() ? tr("Muted") : tr("Mute"),
                     [this] { session_.set_muted(!session_.model().muted()); },
                     model.muted() ? ButtonStyle::selected : ButtonStyle::quiet});
}

void RoomTabs::draw_moves(Ui& ui, Rect area) {
    const RoomState& state = *session_.model().state();
    MoveList list{.board_size = state.settings.rules().size,
                  .current = playback_.ply(),
                  .pick = [this](int ply) { playback_.go_to(ply); }};
    if (state.game) {
        list.columns = static_cast<int>(state.game->order().size());
        for (const PlayedMove& played : state.game->moves())
            list.moves.push_back({played.move, played.colour});
        if (const auto named = state.game->named_opening()) list.opening = label(*named);
    }
    const std::pair shown(list.current, state.game ? state.game->decisions().size() : 0);
    if (shown.second > 0) add_decisions(list, state);
    list.reveals_current = std::exchange(revealed_, shown) != shown;
    draw_move_list(ui, area, moves_, context_.assets.stones, list);
}

void RoomTabs::draw_chat(Ui& ui, Rect area) {
    Canvas& canvas = ui.canvas();
    const std::vector<ChatRow> rows = chat_rows(canvas, session_.model(), area.width);
    if (rows.empty()) canvas.text(tr("No messages yet."), area, empty_style);
    const float height = message_style.line_height();
    const auto [first, end] =
        chat_.show(ui, {.id = "chat", .area = area}, static_cast<int>(rows.size()), height);
    for (int index = first; index < end; ++index) {
        const ChatRow& line = rows[index];
        Rect row = cut_top(area, height);
        TextStyle style = speaker_style;
        if (line.ours) style.colour = theme::bright_accent;
        canvas.text(line.speaker,
                    cut_left(row, speaker_width(canvas, line.speaker, row.width), message_indent),
                    style);
        canvas.text(line.text, row, message_style);
    }
}

void RoomTabs::draw_chat_input(Ui& ui, Rect row) {
    if (!session_.model().state()->chat_open()) {
        ui.canvas().text(tr("Chat is off in this room."), row, empty_style);
        return;
    }
    if (std::exchange(wants_focus_, false)) ui.focus(chat_input);
    ui.set_default_focus(chat_input);
    text_field(ui, row, chat_input, draft_, tr("Say something"), [this] {
        const std::string text = printable(draft_.text());
        if (text.empty()) return;
        act_(command::Chat{text});
        // A draft that could not be sent is kept.
        if (session_.inside()) draft_ = TextEdit(max_chat_length);
        chat_ = Scroller(true);
    });
}

}  // namespace gomoku::client::window
